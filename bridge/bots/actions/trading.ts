/** What to sell and what to buy. */
import type { ItemInfo, ItemView } from "../../sdk/mod.ts";
import { type Bot, leastBy } from "../bot.ts";
import { styleOf } from "../classes/mod.ts";
import { strength } from "../fighting/spell_kinds.ts";
import { type Acquaintance, hasRole, type Ware } from "../knowledge/atlas.ts";
import { gainFrom, isAmmo, isOfLevel, upgradeCarried, wear } from "./gear.ts";
import { isDrink, isFood, isHealingPotion, isManaPotion } from "./resting.ts";

export interface Purchase {
  readonly ware: Ware;
  readonly count: number;
  readonly why: string;
}

const STOCK = { ammo: { low: 150, full: 600 }, provisions: { low: 3, full: 10 } } as const;
/** Food and drink are bought only with this share of the purse. */
const PROVISIONS_SHARE = 0.25;
const LEAST_GAIN = 10;
const WORN_OUT = 0.3;
const MAX_PURCHASES = 12;

export function junkOf(bot: Bot): ItemView[] {
  return bot.carried.filter((item) => (item.sellPrice ?? 0) > 0 && !isWorthKeeping(bot, item));
}

export function isWornOut(bot: Bot): boolean {
  return bot.state.bag().equipment.some(({ durability = 0, maxDurability = 0 }) =>
    durability < WORN_OUT * maxDurability
  );
}

export function isLowOnAmmo(bot: Bot): boolean {
  return styleOf(bot).weapon === "ranged" && bot.countOf(isAmmo) < STOCK.ammo.low;
}

/** The most pressing purchase that we can afford. */
export function nextPurchase(bot: Bot, wares: readonly Ware[]): Purchase | undefined {
  if (bot.state.bag().freeSlots === 0) return undefined;
  const { money, powerType } = bot.self, spare = money - savedForLessons(bot);
  const usable = wares.filter((ware) => isOfLevel(bot, ware) && !bot.shelf.has(`buy ${ware.itemId}`));
  function stockUp(
    isOfKind: (item: ItemInfo) => boolean,
    { low, full }: { low: number; full: number },
    budget: number,
    why: string,
  ): Purchase | undefined {
    const have = bot.countOf(isOfKind);
    const ware = leastBy(
      usable.filter((each) => isOfKind(each) && each.price <= budget),
      (each) => each.use ? -strength(each.use) : each.price,
    );
    if (!ware || have >= low) return undefined;
    return {
      ware,
      count: Math.min(Math.ceil((full - have) / ware.buyCount), Math.floor(budget / ware.price)),
      why,
    };
  }
  const upgrade = leastBy(
    usable.filter((ware) => ware.price <= spare && gainFrom(bot, ware) >= LEAST_GAIN),
    (ware) => ware.price / gainFrom(bot, ware),
  );
  return (isLowOnAmmo(bot) ? stockUp(isAmmo, STOCK.ammo, money, "ammunition is low") : undefined) ??
    stockUp(isFood, STOCK.provisions, spare * PROVISIONS_SHARE, "food is low") ??
    (powerType === "mana"
      ? stockUp(isDrink, STOCK.provisions, spare * PROVISIONS_SHARE, "drink is low")
      : undefined) ??
    (upgrade && { ware: upgrade, count: 1, why: "it is better than what is worn" });
}

/** Sells, mends and buys, beside a vendor. */
export async function trade(bot: Bot, vendor: Acquaintance): Promise<void> {
  const { sdk, mind } = bot, list = await sdk.vendorList(vendor);
  vendor.wares = list.ok ? list.items : [];
  for (const item of junkOf(bot)) {
    mind.decide("action", `sell ${item.name}`, "it is of no use");
    await sdk.sellItem(vendor, item);
  }
  if (hasRole(vendor, "repair")) {
    mind.decide("action", "repair", "a smith is at hand");
    await sdk.repairAll(vendor);
  }
  for (let count = 0; count < MAX_PURCHASES; count++) {
    const purchase = nextPurchase(bot, vendor.wares);
    if (!purchase) return;
    await buy(bot, vendor, purchase);
    const upgrade = upgradeCarried(bot);
    if (upgrade) await wear(bot, upgrade);
  }
}

export async function buy(bot: Bot, vendor: Acquaintance, { ware, count, why }: Purchase): Promise<boolean> {
  bot.mind.decide("action", `buy ${ware.name}`, why);
  const { ok } = await bot.sdk.buyItem(vendor, ware.itemId, { count });
  if (!ok) bot.shelf.putAgain(`buy ${ware.itemId}`, 60_000);
  return ok;
}

/** Throws the cheapest junk away. */
export async function makeRoom(bot: Bot): Promise<void> {
  const item = leastBy(junkOf(bot), ({ sellPrice = 0, count }) => sellPrice * count);
  if (item) await bot.sdk.destroyItem(item);
}

function savedForLessons(bot: Bot): number {
  const lessons = bot.atlas.known(({ lessons }) => lessons).flatMap(({ lessons = [] }) => lessons);
  return lessons.filter((lesson) => lesson.reqLevel <= bot.self.level + 1).reduce(
    (sum, { cost }) => sum + cost,
    0,
  );
}

function isWorthKeeping(bot: Bot, item: ItemView): boolean {
  const { state, self, journal } = bot;
  const isForQuest = state.questLog.some(({ questId, objectives }) =>
    objectives.some(({ kind, entry }) => kind === "collect" && entry === item.itemId) ||
    journal.errands.get(questId)?.toolIds.includes(item.itemId)
  );
  const usesMana = self.powerType === "mana" || self.form !== undefined;
  return isForQuest || item.startsQuestId !== undefined || isFood(item) || isHealingPotion(item) ||
    (usesMana && (isDrink(item) || isManaPotion(item))) ||
    (isAmmo(item) && styleOf(bot).weapon === "ranged") || gainFrom(bot, item) > 0;
}
