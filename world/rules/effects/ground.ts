/** Spells that lie on the ground for a while, and put their aura on whoever is within. */
import { enemiesNear, friendsNear } from "../spells/targeting.ts";
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { SpellEffect } from "../../../data/client/tables.ts";
import { pointOf } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { GroundEffectField, ObjectField, ObjectType } from "../../protocol/fields.ts";
import { type Guid, HighGuid, makeGuid } from "../../protocol/guid.ts";
import { addAura, removeAura } from "../auras/auras.ts";
import type { Aura } from "../auras/state.ts";
import { isImmuneToSpell } from "../combat/immunity.ts";
import { addThreat } from "../combat/threat.ts";
import { durationOf } from "../spells/amounts.ts";
import { addEffectKinds } from "../spells/effects.ts";
import { channelEnded, type Hit } from "../spells/state.ts";
import { radiusOf } from "../spells/targeting.ts";
import { isChannelled, isHarmful } from "../spells/traits.ts";

const PULSE_MS = 250;
const AREA_SPELL = 1;

/** Those that end with a unit's channel. */
const channelled = new Component<(() => void)[]>(() => []);

export function groundEffects(world: World): void {
  let lastId = 0;
  addEffectKinds(world, {
    [SpellEffectType.PERSISTENT_AREA_AURA]: (_, hit, _amount, effect) => {
      const effects = hit.spell.effects.filter(({ type }) => type === effect.type);
      if (effect === effects[0]) layDown(world, hit, effects, makeGuid(HighGuid.DYNAMIC_OBJECT, ++lastId));
    },
  });
  world.on(channelEnded, ({ caster }) => channelled.of(caster).splice(0).forEach((end) => end()));
}

function layDown(world: World, hit: Hit, effects: readonly SpellEffect[], guid: Guid): void {
  const { spell, caster } = hit,
    centre = hit.destination ?? pointOf(hit.target),
    radius = radiusOf(world, hit, effects[0]);
  const marker = world.create(ObjectType.DYNAMIC_OBJECT, guid),
    { fields } = marker,
    within = new Map<Unit, Aura | undefined>();
  fields.set(ObjectField.ENTRY, spell.id);
  fields.setGuid(GroundEffectField.CASTER, caster.guid);
  fields.set(GroundEffectField.KIND, AREA_SPELL);
  fields.set(GroundEffectField.SPELL, spell.id);
  [radius, centre.x, centre.y, centre.z].forEach((value, i) =>
    fields.setFloat(GroundEffectField.RADIUS + i, value)
  );
  world.place(marker, caster.map, { ...pointOf(centre), orientation: 0 }, true);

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
    caster.isGone
      ? end()
      : keepTo((isHarmful(spell) ? enemiesNear : friendsNear)(world, caster, centre, radius));
  pulse();
  world.every(PULSE_MS, marker, pulse);
  world.after(durationOf(world, spell, caster) + 1, marker, end);
  if (isChannelled(spell)) channelled.of(caster).push(end);
}
