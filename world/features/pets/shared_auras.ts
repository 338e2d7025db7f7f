/** Auras that a pet has from its owner's talents, and those that it spreads to its owner. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import { distance } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { addAura, removeAuras } from "../../rules/auras/auras.ts";
import { aurasOn } from "../../rules/auras/state.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import type { Cast } from "../../rules/spells/state.ts";
import { radiusOf } from "../../rules/spells/targeting.ts";
import { hasEffect } from "../../rules/spells/traits.ts";
import { bearsSpell } from "../creatures/api.ts";
import { type Pet, type Present, presentPetOf } from "./kennel.ts";

/** On a pet: the auras that it has for as long as its owner has theirs. */
const granted = new Component<readonly number[]>(() => []);

export function shareAuras(world: World, present: Present): void {
  keepGranted(world, present);
  spreadToOwner(world, present);
}

/** A spell with a dummy effect gives its aura to the pet that is there. */
export function passOnToPet(world: World, { spell, caster }: Cast): void {
  const present = world.content.petAuras.has(spell.id) && isPlayer(caster) && presentPetOf(caster);
  if (!present || !hasEffect(spell, SpellEffectType.DUMMY)) return;
  for (const id of aurasFor(world, spell, present.pet)) grant(world, present.unit, id);
}

function keepGranted(world: World, { owner, unit, pet }: Present): void {
  const wanted = aurasOn.of(owner).flatMap(({ spell }) => aurasFor(world, spell, pet));
  const ended = granted.of(unit).filter((id) => !wanted.includes(id));
  removeAuras(world, unit, ({ spell }) => ended.includes(spell.id));
  granted.set(unit, wanted);
  for (const id of wanted) grant(world, unit, id);
}

function aurasFor({ content }: World, spell: Spell, { entry }: Pet): number[] {
  const rows = content.petAuras.get(spell.id) ?? [];
  const row = rows.find(({ pet }) => pet === entry) ?? rows.find(({ pet }) => pet === 0);
  return row ? [row.aura] : [];
}

function grant(world: World, unit: Unit, id: number): void {
  if (isAlive(unit) && !bearsSpell(unit, id)) triggerSpell(world, id, { caster: unit, target: unit });
}

function spreadToOwner(world: World, { owner, unit }: Present): void {
  const reaching = aurasOn.of(unit).filter(({ spell, caster }) =>
    caster === unit && isAlive(unit) &&
    forOwner(spell).some((effect) =>
      distance(unit, owner) <= radiusOf(world, { spell, caster, target: owner }, effect)
    )
  ).map(({ spell }) => spell);
  removeAuras(
    world,
    owner,
    ({ spell, caster }) => caster === unit && forOwner(spell).length > 0 && !reaching.includes(spell),
  );
  for (const spell of reaching.filter(({ id }) => !bearsSpell(owner, id))) {
    addAura(world, owner, { spell, caster: unit, effects: forOwner(spell), durationMs: -1, isKept: false });
  }
}

function forOwner({ effects }: Spell): SpellEffect[] {
  return effects.filter(({ type }) => type === SpellEffectType.APPLY_AREA_AURA_PET);
}
