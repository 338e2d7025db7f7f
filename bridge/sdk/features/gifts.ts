/** Gifts. */
import type { Game, Heard } from "../game.ts";
import { itemFor, type Target } from "../names.ts";
import type { Outcome } from "../outcome.ts";
import { inventoryRefusal } from "../receipts.ts";
import { request } from "../requests.ts";

/** Uses up one sheet. What is worn, bound, unique, stackable or a bag cannot be wrapped. */
export async function wrapItem(game: Game, item: Target, paper: Target): Promise<Outcome<"done">> {
  const [{ bag, slot }] = itemFor<[]>(game, [paper]), [wrapped] = itemFor<[]>(game, [item]);
  return verdictOn(await request(game, "wrap_item", { bag, slot, toBag: wrapped.bag, toSlot: wrapped.slot }));
}

/** What it held takes its place. */
export async function unwrapItem(game: Game, gift: Target): Promise<Outcome<"done">> {
  const [{ bag, slot }] = itemFor<[]>(game, [gift]);
  return verdictOn(await request(game, "unwrap_item", { bag, slot }));
}

function verdictOn(heard: Heard): Outcome<"done"> {
  return inventoryRefusal(heard) ?? { ok: true, status: "done" };
}
