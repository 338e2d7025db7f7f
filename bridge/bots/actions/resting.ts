/** Eating, drinking and waiting for health and mana. */
import type { ItemInfo } from "../../sdk/mod.ts";
import { type Bot, leastBy } from "../bot.ts";
import { cast, isCastable } from "../fighting/casting.ts";
import { heals, strength } from "../fighting/spell_kinds.ts";
import { partysFoe } from "../party/roles.ts";

const TIRED = { health: 0.7, mana: 0.5 } as const;
/** There the next fight may take all that one has. */
const TIRED_IN_A_DUNGEON = { health: 0.85, mana: 0.8 } as const;
const RESTED = { health: 0.95, mana: 0.9 } as const;
/** The watchdog looks only between turns, so a longer one could hide a standstill past two minutes. */
const LONGEST_REST_MS = 25_000;
const REFUSED_ITEM_MS = 60_000;
const SHORT_REST_MS = 10_000;
const LEFT_BEHIND_YARDS = 40;

export function isFood(item: ItemInfo): boolean {
  return gives(item, "mod_regen") || gives(item, "obs_mod_health") || gives(item, "periodic_heal");
}

export function isDrink(item: ItemInfo): boolean {
  return gives(item, "mod_power_regen") || gives(item, "obs_mod_mana") || gives(item, "periodic_energize");
}

export function isHealingPotion(item: ItemInfo): boolean {
  return gives(item, "heal");
}

export function isManaPotion(item: ItemInfo): boolean {
  return gives(item, "energize");
}

/** Neither a fight nor the lake bed is a place to sit down. */
export function mayRest({ self }: Bot): boolean {
  return !self.inCombat && self.drownsAt === undefined;
}

export function isTired(bot: Bot): boolean {
  const { health, mana } = limitsOf(bot);
  return bot.health < health || bot.mana < mana;
}

export function isRested(bot: Bot): boolean {
  return bot.health >= RESTED.health && bot.mana >= RESTED.mana;
}

export function isLeftBehind(bot: Bot): boolean {
  const { guide, orders } = bot.party, place = guide && !orders.stayAt ? bot.party.placeOf(guide) : undefined;
  return place !== undefined && bot.distanceTo(place) > LEFT_BEHIND_YARDS;
}

export async function rest(bot: Bot, isCalledAway: () => unknown = () => false): Promise<void> {
  if (!mayRest(bot)) return;
  const heal = bot.state.spells().find((spell) => heals(spell) && isCastable(bot, spell));
  if (heal && bot.health < TIRED.health && bot.mana > TIRED.mana) {
    if (await cast(bot, { spell: heal, why: "it is quicker than resting" })) return;
  }
  if (bot.health < limitsOf(bot).health) await consume(bot, isFood, "to regain health");
  if (bot.mana < limitsOf(bot).mana) await consume(bot, isDrink, "to regain mana");
  bot.mind.decide("action", "wait", "health and mana are coming back");
  const wasLeftBehind = isLeftBehind(bot);
  const isNeeded = (): unknown => partysFoe(bot) || (!wasLeftBehind && isLeftBehind(bot));
  await bot.waitFor(
    () => bot.self.inCombat || isRested(bot) || isNeeded() || isCalledAway(),
    wasLeftBehind ? SHORT_REST_MS : LONGEST_REST_MS,
  );
}

/** The strongest of its kind that we may use now. False if there is none. */
export async function consume(
  bot: Bot,
  isOfKind: (item: ItemInfo) => boolean,
  why: string,
): Promise<boolean> {
  const cooling = [...bot.state.cooldowns(), ...bot.self.auras].map(({ spellId }) => spellId);
  const usable = bot.carried.filter((item) =>
    isOfKind(item) && (item.requiredLevel ?? 0) <= bot.self.level &&
    !cooling.includes(item.useSpellId ?? 0) && !bot.shelf.has(`item ${item.itemId}`)
  );
  const item = leastBy(usable, ({ use }) => -strength(use ?? {}));
  if (!item) return false;
  bot.mind.decide("action", `use ${item.name}`, why);
  const { ok } = await bot.sdk.useItem(item);
  if (!ok) bot.shelf.put(`item ${item.itemId}`, REFUSED_ITEM_MS);
  return ok;
}

function limitsOf({ self }: Bot): { readonly health: number; readonly mana: number } {
  return self.dungeon ? TIRED_IN_A_DUNGEON : TIRED;
}

function gives({ use }: ItemInfo, kind: string): boolean {
  return use?.target !== "any" && (use?.effects?.some((effect) => effect.kind === kind) ?? false);
}
