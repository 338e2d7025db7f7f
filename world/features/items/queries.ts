import { ITEM_TRAIT_COLUMNS } from "../../../data/content/items.ts";
import type { World } from "../../kernel/world.ts";
import {
  CMSG_ITEM_NAME_QUERY,
  CMSG_ITEM_QUERY_SINGLE,
  SMSG_ITEM_NAME_QUERY_RESPONSE,
  SMSG_ITEM_QUERY_SINGLE_RESPONSE,
  UNKNOWN_ENTRY_BIT,
} from "../../protocol/messages/queries.ts";

const NO_TRAITS = Object.fromEntries(Object.keys(ITEM_TRAIT_COLUMNS).map((trait) => [trait, 0])) as Record<
  keyof typeof ITEM_TRAIT_COLUMNS,
  number
>;

export function itemQueries(world: World): void {
  world.handle(CMSG_ITEM_QUERY_SINGLE, "any", (player, { entry }) => {
    const template = world.content.items.get(entry);
    world.send(
      player,
      SMSG_ITEM_QUERY_SINGLE_RESPONSE,
      template
        ? { entry, item: { ...NO_TRAITS, ...template, resistances: template.resistances ?? [] } }
        : { entry: entry | UNKNOWN_ENTRY_BIT },
    );
  });
  world.handle(CMSG_ITEM_NAME_QUERY, "any", (player, { entry }) => {
    const template = world.content.items.get(entry);
    if (template) world.send(player, SMSG_ITEM_NAME_QUERY_RESPONSE, template);
  });
}
