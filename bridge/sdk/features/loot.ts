/** Loot. */
import type { EventData } from "../../contract/events.ts";
import type { Game, Heard } from "../game.ts";
import { ignoredBy, itemOrUnit, type Target, unitInReach } from "../names.ts";
import { type Failure, failure, type Outcome } from "../outcome.ts";
import { castFailure, type Goods, goodsOf, goodsReceived, inventoryRefusal, inWords } from "../receipts.ts";

const FREE_SLOT = 0;

/** `items` entered your bags, `window` is all that it held, and `gold` is in copper. */
export type LootResult = Outcome<"looted", { gold: number; items: Goods[]; window: Goods[] }>;

/** Takes all from a corpse that you stand beside. Fails with `empty`, `too_far`, `not_dead`, `rolling` or `none_stored`. */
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
  return await takings(game, heard, opened, empty);
}

/** Takes all from a chest or corpse that you stand beside, or from an `openable` item. Fails with `not_opened` too. */
export async function lootObject(game: Game, target: Target): Promise<LootResult> {
  const source = itemOrUnit(game, target, (unit) => unit.lootable || unit.goType === "chest"),
    { guid, name } = source;
  if ("alive" in source) return await lootCorpse(game, source);
  const heard = game.heardAfter(await game.act("loot_all", { guid }));
  const refusal = await castFailure(game, heard) ?? inventoryRefusal(heard);
  if (refusal) return refusal;
  const opened = heard.first("SMSG_LOOT_RESPONSE", (answer) => answer.guid === guid);
  if (opened?.ok) return await takings(game, heard, opened, failure("empty", `${name} is empty.`));
  return failure(
    "not_opened",
    opened?.reason
      ? inWords(opened.reason)
      : `${name} is locked, is for a quest that you are not on, or is no chest.`,
  );
}

async function takings(
  game: Game,
  heard: Heard,
  opened: EventData["SMSG_LOOT_RESPONSE"],
  empty: Failure,
): Promise<LootResult> {
  const isOurs = ({ guid }: { guid: string }): boolean => guid === opened.guid;
  await game.expect("end to the looting", () => heard.first("SMSG_LOOT_RELEASE_RESPONSE", isOurs));
  await game.sync();
  const share = heard.first("SMSG_LOOT_MONEY_NOTIFY")?.money;
  const gold = share ?? (heard.first("SMSG_LOOT_CLEAR_MONEY") ? opened.gold : 0);
  const taken = { gold, items: goodsReceived(game, heard), window: opened.items.map(goodsOf) };
  const hint = inventoryRefusal(heard)?.hint;
  if (gold === 0 && taken.items.length === 0 && game.state.self.lootRolls) {
    return failure("rolling", "The group rolls for what it holds: sdk.lootRoll(vote).", taken);
  }
  if (taken.items.length === 0 && opened.items.some(({ slotType }) => slotType === FREE_SLOT || gold === 0)) {
    return failure("none_stored", hint ?? "None of it is yours to take.", taken);
  }
  return gold > 0 || taken.items.length > 0 ? { ok: true, status: "looted", ...taken, hint } : empty;
}
