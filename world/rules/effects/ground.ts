/** Spells that lie on the ground for a while, and put their aura on whoever is within. */
import { enemiesNear, friendsNear } from "../spells/targeting.ts";
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { SpellEffect } from "../../../data/client/tables.ts";
import { pointOf } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { addAura, removeAura } from "../auras/auras.ts";
import type { Aura } from "../auras/state.ts";
import { isImmuneToSpell } from "../combat/immunity.ts";
import { addThreat } from "../combat/threat.ts";
import { durationOf } from "../spells/amounts.ts";
import { addEffectKinds } from "../spells/effects.ts";
import { channelEnded, type Hit } from "../spells/state.ts";
import { radiusOf } from "../spells/targeting.ts";
import { isChannelled, isHarmful } from "../spells/traits.ts";
import { MarkerKind, placeMarker } from "./markers.ts";

const PULSE_MS = 250;

/** Those that end with a unit's channel. */
const channelled = new Component<(() => void)[]>(() => []);

export function groundEffects(world: World): void {
  addEffectKinds(world, {
    [SpellEffectType.PERSISTENT_AREA_AURA]: (_, hit, _amount, effect) => {
      const effects = hit.spell.effects.filter(({ type }) => type === effect.type);
      if (effect === effects[0]) layDown(world, hit, effects);
    },
  });
  world.on(channelEnded, ({ caster }) => channelled.of(caster).splice(0).forEach((end) => end()));
}

function layDown(world: World, hit: Hit, effects: readonly SpellEffect[]): void {
  const { spell, caster } = hit,
    centre = hit.destination ?? pointOf(hit.target),
    radius = radiusOf(world, hit, effects[0]);
  const marker = placeMarker(world, hit, MarkerKind.AREA_SPELL, centre, radius);
  const within = new Map<Unit, Aura | undefined>();

  const keepTo = (units: readonly Unit[]): void => {
    for (const [unit, aura] of within) {
      if (!units.includes(unit) && within.delete(unit) && aura) removeAura(world, aura);
    }
    for (
      const unit of units.filter((each) =>
        !within.has(each) && !(isHarmful(spell) && isImmuneToSpell(each, spell))
      )
    ) {
      within.set(unit, addAura(world, unit, { spell, caster, effects, durationMs: -1, isKept: false }));
      if (isHarmful(spell)) addThreat(world, unit, caster, 0);
    }
  };
  const end = (): void => {
    keepTo([]);
    if (!marker.isGone) world.remove(marker);
  };
  const pulse = (): void =>
    !world.isPlaced(caster) || caster.map !== marker.map
      ? end()
      : keepTo((isHarmful(spell) ? enemiesNear : friendsNear)(world, caster, centre, radius));
  pulse();
  world.every(PULSE_MS, marker, pulse);
  world.after(durationOf(world, spell, caster) + 1, marker, end);
  if (isChannelled(spell)) channelled.of(caster).push(end);
}
