/** Death. Release your spirit, then either run to `state.self.corpse` and reclaim it, or ask a spirit healer. */
import { distance } from "../../../lib/geometry.ts";
import { CORPSE_RECLAIM_RANGE } from "../../contract/constants.ts";
import type { Place } from "../../contract/view.ts";
import type { Game } from "../game.ts";
import { ignoredBy, type Target, unitFor, unitInReach, wayBackToLife } from "../names.ts";
import { type Failure, failure, type Outcome } from "../outcome.ts";
import { PATIENCE_MS, type WaitOptions } from "../waiting.ts";

/** The server counts the delay in whole seconds. */
const RECLAIM_MARGIN_MS = 1_000;

/** Releases your spirit, which appears at a graveyard as a ghost. Fails with `not_dead`. */
export async function repop(game: Game): Promise<Outcome<"released", { corpse?: Place }>> {
  const { state } = game;
  if (state.self.alive) return notDead();
  if (!state.self.ghost && !await game.ask("repop", {}, () => state.self.ghost)) {
    return failure("ignored", "The server did not release your spirit.");
  }
  await game.answer(() => state.self.corpse);
  await game.sync();
  const hint = `You are a ghost. ${wayBackToLife(state)}`;
  return { ok: true, status: "released", corpse: state.self.corpse, hint };
}

/**
 * Returns to life within 39 yards of your corpse, after waiting up to `timeout` (25 s) for the game's delay. Fails
 * with `not_reclaimed` and a `reason`: `too_far`, `too_soon` or `ignored`.
 */
export async function reclaimCorpse(
  game: Game,
  guid?: string,
  options: WaitOptions = {},
): Promise<Outcome<"reclaimed">> {
  const { state } = game, { corpse, position, map } = state.self;
  if (!state.self.ghost) return notGhost(game);
  const notReclaimed = (reason: string, hint: string): Failure => failure("not_reclaimed", hint, { reason });
  if (corpse?.dungeon) {
    return notReclaimed(
      "too_far",
      `Your body is in ${corpse.dungeon.name}: sdk.enterPortal(state.self.corpse).`,
    );
  }
  if (!corpse || corpse.map !== map || distance(corpse, position) > CORPSE_RECLAIM_RANGE) {
    return notReclaimed("too_far", `Be within ${CORPSE_RECLAIM_RANGE} yards: sdk.moveTo(state.self.corpse).`);
  }
  const delayLeft = (): number => corpse.reclaimableAt + RECLAIM_MARGIN_MS - state.now();
  const patience = options.timeout ?? PATIENCE_MS, isTooSoon = delayLeft() > patience;
  await game.sleep(Math.min(delayLeft(), patience));
  if (isTooSoon) return notReclaimed("too_soon", `${Math.ceil(delayLeft() / 1000)} s of the delay are left.`);
  if (await game.ask("reclaim_corpse", { guid }, () => state.self.alive)) {
    return { ok: true, status: "reclaimed" };
  }
  return notReclaimed("ignored", "The server did not give your body back.");
}

/** Returns a ghost to life beside a spirit healer, at the price that the game asks. */
export async function spiritHealerActivate(game: Game, healer: Target): Promise<Outcome<"resurrected">> {
  if (!game.state.self.ghost) return notGhost(game);
  const { name, roles } = unitFor(game, healer);
  if (!roles?.includes("spiritHealer")) return failure("not_a_spirit_healer", `${name} is no spirit healer.`);
  const unit = unitInReach(game, healer);
  const isAlive = await game.ask("spirit_healer_activate", { guid: unit.guid }, () => game.state.self.alive);
  if (isAlive) return { ok: true, status: "resurrected" };
  return ignoredBy(game, unit, failure("ignored", `${name} did not answer.`));
}

/** Answers `state.self.resurrectOffer`. Accepting puts you where the caster stood. Fails with `no_offer`. */
export async function resurrectResponse(
  game: Game,
  accept: boolean,
): Promise<Outcome<"resurrected" | "declined">> {
  const { state } = game;
  if (!state.self.resurrectOffer) return failure("no_offer", "Nobody has offered to resurrect you.");
  await game.settle("resurrect_response", { accept });
  if (!accept) return { ok: true, status: "declined" };
  return state.self.alive
    ? { ok: true, status: "resurrected" }
    : failure("ignored", "The offer no longer stands.");
}

/** Returns to life where you lie, if `state.self.selfResurrectSpellId` says that you can. Fails with `cannot_self_resurrect`. */
export async function selfResurrect(game: Game): Promise<Outcome<"resurrected">> {
  if (game.state.self.alive) return notDead();
  if (await game.ask("self_resurrect", {}, () => game.state.self.alive)) {
    return { ok: true, status: "resurrected" };
  }
  return failure("cannot_self_resurrect", "That takes a soulstone, or Reincarnation and its reagent.");
}

function notDead(): Failure {
  return failure("not_dead", "You are alive.");
}

function notGhost({ state }: Game): Failure {
  return state.self.alive ? notDead() : failure("not_released", "Release your spirit first: sdk.repop().");
}
