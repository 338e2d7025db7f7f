/** Spending talent points, and getting them back. */
import {
  FIRST_TALENT_LEVEL,
  obstacleTo,
  pointsIn,
  type Talent,
  talentsOfClass,
} from "../../../data/client/talents.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { classOf, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { forgetSpell, known, knowsSpell, learnSpell } from "../spellbook/api.ts";

export interface TalentHistory {
  /** Of the last reset that was paid for, in copper and in milliseconds since 1970. */
  lastCost: number;
  lastResetAt: number;
  /** Spells that were bought on top of a talent since lost. They come back with it. */
  shelved: number[];
}

export const historyOf = new Component<TalentHistory>();

export function spentPoints(world: World, player: Player): number {
  return pointsIn(ownTalents(world, player), known.of(player));
}

/** Below zero where more are spent than the level gives, as after a change of content. */
export function freePoints(world: World, player: Player): number {
  return Math.max(0, levelOf(player) - FIRST_TALENT_LEVEL + 1) - spentPoints(world, player);
}

export function showFreePoints(world: World, player: Player): void {
  player.fields.set(PlayerField.TALENT_POINTS, Math.max(0, freePoints(world, player)));
}

/** The rank counts from 1. The client has no error for a refusal. */
export function learnTalent(world: World, player: Player, id: number, rank: number): void {
  const talents = ownTalents(world, player), talent = talents.find((each) => each.id === id);
  const build = { talents, known: known.of(player), freePoints: freePoints(world, player) };
  if (!talent || obstacleTo(build, talent, rank) || !world.content.spells.has(talent.ranks[rank - 1])) return;
  for (const spell of talent.ranks) forgetSpell(world, player, spell);
  learnSpell(world, player, talent.ranks[rank - 1]);
  unshelve(world, player, talent.ranks[rank - 1]);
  showFreePoints(world, player);
}

export function forgetTalents(world: World, player: Player): void {
  const spells = ownTalents(world, player).flatMap(({ ranks }) => ranks);
  for (const spell of spells.filter((each) => knowsSpell(player, each))) {
    shelveFollowers(world, player, spell, spells);
    forgetSpell(world, player, spell);
  }
  showFreePoints(world, player);
}

function ownTalents(world: World, player: Player): Talent[] {
  return talentsOfClass(world.content, classOf(player));
}

function shelveFollowers(world: World, player: Player, spell: number, talentSpells: readonly number[]): void {
  const { shelved } = historyOf.of(player);
  for (const follower of followersOf(world, spell, known.of(player))) {
    if (talentSpells.includes(follower) || shelved.includes(follower)) continue;
    shelved.push(follower);
    shelveFollowers(world, player, follower, talentSpells);
    forgetSpell(world, player, follower);
  }
}

function unshelve(world: World, player: Player, spell: number): void {
  const history = historyOf.of(player);
  for (const follower of followersOf(world, spell, history.shelved)) {
    history.shelved = history.shelved.filter((each) => each !== follower);
    learnSpell(world, player, follower);
    unshelve(world, player, follower);
  }
}

/** Those of the candidates that are the spell's next rank, or that need it. */
function followersOf(world: World, spell: number, candidates: Iterable<number>): number[] {
  return [...candidates].filter((id) => {
    const rank = world.content.spellRanks.get(id);
    return rank?.previous === spell || rank?.required === spell;
  });
}
