/**
 * Battlegrounds. Queue at a battlemaster, enter once `state.self.battleQueues` says `invited`, and play by
 * `state.self.battle`. On a flag field, take the other side's flag and walk to the `base` of your own, which must be
 * `home`. Speak to your side with `groupSay(text, "battleground")`.
 */
import type { BattleQueueView, BattleScore, BattleSide, BattleView } from "../../contract/battlegrounds.ts";
import type { Game } from "../game.ts";
import { ignoredBy, pick, type Target, unitInReach, whileDead } from "../names.ts";
import { type Failure, failure, type Outcome, Refused } from "../outcome.ts";
import { castVerdict, ignored } from "../receipts.ts";
import { request } from "../requests.ts";
import { PATIENCE_MS, type WaitOptions } from "../waiting.ts";
import { repop } from "./death.ts";

/** A battlemaster's battleground, and the matches of your level. Fails with `refused` at the wrong level. */
export async function battleList(
  game: Game,
  battlemaster: Target,
): Promise<Outcome<"listed", { map: number; name: string; matches: readonly number[] }>> {
  const unit = unitInReach(game, battlemaster, ({ roles }) => roles?.includes("battlemaster"));
  const list = (await request(game, "battle_list", { guid: unit.guid })).first("SMSG_BATTLEFIELD_LIST");
  if (list) return { ok: true, status: "listed", map: list.map, name: list.name, matches: list.matches };
  return ignoredBy(game, unit, failure("not_a_battlemaster", `${unit.name} takes no names from you.`));
}

/**
 * Joins a battlemaster's queue: alone, or `asGroup` with the group that you lead; for the first match with room, or
 * for one `match`. You may wait anywhere, until you log out. Fails with `deserter` or `refused`.
 */
export async function queueForBattle(
  game: Game,
  battlemaster: Target,
  options: { asGroup?: boolean; match?: number } = {},
): Promise<Outcome<"queued", { name: string }>> {
  const { guid } = unitInReach(game, battlemaster, ({ roles }) => roles?.includes("battlemaster"));
  const list = await battleList(game, guid);
  if (!list.ok) return list;
  const { map, name, matches } = list;
  if (options.match && !matches.includes(options.match)) {
    return failure(
      "no_such_match",
      `${name} has these matches at your level: ${matches.join(", ") || "none"}.`,
    );
  }
  const heard = await request(game, "battle_join", { guid, map, ...options });
  if (heard.first("SMSG_GROUP_JOINED_BATTLEGROUND", ({ ok }) => !ok)) return deserter();
  return heard.first("SMSG_BATTLEFIELD_STATUS") ? { ok: true, status: "queued", name } : ignored(game);
}

/** Leaves a queue, or declines its invitation. Name the battleground if you wait for several. Fails with `not_queued`. */
export async function leaveBattleQueue(game: Game, battleground?: string | number): Promise<Outcome<"left">> {
  await request(game, "battle_answer", { map: queueMeant(game, battleground).map, enter: false });
  return { ok: true, status: "left" };
}

/**
 * Waits up to `timeout` (25 s) for an invitation, and accepts it. An invitation lasts 80 s. Fails with `not_queued`,
 * `not_invited` or `deserter`.
 */
export async function enterBattle(
  game: Game,
  options: WaitOptions & { battleground?: string | number } = {},
): Promise<Outcome<"entered", { battle: BattleView }>> {
  const { state } = game, { battleground, timeout = PATIENCE_MS } = options;
  const wanted = battleground === undefined && state.self.battleQueues
    ? undefined
    : queueMeant(game, battleground);
  const invitation = await game.until(
    () =>
      state.self.battleQueues?.find(({ status, map }) =>
        status === "invited" && map === (wanted?.map ?? map)
      ),
    timeout,
  );
  if (!invitation) {
    return failure("not_invited", "No match has room for you yet. You are still in the queue.");
  }
  const heard = await request(game, "battle_answer", { map: invitation.map, enter: true });
  if (heard.first("SMSG_GROUP_JOINED_BATTLEGROUND", ({ ok }) => !ok)) return deserter();
  const battle = await game.answer(() =>
    state.self.battle?.map === invitation.map ? state.self.battle : undefined
  );
  return battle
    ? { ok: true, status: "entered", battle }
    : failure("not_invited", "The invitation has lapsed.");
}

/**
 * Takes you back to where you queued. Before the match is over, that makes you a deserter for 15 minutes, as
 * being away or leaving by any other way does. Fails with `not_in_battle`, or `refused` in a fight.
 */
export async function leaveBattle(game: Game): Promise<Outcome<"left", { deserted: boolean }>> {
  const deserted = battleOf(game).phase !== "over";
  await request(game, "battle_leave", {});
  return await game.answer(() => !game.state.self.battle)
    ? { ok: true, status: "left", deserted }
    : ignored(game);
}

/** The scoreboard of both sides. Fails with `not_in_battle`. */
export async function battleScore(
  game: Game,
): Promise<Outcome<"listed", { over: boolean; winner?: BattleSide; scores: readonly BattleScore[] }>> {
  battleOf(game);
  const log = await game.ask("battle_score", {}, (heard) => heard.first("MSG_PVP_LOG_DATA"));
  return log ? { ok: true, status: "listed", ...log } : ignored(game);
}

/**
 * Takes the other side's flag from its stand or the ground, or returns your own from the ground. Stand beside it.
 * To drop a flag, cancel its aura. Fails with `no_flag`, `too_far` or `no_effect`.
 */
export async function touchFlag(game: Game): Promise<Outcome<"taken" | "returned">> {
  const { state } = game, { side, flags } = battleOf(game), prize = side === "horde" ? "alliance" : "horde";
  if (!state.self.alive) return whileDead(state);
  const own = flags?.[side].state === "dropped" ? flags[side].objectGuid : undefined;
  const flag = state.closest(({ guid }) => guid === own || guid === flags?.[prize].objectGuid);
  if (!flag) {
    return failure(
      "no_flag",
      "No flag that you could take or return is in sight. See state.self.battle.flags.",
    );
  }
  const heard = await request(game, "interact", { guid: unitInReach(game, flag).guid });
  return heard.first(
      "SMSG_MESSAGECHAT",
      ({ kind, senderGuid }) => kind === `battle_${side}` && senderGuid === state.self.guid,
    )
    ? { ok: true, status: flag.guid === own ? "returned" : "taken" }
    : failure("no_effect", "Someone was quicker, or you are immune to all harm and cannot touch a flag.");
}

/**
 * Releases your spirit if need be, and waits up to `timeout` (25 s) for the spirit guide's wave, which comes every
 * 30 s. Stay within 20 yards of the guide. Fails with `not_dead`, `not_in_battle` or `not_yet`.
 */
export async function awaitWave(game: Game, options: WaitOptions = {}): Promise<Outcome<"resurrected">> {
  const { state } = game;
  battleOf(game);
  const released = state.self.ghost ? undefined : await repop(game);
  if (released?.status === "not_dead") return released;
  if (await game.until(() => state.self.alive, options.timeout ?? PATIENCE_MS)) {
    return { ok: true, status: "resurrected" };
  }
  const at = state.self.battle?.nextWaveAt;
  return failure(
    "not_yet",
    at ? `The wave comes in ${Math.ceil((at - state.now()) / 1000)} s.` : "No spirit guide is near.",
  );
}

/**
 * Takes the insignia and the money of an enemy whose body you stand beside. It can then rise only by a spirit guide.
 * Fails with `not_in_battle` or `bad_targets`.
 */
export async function takeInsignia(game: Game, body: Target): Promise<Outcome<"taken", { money: number }>> {
  battleOf(game);
  const { guid } = unitInReach(game, body, ({ type, ghost }) => type === "corpse" || !ghost),
    before = game.state.money;
  const sent = await game.act("battle_take_insignia", { guid }), heard = game.heardAfter(sent);
  const cast = await castVerdict(game, heard, sent.spellId);
  if (!cast.ok) return cast;
  const bones = await game.answer(() => heard.first("SMSG_LOOT_RESPONSE"));
  if (!bones) return ignored(game);
  await game.ask("loot_all", { guid: bones.guid }, (since) => since.first("SMSG_LOOT_RELEASE_RESPONSE"));
  await game.sync();
  return { ok: true, status: "taken", money: game.state.money - before };
}

function battleOf({ state }: Game): BattleView {
  if (state.self.battle) return state.self.battle;
  throw new Refused("not_in_battle", "You play in no battleground. See sdk.queueForBattle(battlemaster).");
}

function queueMeant({ state }: Game, wanted: string | number | undefined): BattleQueueView {
  const queues = state.self.battleQueues ?? [];
  if (queues.length === 0) {
    throw new Refused("not_queued", "You wait in no queue. See sdk.queueForBattle(battlemaster).");
  }
  if (wanted === undefined && queues.length === 1) return queues[0];
  return pick(queues, wanted, ({ map, name }) => ({ id: map, name }), {
    status: "not_queued",
    among: "your queues",
  });
}

function deserter(): Failure {
  return failure(
    "deserter",
    "You or one of your group left a battle early, and must wait until that aura ends.",
  );
}
