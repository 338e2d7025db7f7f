import type { Content } from "../../../data/content/content.ts";
import { ITEM_TRAIT_COLUMNS, type ItemTemplate, RESISTANCE_COLUMNS } from "../../../data/content/items.ts";
import type { LootRow } from "../../../data/content/loot.ts";
import { flattened, keyed, numbered, type Row, type Tables, traitCells } from "./cells.ts";

export function itemTables(content: Content): Tables {
  return {
    item_template: [...content.items.values()].map(itemRow),
    page_text: keyed(content.pages, (entry, { text, next }) => ({ entry, text, next_page: next })),
    creature_loot_template: flattened(content.creatureLoot, lootRow),
    gameobject_loot_template: flattened(content.gameObjectLoot, lootRow),
    pickpocketing_loot_template: flattened(content.pocketLoot, lootRow),
    item_loot_template: flattened(content.itemLoot, lootRow),
    reference_loot_template: flattened(content.referenceLoot, lootRow),
  };
}

export function lootRow(entry: number, loot: LootRow): Row {
  return {
    entry,
    item: loot.item,
    ChanceOrQuestChance: loot.isQuestOnly ? -loot.chance : loot.chance,
    groupid: loot.group ?? 0,
    mincountOrRef: loot.reference ? -loot.reference : loot.count[0],
    maxcount: loot.count[1],
    condition_id: loot.condition ?? 0,
  };
}

function itemRow(item: ItemTemplate): Row {
  return {
    entry: item.entry,
    class: item.class,
    subclass: item.subclass,
    name: item.name,
    displayid: item.displayId,
    Quality: item.quality,
    Flags: item.flags,
    BuyCount: item.buyCount,
    BuyPrice: item.buyPrice,
    SellPrice: item.sellPrice,
    InventoryType: item.inventoryType,
    AllowableClass: item.allowedClasses,
    AllowableRace: item.allowedRaces,
    ItemLevel: item.itemLevel,
    RequiredLevel: item.requiredLevel,
    maxcount: item.maxCount,
    stackable: item.stackSize,
    ContainerSlots: item.containerSlots,
    ...numbered(10, (index, n) => {
      const { type = 0, value = 0 } = item.stats[index] ?? {};
      return { [`stat_type${n}`]: type, [`stat_value${n}`]: value };
    }),
    ...numbered(5, (index, n) => {
      const { min = 0, max = 0, school = 0 } = item.damages[index] ?? {};
      return { [`dmg_min${n}`]: min, [`dmg_max${n}`]: max, [`dmg_type${n}`]: school };
    }),
    armor: item.armor,
    delay: item.attackTimeMs,
    ...numbered(5, (index, n) => {
      const { spell = 0, trigger = 0, charges = 0, cooldownMs = -1, category = 0, categoryCooldownMs = -1 } =
        item.spells[index] ?? {};
      return {
        [`spellid_${n}`]: spell,
        [`spelltrigger_${n}`]: trigger,
        [`spellcharges_${n}`]: charges,
        [`spellppmRate_${n}`]: item.spells[index]?.procsPerMinute ?? 0,
        [`spellcooldown_${n}`]: cooldownMs,
        [`spellcategory_${n}`]: category,
        [`spellcategorycooldown_${n}`]: categoryCooldownMs,
      };
    }),
    bonding: item.bonding,
    description: item.description,
    Material: item.material,
    sheath: item.sheath,
    block: item.block,
    MaxDurability: item.maxDurability,
    ...numbered(6, (index) => ({ [RESISTANCE_COLUMNS[index]]: item.resistances?.[index] ?? 0 })),
    ...traitCells(item, ITEM_TRAIT_COLUMNS),
  };
}
