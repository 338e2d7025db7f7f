/** Loot. */
import type { Game } from "../game.ts";
import { ignoredBy, type Target, unitInReach } from "../names.ts";
import { failure, type Outcome } from "../outcome.ts";
import { type Goods, goodsOf, goodsReceived, inventoryRefusal, inWords } from "../receipts.ts";

/** `items` entered your bags, `window` is all that the corpse held, and `gold` is in copper. */
export type LootResult = Outcome<"looted", { gold: number; items: Goods[]; window: Goods[] }>;

/** Takes all from a corpse that you stand beside. Fails with `empty`, `too_far`, `not_dead` or `none_stored`. */
export async function lootCorpse(game: Game, target: Target): Promise<LootResult> {
  const corpse = unitInReach(game, target, (unit) => unit.lootable ? 2 : unit.dead), { guid, name } = corpse;
  if (corpse.alive) return failure("not_dead", `${name} is alive.`);
  const empty = failure("empty", `${name} holds nothing for you.`, { gold: 0, items: [] });
  const heard = game.heardAfter(await game.act("loot_all", { guid }));
  const isOurs = (answer: { guid: string }): boolean => answer.guid === guid;
  const opened = await game.answer(() => heard.first("SMSG_LOOT_RESPONSE", isOurs));
  if (!opened) return ignoredBy(game, corpse, empty);
  const { ok, reason = "refused" } = opened;
  if (!ok) return ignoredBy(game, corpse, corpse.lootable ? failure(reason, inWords(reason)) : empty);
  await game.expect("end to the looting", () => heard.first("SMSG_LOOT_RELEASE_RESPONSE", isOurs));
  await game.sync();
  const share = heard.first("SMSG_LOOT_MONEY_NOTIFY")?.money;
  const gold = share ?? (heard.first("SMSG_LOOT_CLEAR_MONEY") ? opened.gold : 0);
  const taken = { gold, items: goodsReceived(game, heard), window: opened.items.map(goodsOf) };
  const hint = inventoryRefusal(heard)?.hint;
  if (taken.window.length > 0 && taken.items.length === 0) {
    return failure("none_stored", hint ?? "None of it is yours to take.", taken);
  }
  return gold > 0 || taken.items.length > 0 ? { ok: true, status: "looted", ...taken, hint } : empty;
}
