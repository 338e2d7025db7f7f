/** Spells. A spell is its id or its name, from `state.spells()`; a name means the highest rank. */
import type { ActionArguments } from "../../contract/actions.ts";
import type { ActionResponse } from "../../contract/routes.ts";
import type { KnownSpell } from "../../contract/view.ts";
import type { Game } from "../game.ts";
import {
  carriedItem,
  type Destination,
  isPoint,
  itemFor,
  pick,
  spellLabel,
  type Target,
  unitFor,
} from "../names.ts";
import { type Failure, failure, type Outcome } from "../outcome.ts";
import { type CastResult, castVerdict, ignored, inventoryRefusal } from "../receipts.ts";

/**
 * Waits out the global cooldown, turns to the target, casts, and waits for the end, a channel's too. With no
 * target, it is cast on yourself, or on the enemy selected. A spell for the ground takes a point or a unit, and one for
 * an item takes a carried item.
 * Fails with the game's reason: `not_ready`, `no_power`, `out_of_range`, `bad_targets`, `moving`…
 */
export async function castSpell(
  game: Game,
  spell: number | string,
  target?: Destination,
): Promise<CastResult> {
  const { spellId, traits } = spellFor(game, spell), aim = aimOf(game, target);
  const repeats = traits?.includes("auto_repeat");
  if (!repeats) await game.waitOutGlobalCooldown();
  const heard = game.heardAfter(await game.act("cast_spell", { spellId, ...aim }));
  if (repeats) await game.sync();
  if (repeats && game.state.self.shootingGuid) return { ok: true, status: "shooting", spellId };
  return await castVerdict(game, heard, spellId);
}

/** Chooses what your bow or gun fires. Fails with `item_not_found` for what is no ammunition. */
export async function setAmmo(game: Game, item: Target): Promise<Outcome<"loaded", { itemId: number }>> {
  const [{ itemId }] = itemFor<[]>(game, [item]), isLoaded = (): boolean => game.state.self.ammoId === itemId;
  const heard = game.heardAfter(await game.act("set_ammo", { itemId }));
  await game.answer(() => isLoaded() || inventoryRefusal(heard));
  return isLoaded() ? { ok: true, status: "loaded", itemId } : inventoryRefusal(heard) ?? ignored(game);
}

/** Ends Auto Shot, or a wand's shooting. */
export async function stopShooting(game: Game): Promise<ActionResponse> {
  return await game.act("stop_shooting", {});
}

/** Breaks off a cast or a channel. */
export async function cancelCast(game: Game, spell: number | string): Promise<ActionResponse | Failure> {
  return await game.act("cancel_cast", { spellId: spellFor(game, spell).spellId });
}

/** Drops one of your own buffs. Fails with `no_such_aura` or `not_cancelled`. */
export async function cancelAura(game: Game, spell: number | string): Promise<Outcome<"cancelled">> {
  const { spellId } = pick(game.state.self.auras, spell, spellLabel, {
    status: "no_such_aura",
    among: "your auras",
  });
  const isGone = (): boolean => game.state.self.auras.every((aura) => aura.spellId !== spellId);
  if (await game.ask("cancel_aura", { spellId }, isGone)) return { ok: true, status: "cancelled" };
  return failure("not_cancelled", "Only a helpful aura can be dropped.");
}

function aimOf(game: Game, target: Destination | undefined): Omit<ActionArguments<"cast_spell">, "spellId"> {
  if (target === undefined) return {};
  if (isPoint(target)) return { at: { x: target.x, y: target.y, z: target.z } };
  return { targetGuid: (carriedItem(game, target) ?? unitFor(game, target, (unit) => unit.alive)).guid };
}

function spellFor({ state }: Game, spell: number | string): KnownSpell {
  const book = state.spells();
  const isOutranked = ({ name, rank = 0 }: KnownSpell): boolean =>
    book.some((other) => other.name === name && (other.rank ?? 0) > rank);
  const choices = typeof spell === "number" ? book : book.filter((known) => !isOutranked(known));
  return pick(choices, spell, spellLabel, { status: "not_known", among: "your spells" });
}
