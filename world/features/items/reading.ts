/** Letters and books. */
import type { Page } from "../../../data/content/items.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import {
  CMSG_PAGE_TEXT_QUERY,
  CMSG_READ_ITEM,
  SMSG_PAGE_TEXT_QUERY_RESPONSE,
  SMSG_READ_ITEM_FAILED,
  SMSG_READ_ITEM_OK,
} from "../../protocol/messages/items.ts";
import { positionOf } from "../../rules/inventory/positions.ts";
import { itemGuid, itemsOf, ownedAt, templateOfItem } from "../../rules/inventory/state.ts";
import { reportRefusal } from "../../rules/inventory/transfer.ts";
import { checkUse } from "../../rules/inventory/wearing.ts";

/** Bounds the answer where pages lead round in a ring. */
const MAX_PAGES = 100;
const MISSING_PAGE: Page = { text: "This page is missing.", next: 0 };

export function reading(world: World): void {
  world.handle(CMSG_READ_ITEM, "any", (player, { from }) => {
    const item = ownedAt(itemsOf.of(player), positionOf(from)),
      template = item && templateOfItem(world, item);
    if (!template?.pageText) return reportRefusal(world, player, InventoryResult.ITEM_NOT_FOUND);
    const refusal = isAlive(player) ? checkUse(world, player, template) : InventoryResult.YOU_ARE_DEAD;
    reportRefusal(world, player, refusal, { first: item });
    world.send(player, refusal ? SMSG_READ_ITEM_FAILED : SMSG_READ_ITEM_OK, { guid: itemGuid(item) });
  });
  world.handle(CMSG_PAGE_TEXT_QUERY, "any", (player, { page }) => {
    for (let sent = 0; page !== 0 && sent < MAX_PAGES; sent++) {
      const { text, next } = world.content.pages.get(page) ?? MISSING_PAGE;
      world.send(player, SMSG_PAGE_TEXT_QUERY_RESPONSE, { page, text, next });
      page = next;
    }
  });
}
