/** Queues for battlegrounds, and the match that we play in. */
import { BattleSound, BattleSpell, preparationMsOn } from "../../../data/client/battlegrounds.ts";
import { SIDES } from "../../../data/client/sides.ts";
import { ObjectType } from "../../../world/protocol/fields.ts";
import type { BodyOf } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { ActionName } from "../../contract/actions.ts";
import type { BattleQueueView, BattleSide, BattleView } from "../../contract/battlegrounds.ts";
import type { Actions, Game } from "../game.ts";
import { named } from "../view/values.ts";
import { watchFlags } from "./battle_flags.ts";
import { watchStrongholds } from "./battle_strongholds.ts";
import { watchWaves } from "./battle_waves.ts";

/** A queue slot as the server last told of it, and when it did. */
type Slot = NonNullable<BodyOf<typeof m.SMSG_BATTLEFIELD_STATUS>["battle"]> & { map: number; toldAt: number };

const STATUSES = ["none", "queued", "invited", "playing"] as const;

export function battlegrounds(game: Game): Actions<Extract<ActionName, `battle_${string}`>> {
  const slots = new Map<number, Slot>(), nameOf = (map: number): string => named(game.tables.maps, map).name;
  const isHorde = game.tables.races.get(game.character.race)?.baseLanguage === m.Language.ORCISH;
  const side: BattleSide = isHorde ? "horde" : "alliance";
  const flags = watchFlags(game, side), strongholds = watchStrongholds(game), nextWaveAt = watchWaves(game);
  let hasBegun = false, winner: BattleSide | undefined;

  game.track(m.SMSG_BATTLEFIELD_STATUS, ({ slot, map, battle }) => {
    if (battle?.playing && !slots.get(slot)?.playing) hasBegun = false;
    if (battle?.playing) hasBegun ||= battle.playing.elapsedMs >= preparationMsOn(map);
    if (battle) slots.set(slot, { ...battle, map, toldAt: game.clock.unixMs() });
    else slots.delete(slot);
  });
  game.track(m.SMSG_PLAY_SOUND, ({ sound }) => hasBegun ||= sound === BattleSound.BEGUN);
  game.track(m.MSG_PVP_LOG_DATA_SERVER, (log) => {
    winner = SIDES.find((each) => m.BattleWinner[each] === log.winner);
    const won = winner;
    game.feed.emit("MSG_PVP_LOG_DATA", () => ({
      over: log.isOver,
      winner: won,
      scores: log.scores.map(({ guid, rank: _rank, ...score }) => ({ ...playerWith(game, guid), ...score })),
    }));
  });
  relayBattles(game, nameOf);

  function describeBattle({ map, match, playing, toldAt }: Slot): BattleView {
    const { closesInMs, elapsedMs } = playing!,
      phase = closesInMs > 0 ? "over" : hasBegun ? "running" : "preparing";
    return {
      ...{ map, name: nameOf(map), match, side, phase, nextWaveAt: nextWaveAt() },
      ...phase === "preparing" && { beginsAt: toldAt - elapsedMs + preparationMsOn(map) },
      ...phase === "over" && { closesAt: toldAt + closesInMs, winner },
      ...flags(phase === "running"),
      ...strongholds(),
    };
  }

  function describeQueue({ map, match, queued, invited, toldAt }: Slot): BattleQueueView {
    return {
      ...{ map, name: nameOf(map), status: invited ? "invited" : "queued", match: match || undefined },
      averageWaitMs: queued?.averageMs || undefined,
      expiresAt: invited && toldAt + invited.remainingMs,
    };
  }

  game.selfDetails.push(() => {
    if (slots.size === 0) return {};
    const all = [...slots.values()], waiting = all.filter(({ playing }) => !playing);
    const current = all.find(({ playing, map }) => playing && map === game.map);
    return {
      battleQueues: waiting.length > 0 ? waiting.map(describeQueue) : undefined,
      battle: current && describeBattle(current),
    };
  });
  return {
    battle_list: ({ guid }) => game.send(m.CMSG_BATTLEMASTER_HELLO, { guid: BigInt(guid) }),
    battle_join: ({ guid, ...wish }) =>
      game.send(m.CMSG_BATTLEMASTER_JOIN, { battlemaster: BigInt(guid), ...wish }),
    battle_answer: ({ map, enter }) => game.send(m.CMSG_BATTLEFIELD_PORT, { map, enters: enter }),
    battle_leave: () => game.send(m.CMSG_LEAVE_BATTLEFIELD, { map: game.map }),
    battle_score: () => game.send(m.MSG_PVP_LOG_DATA_CLIENT, {}),
    battle_take_insignia(target): { spellId: number } {
      const guid = BigInt(target.guid), isBody = game.objects.get(guid)?.type === ObjectType.CORPSE;
      const targets = isBody
        ? { flags: m.TargetFlag.ENEMY_CORPSE, corpse: guid }
        : { flags: m.TargetFlag.UNIT, unit: guid };
      game.send(m.CMSG_CAST_SPELL, { spell: BattleSpell.REMOVE_INSIGNIA, targets });
      return { spellId: BattleSpell.REMOVE_INSIGNIA };
    },
  };
}

function relayBattles(game: Game, nameOf: (map: number) => string): void {
  game.relay("SMSG_BATTLEFIELD_LIST", ({ battlemaster, map, matches }) => (
    { guid: String(battlemaster), map, name: nameOf(map), matches }
  ));
  game.relay(
    "SMSG_BATTLEFIELD_STATUS",
    ({ map, battle }) => ({ map, status: STATUSES[battle?.status ?? 0] ?? "none" }),
  );
  game.relay("SMSG_GROUP_JOINED_BATTLEGROUND", ({ map }) => map > 0 ? { ok: true, map } : { ok: false });
  game.relay("SMSG_BATTLEGROUND_PLAYER_JOINED", ({ guid }) => playerWith(game, guid));
  game.relay("SMSG_BATTLEGROUND_PLAYER_LEFT", ({ guid }) => playerWith(game, guid));
  game.relay("SMSG_PLAYER_SKINNED", () => ({}));
}

function playerWith(game: Game, guid: bigint): { guid: string; name?: string } {
  return { guid: String(guid), name: game.templates.players.get(guid) };
}
