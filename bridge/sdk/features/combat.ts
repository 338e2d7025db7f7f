/** Melee. */
import type { ActionResponse } from "../../contract/routes.ts";
import { Fight } from "../fight.ts";
import type { Game } from "../game.ts";
import { type Target, unitFor, whileDead } from "../names.ts";
import { type Failure, failure, type Outcome } from "../outcome.ts";
import { PATIENCE_MS, type WaitOptions } from "../waiting.ts";

const LOOK_EVERY_MS = 250;

export interface KillOptions extends WaitOptions {
  /** Stop swinging once your health is under this percentage. */
  readonly abortBelowHealthPct?: number;
  /** Stop swinging on `timeout` too. */
  readonly disengage?: boolean;
}

/** A failure has these facts too. `healthPct` is your own, and `attacking` says whether you still swing. */
export type KillResult = Outcome<"killed", {
  guid: string;
  swings: number;
  xp: number;
  healthPct: number;
  attacking: boolean;
}>;

/**
 * Closes in, keeps facing, and swings until one of you dies. Fails with `timeout` (25 s; call it again),
 * `player_died`, `lost`, `unreachable`, `already_dead`, `not_attackable` or `aborted_low_health`.
 */
export async function killTarget(game: Game, target: Target, options: KillOptions = {}): Promise<KillResult> {
  if (!game.state.self.alive) return whileDead(game.state);
  const { guid, name, alive, attackable } = unitFor(game, target, (unit) => unit.alive && unit.attackable);
  if (alive === false) return failure("already_dead", `${name} is dead already.`, { guid });
  if (!attackable) return failure("not_attackable", `${name} cannot be attacked.`, { guid });
  const fight = new Fight(game, guid), heard = game.heardAfter(await game.act("set_target", { guid }));
  const ending = await fightOut(game, fight, options).finally(() => fight.halt());
  const isOver = ending.status !== "timeout" || options.disengage;
  if (isOver && game.state.self.attackingGuid) await attackStop(game);
  await game.sync();
  const { self } = game.state;
  return {
    ...ending,
    guid,
    swings: heard.all("SMSG_ATTACKERSTATEUPDATE", (swing) => swing.attackerGuid === self.guid).length,
    xp: heard.first("SMSG_LOG_XPGAIN", (gain) => gain.victimGuid === guid)?.amount ?? 0,
    healthPct: healthPercent(game),
    attacking: self.attackingGuid === guid,
  };
}

/** Selects a unit. */
export async function setTarget(game: Game, target: Target): Promise<ActionResponse | Failure> {
  return await game.act("set_target", { guid: unitFor(game, target).guid });
}

/** Selects nothing. */
export async function clearTarget(game: Game): Promise<ActionResponse> {
  return await game.act("clear_target", {});
}

/** Starts swinging, without closing in or waiting. */
export async function attackStart(game: Game, target: Target): Promise<ActionResponse | Failure> {
  return await game.act("attack_start", { guid: unitFor(game, target, (unit) => unit.alive).guid });
}

/** Stops swinging. */
export async function attackStop(game: Game): Promise<ActionResponse> {
  return await game.act("attack_stop", {});
}

async function fightOut(game: Game, fight: Fight, options: KillOptions): Promise<Outcome<"killed">> {
  const { state } = game, end = state.now() + (options.timeout ?? PATIENCE_MS);
  for (;; await game.sleep(LOOK_EVERY_MS)) {
    const foe = state.unit(fight.guid);
    if (!state.self.alive) return whileDead(state);
    if (!foe) return failure("lost", "The target left your sight.");
    if (!foe.alive) return { ok: true, status: "killed" };
    if (healthPercent(game) < (options.abortBelowHealthPct ?? 0)) {
      return failure("aborted_low_health", "You stopped swinging. The target has not.");
    }
    if (state.now() >= end) {
      return failure("timeout", "Both of you still stand. Call killTarget again to go on.");
    }
    const obstacle = await fight.press(foe);
    if (obstacle) return failure("unreachable", `The walk to ${foe.name} ended in ${obstacle}.`);
  }
}

function healthPercent({ state: { self } }: Game): number {
  return Math.round(100 * self.health / self.maxHealth);
}
