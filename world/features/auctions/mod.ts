/** Auctioneers. */
import { NpcFlag } from "../../../data/content/creatures.ts";
import { GossipService } from "../../../data/content/gossip.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import type { Guid } from "../../protocol/guid.ts";
import type { ClientMessage } from "../../protocol/message.ts";
import {
  AuctionAction,
  AuctionResult,
  CMSG_AUCTION_LIST_BIDDER_ITEMS,
  CMSG_AUCTION_LIST_ITEMS,
  CMSG_AUCTION_LIST_OWNER_ITEMS,
  CMSG_AUCTION_PLACE_BID,
  CMSG_AUCTION_REMOVE_ITEM,
  CMSG_AUCTION_SELL_ITEM,
  MSG_AUCTION_HELLO_CLIENT,
  MSG_AUCTION_HELLO_SERVER,
  SMSG_AUCTION_BIDDER_LIST_RESULT,
  SMSG_AUCTION_COMMAND_RESULT,
  SMSG_AUCTION_LIST_RESULT,
  SMSG_AUCTION_OWNER_LIST_RESULT,
} from "../../protocol/messages/auctions.ts";
import { GossipIcon } from "../../protocol/messages/quests.ts";
import { findNpc } from "../creatures/api.ts";
import { menuOpening } from "../gossip/api.ts";
import { auctionBot } from "./bot.ts";
import { bid, cancel, refused, sell, type Verdict } from "./dealing.ts";
import { bidderOf, houseOf, LOTS, marketOf, sellerOf } from "./lots.ts";
import { pageOf, prepareSearches, search } from "./search.ts";
import { closingRounds } from "./settling.ts";

/** A player's searches take turns, so that a flood of them cannot stall a tick. Of several that wait, the last counts. */
export const BETWEEN_SEARCHES_MS = 100;

const searching = new Component<{ nextAt: number; timer?: Timer }>(() => ({ nextAt: 0 }));

type AtAuctioneer = { readonly auctioneer: Guid };

export function auctions(world: World): void {
  const lots = world.records.of(LOTS);
  prepareSearches(world);
  closingRounds(world);
  auctionBot(world);

  const findHouse = (player: Player, guid: Guid): number | undefined => {
    const npc = findNpc(world, player, guid, NpcFlag.AUCTIONEER);
    return npc && houseOf(world, npc);
  };
  const inHouse = <T extends AtAuctioneer>(
    message: ClientMessage<T>,
    handler: (player: Player, house: number, body: T) => void,
  ): void =>
    world.handle(message, "any", (player, body) => {
      const house = findHouse(player, body.auctioneer);
      if (house) handler(player, house, body);
    });
  const offer = <T extends AtAuctioneer>(
    message: ClientMessage<T>,
    action: number,
    deed: (world: World, player: Player, house: number, body: T) => Verdict,
  ): void =>
    world.handle(message, "any", (player, body) => {
      const house = findHouse(player, body.auctioneer);
      const verdict = house && world.saving.isWorking
        ? deed(world, player, house, body)
        : refused(AuctionResult.INTERNAL_ERROR);
      if (verdict.result === AuctionResult.OK) world.saving.commit(player);
      world.send(player, SMSG_AUCTION_COMMAND_RESULT, { ...verdict, action });
    });

  world.on(menuOpening, ({ player, npc, options }) => {
    if (!npc.fields.hasFlag(UnitField.NPC_FLAGS, NpcFlag.AUCTIONEER)) return;
    options.push({
      service: GossipService.AUCTIONEER,
      icon: GossipIcon.AUCTIONEER,
      text: "Show me what is up for auction.",
      choose: () =>
        world.send(player, MSG_AUCTION_HELLO_SERVER, { auctioneer: npc.guid, house: houseOf(world, npc) }),
    });
  });
  inHouse(
    MSG_AUCTION_HELLO_CLIENT,
    (player, house, { auctioneer }) => world.send(player, MSG_AUCTION_HELLO_SERVER, { auctioneer, house }),
  );
  offer(CMSG_AUCTION_SELL_ITEM, AuctionAction.SELL, sell);
  offer(CMSG_AUCTION_PLACE_BID, AuctionAction.BID, bid);
  offer(CMSG_AUCTION_REMOVE_ITEM, AuctionAction.CANCEL, cancel);

  inHouse(
    CMSG_AUCTION_LIST_ITEMS,
    (player, house, wanted) =>
      inTurn(
        world,
        player,
        () => world.send(player, SMSG_AUCTION_LIST_RESULT, search(world, player, marketOf(house), wanted)),
      ),
  );
  inHouse(CMSG_AUCTION_LIST_OWNER_ITEMS, (player, house, { offset }) => {
    const own = lots.withKey(sellerOf, player.session.character.id);
    world.send(player, SMSG_AUCTION_OWNER_LIST_RESULT, pageOf(world, marketOf(house), own, offset));
  });
  inHouse(CMSG_AUCTION_LIST_BIDDER_ITEMS, (player, house, { offset, outbidOn }) => {
    const watched = new Set([
      ...outbidOn.flatMap((id) => lots.get(id) ?? []),
      ...lots.withKey(bidderOf, player.session.character.id),
    ]);
    world.send(player, SMSG_AUCTION_BIDDER_LIST_RESULT, pageOf(world, marketOf(house), [...watched], offset));
  });
}

function inTurn(world: World, player: Player, run: () => void): void {
  const state = searching.of(player);
  state.timer?.cancel();
  if (world.now < state.nextAt) {
    state.timer = world.after(state.nextAt - world.now, player, () => inTurn(world, player, run));
    return;
  }
  state.nextAt = world.now + BETWEEN_SEARCHES_MS;
  run();
}
