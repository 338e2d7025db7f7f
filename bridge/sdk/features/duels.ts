/** Duels. `state.self.duel` shows one, and `SMSG_DUEL_WINNER` its end. Fight it as any fight. */
import type { Game } from "../game.ts";
import { type Target, unitFor } from "../names.ts";
import { failure, type Outcome } from "../outcome.ts";
import { castVerdict, ignored } from "../receipts.ts";

const COUNTDOWN_WAIT_MS = 5000;

/** Challenges a player within 10 yards. Fails with `target_dueling`, `no_dueling`, `out_of_range`, `ignored`… */
export async function challengeToDuel(game: Game, player: Target): Promise<Outcome<"challenged">> {
  const { guid } = unitFor(game, player, ({ type }) => type === "player");
  const sent = await game.act("duel_request", { guid });
  const cast = await castVerdict(game, game.heardAfter(sent), sent.spellId);
  if (!cast.ok) return cast;
  await game.sync();
  return game.heardAfter(sent).first("SMSG_DUEL_REQUESTED")
    ? { ok: true, status: "challenged" }
    : failure("ignored", "The challenge did not reach that player, who may be ignoring you.");
}

/** Accepts a challenge, and waits out the countdown. Fails with `not_challenged` or `called_off`. */
export async function acceptDuel(game: Game): Promise<Outcome<"fighting">> {
  const stage = (): string | undefined => game.state.self.duel?.stage;
  if (stage() !== "challenged") return failure("not_challenged", "Nobody has challenged you.");
  await game.act("duel_accept", {});
  await game.until(() => stage() === "fighting" || !stage(), COUNTDOWN_WAIT_MS);
  return stage() === "fighting"
    ? { ok: true, status: "fighting" }
    : failure("called_off", "The duel was called off.");
}

/** Declines or withdraws a challenge, or gives up a duel that has begun. Fails with `no_duel`. */
export async function leaveDuel(game: Game): Promise<Outcome<"left">> {
  if (!game.state.self.duel) return failure("no_duel", "You are in no duel.");
  return await game.ask("duel_cancel", {}, () => !game.state.self.duel)
    ? { ok: true, status: "left" }
    : ignored(game);
}
