/** Auras that reach from their caster to those of its party who are near, as a paladin's or a totem's do. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import { distance } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import { isUnit, type Unit } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import { isAlive, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { canAttack } from "../combat/targets.ts";
import { isOfPlayers, partyOf } from "../ownership.ts";
import { friendsNear, radiusOf } from "../spells/targeting.ts";
import { firstRankOf, rankNumberOf } from "../spells/traits.ts";
import { addAura, auraBegan, auraEnded, removeAura } from "./auras.ts";
import { displacedBy } from "./stacking.ts";
import { type Aura, aurasOn } from "./state.ts";

const PULSE_MS = 250;
/** One who is further than this below a spell's level gets a lower rank. */
const LEVELS_OF_GRACE = 10;

/** On a caster: what each of its own auras has put on others. */
const copiesOf = new Component<Map<Aura, readonly Aura[]>>(() => new Map());

export function partyAuras(world: World): void {
  world.on(auraBegan, (source) => {
    if (source.bearer !== source.caster || !source.effects.some(({ effect }) => isForParty(effect))) return;
    source.ticks.push(world.every(PULSE_MS, source.bearer, () => spread(world, source)));
    spread(world, source);
  });
  world.on(auraEnded, (source) => withdrawCopies(world, source));
  world.on(entityLeaving, (entity) => {
    if (isUnit(entity)) copiesOf.find(entity)?.forEach((_, source) => withdrawCopies(world, source));
  });
}

function spread(world: World, source: Aura): void {
  const reached = reachedBy(world, source), copies: Aura[] = [];
  for (const copy of copiesOf.of(source.caster).get(source) ?? []) {
    if (!reached.includes(copy.bearer)) removeAura(world, copy);
    else if (aurasOn.of(copy.bearer).includes(copy)) copies.push(copy);
  }
  for (const unit of reached) {
    const copy = copies.some(({ bearer }) => bearer === unit) ? undefined : copyOnto(world, source, unit);
    if (copy) copies.push(copy);
  }
  copiesOf.of(source.caster).set(source, copies);
}

/** A creature's party is all of its faction, and is left alone while nobody looks. */
function reachedBy(world: World, { spell, caster, effects }: Aura): Unit[] {
  const isAwake = isOfPlayers(caster) || caster.viewers.length > 0;
  if (!isAwake || !isAlive(caster) || !world.isPlaced(caster)) return [];
  const { effect } = effects.find((each) => isForParty(each.effect))!;
  const radius = radiusOf(world, { spell, caster, target: caster }, effect);
  const factionOf = (unit: Unit): number => unit.fields.get(UnitField.FACTION_TEMPLATE);
  const party = isOfPlayers(caster)
    ? partyOf(caster)
    : friendsNear(world, caster, caster, radius).filter((unit) => factionOf(unit) === factionOf(caster));
  return party.filter((unit) =>
    unit !== caster && isAlive(unit) && distance(caster, unit) <= radius && !canAttack(world, caster, unit)
  );
}

/** It takes the place of nothing but a lower rank from a third, so that two casters never fight over a bearer. */
function copyOnto(world: World, source: Aura, unit: Unit): Aura | undefined {
  const { content } = world, { caster } = source, spell = rankFor(world, source.spell, unit);
  const givesWay = (old: Aura): boolean =>
    old.caster !== unit && firstRankOf(content, old.spell) === firstRankOf(content, spell) &&
    rankNumberOf(content, old.spell) < rankNumberOf(content, spell);
  if (!displacedBy(content, unit, spell, caster).every(givesWay)) return undefined;
  return addAura(world, unit, {
    spell,
    caster,
    effects: spell.effects.filter(isForParty),
    durationMs: -1,
    isKept: false,
  });
}

function rankFor({ content }: World, best: Spell, unit: Unit): Spell {
  let spell = best;
  while (levelOf(unit) + LEVELS_OF_GRACE < spell.spellLevel) {
    const lower = content.spells.get(content.spellRanks.get(spell.id)?.previous ?? 0);
    if (!lower || lower.spellLevel >= spell.spellLevel) break;
    spell = lower;
  }
  return spell;
}

function withdrawCopies(world: World, source: Aura): void {
  const own = copiesOf.find(source.bearer), copies = own?.get(source) ?? [];
  own?.delete(source);
  for (const copy of copies) removeAura(world, copy);
}

function isForParty({ type }: SpellEffect): boolean {
  return type === SpellEffectType.APPLY_AREA_AURA_PARTY;
}
