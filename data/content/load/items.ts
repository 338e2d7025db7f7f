/** Items, and the loot tables that hold them. */
import type { Content } from "../content.ts";
import { ITEM_TRAIT_COLUMNS, type ItemTemplate, RESISTANCE_COLUMNS } from "../items.ts";
import type { LootRow } from "../loot.ts";
import type { Range } from "../spawns.ts";
import { series, type Source } from "./source.ts";

const ONE: Range = [1, 1];

export function loadItems(source: Source): Promise<Map<number, ItemTemplate>> {
  return source.byKey("item_template", "entry", (row) => ({
    entry: row.number("entry"),
    name: row.text("name"),
    description: row.text("description"),
    class: row.number("class"),
    subclass: row.number("subclass"),
    displayId: row.number("displayid"),
    quality: row.number("Quality"),
    flags: row.number("Flags"),
    buyCount: row.number("BuyCount") || 1,
    buyPrice: row.number("BuyPrice"),
    sellPrice: row.number("SellPrice"),
    inventoryType: row.number("InventoryType"),
    allowedClasses: row.number("AllowableClass"),
    allowedRaces: row.number("AllowableRace"),
    itemLevel: row.number("ItemLevel"),
    requiredLevel: row.number("RequiredLevel"),
    maxCount: row.number("maxcount"),
    stackSize: row.number("stackable") || 1,
    containerSlots: row.number("ContainerSlots"),
    stats: series(
      10,
      (n) =>
        row.number(`stat_value${n}`) !== 0 &&
        { type: row.number(`stat_type${n}`), value: row.number(`stat_value${n}`) },
    ),
    damages: series(
      5,
      (n) =>
        row.number(`dmg_max${n}`) > 0 &&
        {
          min: row.number(`dmg_min${n}`),
          max: row.number(`dmg_max${n}`),
          school: row.number(`dmg_type${n}`),
        },
    ),
    attackTimeMs: row.number("delay"),
    armor: row.number("armor"),
    block: row.number("block"),
    spells: series(5, (n) =>
      row.number(`spellid_${n}`) > 0 && {
        spell: row.number(`spellid_${n}`),
        trigger: row.number(`spelltrigger_${n}`),
        charges: row.number(`spellcharges_${n}`),
        cooldownMs: row.number(`spellcooldown_${n}`),
        category: row.number(`spellcategory_${n}`),
        categoryCooldownMs: row.number(`spellcategorycooldown_${n}`),
        procsPerMinute: row.number(`spellppmRate_${n}`) || undefined,
      }),
    bonding: row.number("bonding"),
    material: row.number("Material"),
    sheath: row.number("sheath"),
    maxDurability: row.number("MaxDurability"),
    resistances: RESISTANCE_COLUMNS.some((column) => row.number(column))
      ? RESISTANCE_COLUMNS.map((column) => row.number(column))
      : undefined,
    ...row.stated(ITEM_TRAIT_COLUMNS),
  }));
}

export async function loadItemDetails(
  source: Source,
  items: ReadonlyMap<number, unknown>,
): Promise<Pick<Content, "itemLoot" | "randomPropertyChances" | "pages">> {
  return {
    itemLoot: await loadLoot(source, "item_loot_template", items),
    randomPropertyChances: await source.grouped(
      "item_enchantment_template",
      "entry",
      (row) => ({ property: row.number("ench"), chance: row.number("chance") }),
    ),
    pages: await source.byKey(
      "page_text",
      "entry",
      (row) => ({ text: row.text("text"), next: row.number("next_page") }),
    ),
  };
}

export function loadLoot(
  source: Source,
  table: string,
  items: ReadonlyMap<number, unknown>,
): Promise<Map<number, LootRow[]>> {
  return source.grouped(table, "entry", (row) => {
    const item = row.number("item"), chance = row.number("ChanceOrQuestChance");
    const least = row.number("mincountOrRef"),
      most = Math.max(1, least, row.number("maxcount")),
      isReference = least < 0;
    if (!isReference && !items.has(item)) return source.leaveOut("loot without a template");
    return {
      item,
      chance: Math.abs(chance),
      isQuestOnly: chance < 0,
      count: most === 1 ? ONE : [isReference ? most : Math.max(1, least), most],
      group: row.number("groupid") || undefined,
      reference: isReference ? -least : undefined,
      condition: row.number("condition_id") || undefined,
    };
  });
}
