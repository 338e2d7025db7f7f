/** Names and templates, which a client asks for as it meets them. */
import {
  bool8,
  cString,
  f32,
  i32,
  padding,
  repeated,
  struct,
  trailing,
  u32,
  unused,
  type ValueOf,
} from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

/** Set in the entry of an answer that has nothing to tell. */
export const UNKNOWN_ENTRY_BIT = 0x8000_0000;

const otherNames = unused(repeated(3, cString, ""), []);

export const CMSG_NAME_QUERY = fromClient("CMSG_NAME_QUERY", { guid });
export const SMSG_NAME_QUERY_RESPONSE = fromServer("SMSG_NAME_QUERY_RESPONSE", {
  guid,
  name: cString,
  realm: cString,
  race: u32,
  gender: u32,
  class: u32,
});

export const CMSG_CREATURE_QUERY = fromClient("CMSG_CREATURE_QUERY", { entry: u32, guid });
export const SMSG_CREATURE_QUERY_RESPONSE = fromServer("SMSG_CREATURE_QUERY_RESPONSE", {
  entry: u32,
  creature: trailing(struct({
    name: cString,
    otherNames,
    subName: cString,
    typeFlags: u32,
    type: u32,
    family: u32,
    rank: u32,
    unknown: padding(4),
    petSpellData: u32,
    displayId: u32,
    isCivilian: bool8,
    isRacialLeader: bool8,
  })),
});

export const CMSG_GAMEOBJECT_QUERY = fromClient("CMSG_GAMEOBJECT_QUERY", { entry: u32, guid });
export const SMSG_GAMEOBJECT_QUERY_RESPONSE = fromServer("SMSG_GAMEOBJECT_QUERY_RESPONSE", {
  entry: u32,
  gameObject: trailing(
    struct({
      type: u32,
      displayId: u32,
      name: cString,
      otherNames,
      iconName: cString,
      data: repeated(24, u32, 0),
    }),
  ),
});

const itemSpell = struct({
  spell: u32,
  trigger: u32,
  charges: i32,
  cooldownMs: i32,
  category: u32,
  categoryCooldownMs: i32,
});
const NO_SPELL = { spell: 0, trigger: 0, charges: 0, cooldownMs: -1, category: 0, categoryCooldownMs: -1 };

const itemDescription = struct({
  class: u32,
  subclass: u32,
  name: cString,
  otherNames,
  displayId: u32,
  quality: u32,
  flags: u32,
  buyPrice: u32,
  sellPrice: u32,
  inventoryType: u32,
  allowedClasses: i32,
  allowedRaces: i32,
  itemLevel: u32,
  requiredLevel: u32,
  requiredSkill: u32,
  requiredSkillRank: u32,
  requiredSpell: u32,
  requiredHonorRank: u32,
  requiredCityRank: u32,
  requiredFaction: u32,
  requiredFactionRank: u32,
  maxCount: u32,
  stackSize: u32,
  containerSlots: u32,
  stats: repeated(10, struct({ type: u32, value: i32 }), { type: 0, value: 0 }),
  damages: repeated(5, struct({ min: f32, max: f32, school: u32 }), { min: 0, max: 0, school: 0 }),
  armor: i32,
  /** Holy to arcane. */
  resistances: repeated(6, i32, 0),
  attackTimeMs: u32,
  ammoType: u32,
  rangeModifier: f32,
  spells: repeated(5, itemSpell, NO_SPELL),
  bonding: u32,
  description: cString,
  pageText: u32,
  language: u32,
  pageMaterial: u32,
  startsQuest: u32,
  lock: u32,
  material: i32,
  sheath: u32,
  randomProperty: u32,
  block: u32,
  itemSet: u32,
  maxDurability: u32,
  area: u32,
  map: u32,
  bagFamily: u32,
});
export type ItemDescription = ValueOf<typeof itemDescription>;

export const CMSG_ITEM_QUERY_SINGLE = fromClient("CMSG_ITEM_QUERY_SINGLE", { entry: u32, guid });
export const SMSG_ITEM_QUERY_SINGLE_RESPONSE = fromServer("SMSG_ITEM_QUERY_SINGLE_RESPONSE", {
  entry: u32,
  item: trailing(itemDescription),
});
export const CMSG_ITEM_NAME_QUERY = fromClient("CMSG_ITEM_NAME_QUERY", { entry: u32, guid });
export const SMSG_ITEM_NAME_QUERY_RESPONSE = fromServer("SMSG_ITEM_NAME_QUERY_RESPONSE", {
  entry: u32,
  name: cString,
  inventoryType: trailing(u32),
});
