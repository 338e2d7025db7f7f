/** Changing where a player stands with a faction. */
import {
  FactionFlag,
  HIGHEST_REPUTATION,
  Rank,
  RANK_FLOORS,
  setEarned,
  type Standing,
} from "../../../data/client/reputation.ts";
import { clamp } from "../../../lib/math.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_SET_FACTION_STANDING, SMSG_SET_FACTION_VISIBLE } from "../../protocol/messages/advancement.ts";
import { rankWith, reputationChanged, standingsOf } from "../../rules/reputation.ts";

/** Its allies and rivals take their shares, unless `spills` is false. */
export function addReputation(
  world: World,
  player: Player,
  faction: number,
  amount: number,
  spills: boolean = true,
): void {
  const shares = (spills ? world.content.spillovers.get(faction) ?? [] : [])
    .filter((other) => rankWith(player, other.faction) <= other.lastRank)
    .map((other) => ({ faction: other.faction, amount: Math.trunc(Math.fround(amount * other.share)) }));
  const changed: Standing[] = [];
  for (const change of [{ faction, amount }, ...shares]) {
    const standing = standingsOf.of(player).get(change.faction);
    if (!standing || change.amount === 0) continue;
    const { base, earned } = standing;
    setEarned(
      standing,
      clamp(base + earned + change.amount, RANK_FLOORS[Rank.HATED], HIGHEST_REPUTATION) - base,
    );
    reveal(world, player, change.faction);
    changed.push(standing);
  }
  if (changed.length === 0) return;
  world.send(player, SMSG_SET_FACTION_STANDING, {
    standings: changed.map(({ faction, earned }) => ({ slot: faction.reputationIndex, standing: earned })),
  });
  world.emit(reputationChanged, player);
}

/** Puts a faction on the player's list. */
export function reveal(world: World, player: Player, faction: number): void {
  const standing = standingsOf.of(player).get(faction);
  if (!standing || standing.flags & (FactionFlag.VISIBLE | FactionFlag.NEVER_SHOWN)) return;
  standing.flags |= FactionFlag.VISIBLE;
  world.send(player, SMSG_SET_FACTION_VISIBLE, { slot: standing.faction.reputationIndex });
}
