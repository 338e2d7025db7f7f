/** Wearing, moving, using and destroying items. */
import { InventoryResult } from "../../../world/protocol/codes/inventory_result.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { BACKPACK, BACKPACK_SLOTS } from "../../contract/constants.ts";
import { Refusal } from "../../contract/errors.ts";
import type { Actions, Game } from "../game.ts";
import type { Mover } from "../movement/mover.ts";
import { verdict } from "../reasons.ts";
import { inventoryOf, itemAt } from "../view/inventory.ts";
import type { SeenObject } from "../view/seen_object.ts";
import { useSpellIndex } from "../view/templates.ts";
import { optionalGuid } from "../view/values.ts";
import { aimAt } from "./spells.ts";

type Names = `${"equip" | "unequip" | "use" | "move" | "split" | "destroy"}_item`;

export function inventory(game: Game, mover: Mover): Actions<Names> {
  game.viewParts.push(() => ({ inventory: inventoryOf(game) }));
  relayReceipts(game);

  function occupied({ bag, slot }: m.ItemPosition): m.ItemPosition {
    demandItem(game, { bag, slot });
    return { bag, slot };
  }
  return {
    equip_item: (from) => game.send(m.CMSG_AUTOEQUIP_ITEM, { from: occupied(from) }),
    unequip_item: ({ slot }) => {
      game.send(m.CMSG_AUTOSTORE_BAG_ITEM, {
        from: occupied({ bag: BACKPACK, slot }),
        toBag: bagWithRoom(game, slot),
      });
    },
    use_item: ({ targetGuid, ...from }) => {
      const item = game.templates.items.get(demandItem(game, from).entry),
        spellIndex = item ? useSpellIndex(item) : -1;
      if (!item || spellIndex < 0) {
        throw new Refusal("item_not_usable", "This item has no use. Gear is worn with equip_item.");
      }
      game.send(m.CMSG_USE_ITEM, { from, spellIndex, targets: aimAt(mover, targetGuid) });
      return { spellId: item.spells[spellIndex].spell };
    },
    move_item: ({ toBag, toSlot, ...from }) =>
      game.send(m.CMSG_SWAP_ITEM, { from: occupied(from), to: { bag: toBag, slot: toSlot } }),
    split_item: ({ toBag, toSlot, count, ...from }) => {
      game.send(m.CMSG_SPLIT_ITEM, { from: occupied(from), to: { bag: toBag, slot: toSlot }, count });
    },
    destroy_item: ({ count, ...from }) => game.send(m.CMSG_DESTROYITEM, { from: occupied(from), count }),
  };
}

function relayReceipts(game: Game): void {
  game.relay("SMSG_ITEM_PUSH_RESULT", (push) => ({
    playerGuid: String(push.player),
    ...game.templates.stack(push),
    bagSlot: push.bag,
    itemSlot: push.slot === m.ADDED_TO_STACK ? -1 : push.slot,
    looted: !push.isFromNpc && !push.isCreated,
    created: push.isCreated,
  }));
  game.relay("SMSG_INVENTORY_CHANGE_FAILURE", ({ result, items, requiredLevel }) => ({
    ...verdict(InventoryResult, result),
    itemGuid: optionalGuid(items?.first),
    itemGuid2: optionalGuid(items?.second),
    requiredLevel,
  }));
}

function demandItem(game: Game, { bag, slot }: m.ItemPosition): SeenObject {
  const item = itemAt(game, bag, slot);
  if (item) return item;
  const hint = `Bag ${bag} holds nothing in slot ${slot}. The backpack is bag 255, slots 23 to 38.`;
  throw new Refusal("no_item_at_slot", hint, "slot");
}

/** With no room anywhere it is the backpack, and the server says that it is full. */
function bagWithRoom(game: Game, leavingSlot: number): number {
  const { items, bags } = inventoryOf(game);
  const backpack = { slot: BACKPACK, numSlots: BACKPACK_SLOTS };
  const hasRoom = ({ slot, numSlots }: typeof backpack): boolean =>
    slot !== leavingSlot && items.filter(({ bag }) => bag === slot).length < numSlots;
  return [backpack, ...bags].find(hasRoom)?.slot ?? BACKPACK;
}
