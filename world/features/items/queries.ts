import type { World } from "../../kernel/world.ts";
import {
  CMSG_ITEM_NAME_QUERY,
  CMSG_ITEM_QUERY_SINGLE,
  SMSG_ITEM_NAME_QUERY_RESPONSE,
  SMSG_ITEM_QUERY_SINGLE_RESPONSE,
  UNKNOWN_ENTRY_BIT,
} from "../../protocol/messages/queries.ts";

/** What the wire has room for and the content has not. */
const UNUSED_TRAITS = {
  requiredSkill: 0,
  requiredSkillRank: 0,
  requiredSpell: 0,
  requiredHonorRank: 0,
  requiredCityRank: 0,
  requiredFaction: 0,
  requiredFactionRank: 0,
  resistances: [],
  ammoType: 0,
  rangeModifier: 0,
  pageText: 0,
  language: 0,
  pageMaterial: 0,
  startsQuest: 0,
  lock: 0,
  randomProperty: 0,
  itemSet: 0,
  area: 0,
  map: 0,
  bagFamily: 0,
} as const;

export function itemQueries(world: World): void {
  world.handle(CMSG_ITEM_QUERY_SINGLE, "any", (player, { entry }) => {
    const template = world.content.items.get(entry);
    world.send(
      player,
      SMSG_ITEM_QUERY_SINGLE_RESPONSE,
      template ? { entry, item: { ...UNUSED_TRAITS, ...template } } : { entry: entry | UNKNOWN_ENTRY_BIT },
    );
  });
  world.handle(CMSG_ITEM_NAME_QUERY, "any", (player, { entry }) => {
    const template = world.content.items.get(entry);
    if (template) world.send(player, SMSG_ITEM_NAME_QUERY_RESPONSE, template);
  });
}
