import { Power, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import {
  SMSG_LEARNED_SPELL,
  SMSG_REMOVED_SPELL,
  SMSG_SUPERCEDED_SPELL,
} from "../../protocol/messages/spells.ts";
import { addAura, removeAuras } from "../../rules/auras/auras.ts";
import { isBoundToOtherForm } from "../../rules/auras/looks.ts";
import { isPassive } from "../../rules/spells/traits.ts";
import { formOf } from "../../rules/stats/base.ts";
import { hasLearntParry } from "../../rules/stats/chances.ts";
import { recomputeStats } from "../../rules/stats/stats.ts";

export { AURA_SHAPE, aurasToSave, restoreAuras, type SavedAura } from "./saved_auras.ts";

/** It may hold ids that the content lacks; they are kept for content that has them. */
export const known = new Component<Set<number>>();

export const spellLearnt = new GameEvent<{ readonly player: Player; readonly spell: Spell }>();
export const spellForgotten = new GameEvent<{ readonly player: Player; readonly spell: Spell }>();

export function knowsSpell(player: Player, id: number): boolean {
  return known.of(player).has(id);
}

export function learnSpell(world: World, player: Player, id: number): void {
  const spell = world.content.spells.get(id);
  if (!spell || knowsSpell(player, id)) return;
  known.of(player).add(id);
  if (world.isPlaced(player)) announce(world, player, spell);
  applyPassive(world, player, spell);
  world.emit(spellLearnt, { player, spell });
  for (const companion of companionsOf(world, spell)) learnSpell(world, player, companion);
}

/** What came with it goes too, and so does what it did to the player. */
export function forgetSpell(world: World, player: Player, id: number): void {
  const spell = world.content.spells.get(id);
  if (!known.of(player).delete(id) || !spell) return;
  if (world.isPlaced(player)) world.send(player, SMSG_REMOVED_SPELL, { spell: id });
  if (givesParry(spell)) hasLearntParry.set(player, false);
  const sources = [id, ...spell.effects.map(({ triggerSpell }) => triggerSpell)];
  removeAuras(world, player, (aura) => aura.caster === player && sources.includes(aura.spell.id));
  recomputeStats(world, player);
  world.emit(spellForgotten, { player, spell });
  for (const companion of companionsOf(world, spell)) forgetSpell(world, player, companion);
}

/** Adds all that whoever knows the spell must have learnt too. A talent has only its latest rank. */
export function addImplied(world: World, spells: Set<number>, id: number): void {
  const { content } = world, spell = content.spells.get(id);
  if (!spell) return;
  const isTalent = content.talents.values().some(({ ranks }) => ranks.includes(id));
  const earlier = isTalent ? undefined : content.spellRanks.get(id)?.previous;
  for (const implied of [...earlier ? [earlier] : [], ...companionsOf(world, spell)]) {
    if (!spells.has(implied)) addImplied(world, spells.add(implied), implied);
  }
}

function announce(world: World, player: Player, spell: Spell): void {
  const earlier = world.content.spellRanks.get(spell.id)?.previous ?? 0;
  if (knowsSpell(player, earlier) && takesOverFromEarlierRank(spell)) {
    world.send(player, SMSG_SUPERCEDED_SPELL, { oldSpell: earlier, newSpell: spell.id });
  } else world.send(player, SMSG_LEARNED_SPELL, { spell: spell.id });
}

/** A passive spell or a talent teaches by being known. */
function companionsOf({ content }: World, spell: Spell): number[] {
  const lessons = spell.effects.filter(({ type }) => type === SpellEffectType.LEARN_SPELL);
  const isTeaching = lessons.length > 0 &&
    (isPassive(spell) || content.talents.values().some(({ ranks }) => ranks.includes(spell.id)));
  const taught = isTeaching ? lessons.map(({ triggerSpell }) => triggerSpell) : [];
  return [...taught, ...content.spellCompanions.get(spell.id) ?? []];
}

/** Has a passive spell take effect, if the player's form allows. */
export function applyPassive(world: World, player: Player, spell: Spell): void {
  if (!isPassive(spell) || isBoundToOtherForm(spell, formOf(player))) return;
  if (givesParry(spell)) hasLearntParry.set(player, true);
  if (!addAura(world, player, { spell, caster: player })) recomputeStats(world, player);
}

/** What the player's book shows: all that it knows, but for ranks that later ones have taken over from. */
export function spellsInBook(world: World, player: Player): Spell[] {
  const { spells, spellRanks } = world.content,
    all = [...known.of(player)].flatMap((id) => spells.get(id) ?? []);
  const outgrown = new Set(
    all.filter(takesOverFromEarlierRank).map(({ id }) => spellRanks.get(id)?.previous),
  );
  return all.filter(({ id }) => !outgrown.has(id));
}

function givesParry({ effects }: Spell): boolean {
  return effects.some(({ type }) => type === SpellEffectType.PARRY);
}

/** Lower ranks of what costs mana stay, since they are cheaper. */
function takesOverFromEarlierRank(spell: Spell): boolean {
  return isPassive(spell) || spell.powerType !== Power.MANA;
}
