/** What the dungeon's creatures drop, and its quest pays. */
import { InventoryType, ItemStatType, type ItemTemplate, Quality } from "../../content/items.ts";
import {
  apparel,
  AXE,
  CLOTH,
  GARMENT,
  type ItemTraits,
  junk,
  LEATHER,
  MACE,
  MAIL,
  prize,
  questItem,
  SHIELD,
  STAFF,
  weapon,
} from "../builders/items.ts";
import { MALTINGS_ITEMS as I } from "../ids/maltings.ts";

const { AGILITY, INTELLECT, SPIRIT, STAMINA, STRENGTH } = ItemStatType;
const ITEM_LEVEL = 15;

function rare(stat: number): ItemTraits {
  return { ...prize(stat, 5), quality: Quality.RARE };
}

export const MALTINGS_GOODS: readonly ItemTemplate[] = [
  junk(I.dregs, "Bottle of Dregs", 20),
  questItem(I.bell, "Closing Bell", "It has never been rung."),
  apparel(I.barrelLid, "Master Cooper's Lid", ITEM_LEVEL, SHIELD, InventoryType.SHIELD, rare(STAMINA)),
  weapon(I.adze, "Well-Worn Adze", ITEM_LEVEL, AXE, rare(STRENGTH)),
  apparel(I.apron, "Splintery Apron", ITEM_LEVEL, LEATHER, InventoryType.CHEST, rare(AGILITY)),
  weapon(I.paddle, "Mash Paddle", ITEM_LEVEL, STAFF, rare(INTELLECT)),
  apparel(I.waders, "Pickled Waders", ITEM_LEVEL, LEATHER, InventoryType.FEET, rare(AGILITY)),
  apparel(I.gloves, "Puckered Gloves", ITEM_LEVEL, CLOTH, InventoryType.HANDS, rare(SPIRIT)),
  weapon(I.cosh, "The Management's Decision", ITEM_LEVEL, MACE, rare(STAMINA)),
  apparel(I.waistcoat, "Reinforced Waistcoat", ITEM_LEVEL, MAIL, InventoryType.CHEST, rare(STRENGTH)),
  apparel(I.dressingGown, "Lock-In Dressing Gown", ITEM_LEVEL, CLOTH, InventoryType.ROBE, rare(INTELLECT)),
  apparel(I.signet, "Drayman's Signet", ITEM_LEVEL, GARMENT, InventoryType.FINGER, rare(STAMINA)),
  apparel(I.barTowel, "Ample Bar Towel", ITEM_LEVEL, CLOTH, InventoryType.CLOAK, rare(SPIRIT)),
];
