/** Spells. A spell is its id or its name, from `state.spells()`; a name means the highest rank. */
import type { ActionResponse } from "../../contract/routes.ts";
import type { KnownSpell } from "../../contract/view.ts";
import type { Game } from "../game.ts";
import { pick, type Target, unitFor } from "../names.ts";
import { type Failure, failure, type Outcome } from "../outcome.ts";
import { type CastResult, castVerdict } from "../receipts.ts";

/**
 * Waits out the global cooldown, turns to the target, casts, and waits for the end. With no target, it is cast
 * on yourself, or on the enemy selected.
 * Fails with the game's reason: `not_ready`, `no_power`, `out_of_range`, `bad_targets`, `moving`…
 */
export async function castSpell(game: Game, spell: number | string, target?: Target): Promise<CastResult> {
  const { spellId } = spellFor(game, spell);
  const targetGuid = target === undefined ? undefined : unitFor(game, target, (unit) => unit.alive).guid;
  await game.sleep(game.state.snapshot().globalCooldownEndsAt - game.state.now());
  return await castVerdict(
    game,
    game.heardAfter(await game.act("cast_spell", { spellId, targetGuid })),
    spellId,
  );
}

/** Breaks off a cast. */
export async function cancelCast(game: Game, spell: number | string): Promise<ActionResponse | Failure> {
  return await game.act("cancel_cast", { spellId: spellFor(game, spell).spellId });
}

/** Drops one of your own buffs. Fails with `no_such_aura` or `not_cancelled`. */
export async function cancelAura(game: Game, spell: number | string): Promise<Outcome<"cancelled">> {
  const { spellId } = pick(game.state.self.auras, spell, label, {
    status: "no_such_aura",
    among: "your auras",
  });
  const isGone = (): boolean => game.state.self.auras.every((aura) => aura.spellId !== spellId);
  if (await game.ask("cancel_aura", { spellId }, isGone)) return { ok: true, status: "cancelled" };
  return failure("not_cancelled", "Only a helpful aura can be dropped.");
}

function spellFor({ state }: Game, spell: number | string): KnownSpell {
  const book = state.spells();
  const isOutranked = ({ name, rank = 0 }: KnownSpell): boolean =>
    book.some((other) => other.name === name && (other.rank ?? 0) > rank);
  const choices = typeof spell === "number" ? book : book.filter((known) => !isOutranked(known));
  return pick(choices, spell, label, { status: "not_known", among: "your spells" });
}

function label({ spellId, name }: { spellId: number; name?: string }): { id: number; name?: string } {
  return { id: spellId, name };
}
