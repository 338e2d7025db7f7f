/** Fighting the other side. A player with `pvp` is `attackable` to it: fight one as any creature, and be flagged for it. */
import type { HonorView } from "../../contract/pvp.ts";
import type { Game } from "../game.ts";
import { type Target, unitFor, whileDead } from "../names.ts";
import { failure, type Outcome } from "../outcome.ts";
import { ignored } from "../receipts.ts";
import { PATIENCE_MS, type WaitOptions } from "../waiting.ts";

/** A capture point looks about it every five seconds. */
const NOTICE_MS = 6000;
const HORDE_RACES: readonly number[] = [2, 5, 6, 8];

/** Chooses to be flagged for PvP, or not. The flag lingers for five minutes after the last cause for it. */
export async function setPvp(game: Game, on: boolean): Promise<Outcome<"set", { flagged: boolean }>> {
  const isSet = await game.ask("set_pvp", { on }, () => Boolean(game.state.self.wantsPvp) === on);
  return isSet ? { ok: true, status: "set", flagged: Boolean(game.state.self.pvp) } : ignored(game);
}

/** Your honor tab, or that of a player near you who is no enemy. Fails with `cannot_inspect`. */
export async function honorStats(
  game: Game,
  player?: Target,
): Promise<Outcome<"listed", { honor: HonorView }>> {
  const guid = player === undefined ? undefined : unitFor(game, player, ({ type }) => type === "player").guid;
  const answer = guid === undefined ? await game.act("honor_stats", {}) : await game.ask(
    "inspect_honor",
    { guid },
    (heard) => heard.first("MSG_INSPECT_HONOR_STATS", (stats) => stats.guid === guid),
  );
  return answer
    ? { ok: true, status: "listed", honor: answer.honor }
    : failure("cannot_inspect", "Only a player who is near, and whom you cannot attack, can be inspected.");
}

/**
 * Waits at a `capturePoint` game object until your side holds it; `state.self.capture` shows its slider. Fails with
 * `timeout` (25 s; call it again), `not_flagged`, `not_contending` or `player_died`.
 */
export async function holdCapturePoint(
  game: Game,
  options: WaitOptions = {},
): Promise<Outcome<"held", { progress: number }>> {
  const { state } = game;
  if (!state.self.alive) return whileDead(state);
  if (!state.self.pvp) {
    return failure("not_flagged", "Only those flagged for PvP count. Use sdk.setPvp(true).");
  }
  const isOurs = (): boolean => {
    const { capture, race } = state.self;
    if (!capture) return false;
    return HORDE_RACES.includes(race.id)
      ? capture.progress < capture.hordeBelow
      : capture.progress > capture.allianceAbove;
  };
  await game.until(() => state.self.capture, NOTICE_MS);
  await game.until(() => isOurs() || !state.self.capture, options.timeout ?? PATIENCE_MS);
  const { capture, alive } = state.self;
  if (!alive) return whileDead(state);
  if (!capture) {
    return failure("not_contending", "Stand near a capturePoint game object, and not in stealth.");
  }
  const { progress } = capture;
  return isOurs()
    ? { ok: true, status: "held", progress }
    : failure("timeout", "It is not yours yet. Outnumber the other side here, and call this again.", {
      progress,
    });
}
