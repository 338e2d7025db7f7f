/** Bankers, and the bag slots that they sell. What is in the bank is part of the inventory. */
import { NpcFlag } from "../../../data/content/creatures.ts";
import { GossipService } from "../../../data/content/gossip.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import {
  BankSlotResult,
  CMSG_BANKER_ACTIVATE,
  CMSG_BUY_BANK_SLOT,
  SMSG_BUY_BANK_SLOT_RESULT,
  SMSG_SHOW_BANK,
} from "../../protocol/messages/items.ts";
import { GossipIcon } from "../../protocol/messages/quests.ts";
import { BANK_BAG_POSITIONS } from "../../rules/inventory/positions.ts";
import { bankBagSlotsOf, setBankBagSlots } from "../../rules/inventory/storage.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { findNpc } from "../creatures/api.ts";
import { menuOpening } from "../gossip/api.ts";

export function bank(world: World): void {
  world.on(menuOpening, ({ player, npc, options }) => {
    if (!npc.fields.hasFlag(UnitField.NPC_FLAGS, NpcFlag.BANKER)) return;
    options.push({
      service: GossipService.BANKER,
      icon: GossipIcon.BANKER,
      text: "Show me my bank box.",
      choose: () => world.send(player, SMSG_SHOW_BANK, { banker: npc.guid }),
    });
  });
  world.handle(CMSG_BANKER_ACTIVATE, "any", (player, { banker }) => {
    if (findNpc(world, player, banker, NpcFlag.BANKER)) world.send(player, SMSG_SHOW_BANK, { banker });
  });
  world.handle(CMSG_BUY_BANK_SLOT, "any", (player, { banker }) => {
    const result = findNpc(world, player, banker, NpcFlag.BANKER)
      ? buySlot(world, player)
      : BankSlotResult.NOT_A_BANKER;
    world.send(player, SMSG_BUY_BANK_SLOT_RESULT, { result });
  });
}

function buySlot(world: World, player: Player): number {
  const count = bankBagSlotsOf(player) + 1, price = world.content.bankBagPrices.get(count)?.price;
  if (price === undefined || count > BANK_BAG_POSITIONS.length) return BankSlotResult.TOO_MANY;
  if (transfer(world, player, (plan) => plan.pay(price))) return BankSlotResult.NOT_ENOUGH_MONEY;
  setBankBagSlots(player, count);
  return BankSlotResult.OK;
}
