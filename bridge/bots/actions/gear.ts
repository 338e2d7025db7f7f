/** Judging gear, and wearing the best. */
import { EQUIPMENT_SLOTS, type ItemInfo, type ItemView } from "../../sdk/mod.ts";
import type { Bot } from "../bot.ts";
import { styleOf } from "../classes/mod.ts";

type Slot = typeof EQUIPMENT_SLOTS[number];

const BAG = 18;
const AMMO = 24;
const TWO_HANDED = 17;
const BAG_SLOTS = 4;
const QUIVER_CLASS = 11;
/** By an item's inventory type. */
const SLOTS: Readonly<Record<number, readonly Slot[]>> = {
  1: ["head"],
  2: ["neck"],
  3: ["shoulders"],
  5: ["chest"],
  6: ["waist"],
  7: ["legs"],
  8: ["feet"],
  9: ["wrists"],
  10: ["hands"],
  11: ["finger1", "finger2"],
  12: ["trinket1", "trinket2"],
  13: ["mainHand"],
  14: ["offHand"],
  15: ["ranged"],
  16: ["back"],
  17: ["mainHand"],
  20: ["chest"],
  21: ["mainHand"],
  23: ["offHand"],
  26: ["ranged"],
};
/** All in points of armour. */
const WORTH = {
  favouredStat: 12,
  otherStat: 3,
  damagePerSecond: 60,
  spareDamagePerSecond: 15,
  bagSlot: 5,
} as const;

/** How much better off we would be for wearing it; 0 or less if not at all. */
export function gainFrom(bot: Bot, item: ItemInfo): number {
  if (item.unusable) return 0;
  const { equipment, bags } = bot.state.bag();
  if (item.inventoryType === BAG) {
    return bags.length < BAG_SLOTS && item.class !== QUIVER_CLASS ? WORTH.bagSlot * (item.numSlots ?? 0) : 0;
  }
  const slots = SLOTS[item.inventoryType ?? 0];
  if (!slots) return 0;
  const wornIn = (slot: Slot): ItemView | undefined =>
    equipment.find((worn) => EQUIPMENT_SLOTS[worn.slot] === slot);
  const displaced = slots.map(wornIn).map((worn) => worthOf(bot, worn));
  if (item.inventoryType === TWO_HANDED) displaced[0] += worthOf(bot, wornIn("offHand"));
  if (slots[0] === "offHand" && wornIn("mainHand")?.inventoryType === TWO_HANDED) return 0;
  // Where there are two slots and both are full, the game fills the first.
  return worthOf(bot, item) - (slots.some((slot) => !wornIn(slot)) && slots.length > 1 ? 0 : displaced[0]);
}

export function isOfLevel(bot: Bot, item: ItemInfo): boolean {
  return (item.requiredLevel ?? 0) <= bot.self.level;
}

export function isAmmo(item: ItemInfo): boolean {
  return item.inventoryType === AMMO;
}

export function upgradeCarried(bot: Bot): ItemView | undefined {
  return bot.carried.find((item) =>
    isOfLevel(bot, item) && !bot.shelf.has(`wear ${item.guid}`) && gainFrom(bot, item) > 0
  );
}

/** What to load, if the bow is empty. */
export function ammoToLoad(bot: Bot): ItemView | undefined {
  if (bot.carried.some(({ itemId }) => itemId === bot.self.ammoId)) return undefined;
  return bot.carried.find((item) =>
    isAmmo(item) && isOfLevel(bot, item) && !bot.shelf.has(`wear ${item.guid}`)
  );
}

export async function wear(bot: Bot, item: ItemView): Promise<void> {
  const { ok } = isAmmo(item) ? await bot.sdk.setAmmo(item) : await bot.sdk.equipItem(item);
  if (!ok) bot.shelf.putAgain(`wear ${item.guid}`, 60_000);
}

function worthOf(bot: Bot, item: ItemInfo | undefined): number {
  if (!item) return 0;
  const { favours, weapon } = styleOf(bot), { armor = 0, damage, stats = {} } = item;
  const ofStats = Object.entries(stats).reduce(
    (sum, [stat, amount]) => sum + amount * (favours.includes(stat) ? WORTH.favouredStat : WORTH.otherStat),
    0,
  );
  const perSecond = damage ? (damage.min + damage.max) / 2 / (damage.speedMs / 1000) : 0;
  const isRelied = weapon === "ranged" || SLOTS[item.inventoryType ?? 0]?.[0] === weapon;
  return armor + ofStats + perSecond * (isRelied ? WORTH.damagePerSecond : WORTH.spareDamagePerSecond);
}
