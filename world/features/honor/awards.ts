/** Giving honor, and taking rank points for a dishonorable kill. */
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { rankToWire, SMSG_PVP_CREDIT } from "../../protocol/messages/pvp.ts";
import { honorRankOf } from "../../rules/honor_rank.ts";
import { dishonorPenalty } from "./formulas.ts";
import type { Tally } from "./ledger.ts";
import { changeLedger } from "./weeks.ts";

/** What a client names a leader's rank, past the last of the players'. */
const LEADER_RANK = 15;
const MAX_TALLY = 0x7fff_ffff;

/** For an objective. It adds to the week's honor, and counts as no kill. */
export function addBonusHonor(world: World, player: Player, amount: number): void {
  addHonor(world, player, amount);
}

/** A kill that is worth nothing is not counted. */
export function addHonor(world: World, player: Player, due: number, victim?: Unit): void {
  const amount = Math.min(MAX_TALLY, Math.floor(due)), kills = victim ? 1 : 0;
  if (!(amount > 0)) return;
  const plus = (tally: Tally): Tally => (
    { kills: tally.kills + kills, honor: Math.min(MAX_TALLY, tally.honor + amount) }
  );
  const fallen = victim?.session?.character.id;
  changeLedger(world, player.session.character.id, ({ today, thisWeek, honorableKills, victims }) => ({
    today: plus(today),
    thisWeek: plus(thisWeek),
    honorableKills: honorableKills + kills,
    victims: fallen === undefined ? victims : { ...victims, [fallen]: (victims[fallen] ?? 0) + 1 },
  }));
  world.send(player, SMSG_PVP_CREDIT, {
    honor: amount,
    victim: victim?.guid ?? NO_GUID,
    victimRank: victim ? rankToWire(isPlayer(victim) ? honorRankOf(victim) : LEADER_RANK) : 0,
  });
}

/** It costs rank points at once, and leaves the week's honor as it is. */
export function addDishonor(world: World, player: Player, victim: Unit): void {
  const penalty = dishonorPenalty(levelOf(player));
  changeLedger(world, player.session.character.id, ({ rankPoints, dishonorToday, dishonorableKills }) => ({
    rankPoints: Math.max(0, rankPoints - penalty),
    dishonorToday: dishonorToday + 1,
    dishonorableKills: dishonorableKills + 1,
  }));
  world.send(player, SMSG_PVP_CREDIT, { honor: -Math.floor(penalty), victim: victim.guid, victimRank: 0 });
}
