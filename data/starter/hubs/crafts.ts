/** Alchemy, smithing and enchanting, with a few recipes each. */
import { SpellEffectType } from "../../client/spell_codes.ts";
import type { Spell } from "../../client/tables.ts";
import { InventoryType, ItemClass, ItemSpellTrigger, ItemStatType, Quality } from "../../content/items.ts";
import type { LootRow } from "../../content/loot.ts";
import { person, selling } from "../builders/creatures.ts";
import type { Hub } from "../builders/hubs.ts";
import { apparel, DAGGER, item, LEATHER, weapon } from "../builders/items.ts";
import { drop } from "../builders/loot.ts";
import { standing } from "../builders/spawns.ts";
import { castIn, effect, SELF, spell, type Trait } from "../builders/spells.ts";
import { apprenticeship, knownFromTheStart, lesson, making, partOf, teaching } from "../builders/trades.ts";
import { ITEMS } from "../ids.ts";
import { STURDINESS, TRADE_CREATURES, TRADE_ITEMS as I, TRADE_SPELLS as S, TRADES } from "../ids/trades.ts";
import { offset, SITES } from "../land/sites.ts";
import { MODELS } from "../tables/models.ts";

const E = SpellEffectType;
const FEE = 10;
const ADDS_TO_A_STAT = 5;
const ON_AN_ITEM: Trait = { targets: 0x10, ...castIn(3) };
const GREETING = "Two trades to a head, $N, counting herbs, ore and hides. It is a matter of room.";
const FINE = { quality: Quality.UNCOMMON, disenchantLootId: I.dust } as const;

export const DUST: readonly LootRow[] = [drop(I.dust, 100, 2)];

export const CRAFTS: Hub = {
  creatures: [
    person(
      TRADE_CREATURES.artisan,
      "Tobias Makeshift",
      "Crafting Trainer",
      MODELS.gnomeMan,
      GREETING,
      selling(I.bracerPlans),
      teaching(
        GREETING,
        lesson(S.alchemy, FEE),
        lesson(S.smithing, FEE),
        lesson(S.enchanting, FEE),
        lesson(S.forgeKnife, 2 * FEE, TRADES.smithing, 3),
      ),
    ),
  ],
  spawns: [standing(TRADE_CREATURES.artisan, offset(SITES.town, 21, -29), SITES.town)],
  spells: [
    trade(S.alchemy, "Alchemy", "Lets you brew.", TRADES.alchemy),
    trade(S.smithing, "Smithing", "Lets you smelt and forge.", TRADES.smithing),
    trade(
      S.enchanting,
      "Enchanting",
      "Lets you take magic out of things, and put it into others.",
      TRADES.enchanting,
    ),
    recipe(S.brewTonic, "Brew Potion", "Makes a healing potion of 3 Tattlewort.", ITEMS.potion, [I.herb, 3]),
    recipe(S.smelt, "Smelt Pewter", "Makes a bar of 1 Pewter Ore.", I.bar, [I.ore, 1]),
    recipe(S.forgeKnife, "Forge Butter Knife", "Makes a dagger of 3 Pewter Bars.", I.forgedKnife, [I.bar, 3]),
    recipe(
      S.forgeBracers,
      "Forge Studded Bracers",
      "Makes bracers of 2 Pewter Bars and 1 Scraped Leather.",
      I.bracers,
      [I.bar, 2],
      [I.leather, 1],
    ),
    spell(S.studyBracers, "Study Plans", {
      says: "Teaches you to forge Studded Bracers.",
      is: [castIn(3)],
      does: [{ ...effect(E.LEARN_SPELL, SELF), triggerSpell: S.forgeBracers }],
    }),
    spell(S.disenchant, "Unpick Magic", {
      says: "Turns a forged item into Faint Glitter.",
      is: [ON_AN_ITEM],
      does: [effect(E.DISENCHANT, 0)],
    }),
    spell(S.enchantBracers, "Stiffen Bracers", {
      says: "Gives bracers 1 stamina, for 1 Faint Glitter.",
      is: [ON_AN_ITEM, needing([I.dust, 1]), {
        equippedItemClass: ItemClass.ARMOR,
        equippedItemSubclassMask: 0x1F,
        equippedItemInventoryTypeMask: 1 << InventoryType.WRISTS,
      }],
      does: [{ ...effect(E.ENCHANT_ITEM, 0), miscValue: STURDINESS }],
    }),
  ],
  abilities: [
    partOf(TRADES.alchemy, S.alchemy),
    partOf(TRADES.smithing, S.smithing),
    partOf(TRADES.enchanting, S.enchanting),
    knownFromTheStart(partOf(TRADES.alchemy, S.brewTonic, 35, 75)),
    knownFromTheStart(partOf(TRADES.smithing, S.smelt, 10, 30)),
    partOf(TRADES.smithing, S.forgeKnife, 30, 60),
    partOf(TRADES.smithing, S.forgeBracers, 45, 75),
    knownFromTheStart(partOf(TRADES.enchanting, S.disenchant, 20, 60)),
    knownFromTheStart(partOf(TRADES.enchanting, S.enchantBracers, 45, 75)),
  ],
  enchantments: [{
    id: STURDINESS,
    name: "+1 Stamina",
    effects: [{ type: ADDS_TO_A_STAT, amount: 1, argument: ItemStatType.STAMINA }],
    visual: 0,
    flags: 0,
  }],
  items: [
    item(I.bar, "Pewter Bar", 4, { stackSize: 20 }),
    item(I.dust, "Faint Glitter", 5, { stackSize: 20 }),
    weapon(I.forgedKnife, "Serious Butter Knife", 6, DAGGER, FINE),
    apparel(I.bracers, "Studded Bracers", 8, LEATHER, InventoryType.WRISTS, FINE),
    item(I.bracerPlans, "Plans: Studded Bracers", 10, {
      class: ItemClass.RECIPE,
      requiredSkill: TRADES.smithing,
      requiredSkillRank: 5,
      spells: [{
        spell: S.studyBracers,
        trigger: ItemSpellTrigger.ON_USE,
        charges: -1,
        cooldownMs: 0,
        category: 0,
        categoryCooldownMs: 0,
      }],
    }),
  ],
};

type Ingredient = readonly [item: number, count: number];

function trade(id: number, name: string, says: string, skill: number): Spell {
  return spell(id, name, { says, does: [effect(E.TRADE_SKILL, SELF), apprenticeship(skill)] });
}

function recipe(
  id: number,
  name: string,
  says: string,
  product: number,
  ...ingredients: Ingredient[]
): Spell {
  return spell(id, name, { says, is: [castIn(2), needing(...ingredients)], does: [making(product)] });
}

function needing(...ingredients: Ingredient[]): Trait {
  return { reagents: ingredients.map(([item, count]) => ({ item, count })) };
}
