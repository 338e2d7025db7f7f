/** Where players stand with factions, for the rules that depend on it. The reputation feature changes it. */
import { type Reaction, reactionOf } from "../../data/client/reaction.ts";
import { isAtWar, Rank, rankOf, reactionAt, regardOf, type Standing } from "../../data/client/reputation.ts";
import { AuraType } from "../../data/client/spell_codes.ts";
import type { FactionTemplate } from "../../data/client/tables.ts";
import { Component } from "../kernel/component.ts";
import type { Player, Unit } from "../kernel/entity.ts";
import { GameEvent } from "../kernel/events.ts";
import type { World } from "../kernel/world.ts";
import { UnitField } from "../protocol/fields.ts";
import { auraEffects } from "./auras/state.ts";
import { honorRankOf } from "./honor_rank.ts";

/** A faction template. */
export const FRIEND_TO_ALL = 35;

/** By faction. */
export const standingsOf = new Component<ReadonlyMap<number, Standing>>(() => new Map());
export const reputationChanged = new GameEvent<Player>();

/** For being honored, and as much again for a rank of honor among friends of one's side. */
const DISCOUNT_PERCENT = 10;
const DISCOUNT_RANK = 3;

export function reputationWith(player: Player, faction: number): number {
  const standing = standingsOf.of(player).get(faction);
  return standing ? standing.base + standing.earned : 0;
}

export function rankWith(player: Player, faction: number): number {
  const standing = standingsOf.of(player).get(faction);
  return standing ? rankOf(standing) : Rank.NEUTRAL;
}

export function factionTemplateOf(world: World, { fields }: Unit): FactionTemplate | undefined {
  return world.content.factionTemplates.get(fields.get(UnitField.FACTION_TEMPLATE));
}

/** 0 for a unit of none. */
export function factionOf(world: World, unit: Unit): number {
  return factionTemplateOf(world, unit)?.faction ?? 0;
}

/** How a faction regards a player. This and the next are undefined where only their factions' templates say. */
export function regardForPlayer(player: Player, faction: number): Reaction | undefined {
  const standing = standingsOf.of(player).get(faction);
  return forcedReaction(player, faction) ?? (standing && regardOf(standing));
}

/** A player may attack those with whom it is at war, and no others. */
export function regardForFaction(player: Player, faction: number): Reaction | undefined {
  const standing = standingsOf.of(player).get(faction);
  return forcedReaction(player, faction) ?? (standing && (isAtWar(standing) ? "hostile" : "friendly"));
}

/** Whether a faction will not talk or trade, though it may not attack. */
export function isShunnedBy(player: Player, faction: number): boolean {
  const forced = forcedRank(player, faction), standing = standingsOf.of(player).get(faction);
  if (forced !== undefined) return forced <= Rank.UNFRIENDLY;
  return standing !== undefined && (rankOf(standing) <= Rank.UNFRIENDLY || isAtWar(standing));
}

/** What this creature asks of this player for wares, lessons and repairs. */
export function priceFor(world: World, player: Player, npc: Unit, price: number): number {
  const isHonored = rankWith(player, factionOf(world, npc)) >= Rank.HONORED;
  const [own, theirs] = [player, npc].map((unit) => factionTemplateOf(world, unit));
  const isOfficer = honorRankOf(player) >= DISCOUNT_RANK && !!theirs?.faction &&
    reactionOf(own, theirs) === "friendly";
  return Math.floor(price * (100 - DISCOUNT_PERCENT * (Number(isHonored) + Number(isOfficer))) / 100);
}

function forcedReaction(player: Player, faction: number): Reaction | undefined {
  const rank = forcedRank(player, faction);
  return rank === undefined ? undefined : reactionAt(rank);
}

/** As a disguise gives it. */
function forcedRank(player: Player, faction: number): number | undefined {
  return auraEffects(player, AuraType.FORCE_REACTION).findLast(({ effect }) => effect.miscValue === faction)
    ?.amount;
}
