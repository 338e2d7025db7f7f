/** The trade window. As in the game, it opens by itself when someone asks. */
import { InventoryResult } from "../../../world/protocol/codes/inventory_result.ts";
import type { Guid } from "../../../world/protocol/guid.ts";
import type { ClientMessage } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { ActionName } from "../../contract/actions.ts";
import type { TradeOffer } from "../../contract/view.ts";
import { type Actions, Game } from "../game.ts";
import { reasonFor, verdict } from "../reasons.ts";
import { itemAt } from "../view/inventory.ts";
import { type ListedItem, listedItem, ownItem } from "../view/particulars.ts";

/** Our own items are known by their guids, since they stay in the bags and can change there. */
interface Offer<Item> {
  readonly items: Map<number, Item>;
  money: number;
  spellId?: number;
  accepted: boolean;
}

const S = m.TradeStatus;
const WHILE_OPEN: readonly number[] = [S.PROPOSED, S.OPEN, S.ACCEPTED, S.UNACCEPTED];

export function trade(game: Game): Actions<Extract<ActionName, `trade_${string}`>> {
  let partnerGuid = "", table: { ours: Offer<Guid>; theirs: Offer<ListedItem> } | undefined;
  const blank = <Item>(): Offer<Item> => ({ items: new Map(), money: 0, accepted: false });
  game.selfDetails.push(() => ({
    trade: table && { partnerGuid, ours: ourOffer(game, table.ours), theirs: theirOffer(game, table.theirs) },
  }));

  game.track(m.SMSG_TRADE_STATUS, ({ status, proposer }) => {
    if (!WHILE_OPEN.includes(status)) table = undefined;
    else if (status === S.OPEN) table = { ours: blank(), theirs: blank() };
    else if (status === S.PROPOSED) {
      partnerGuid = String(proposer);
      game.send(m.CMSG_BEGIN_TRADE, {});
    } else if (table) {
      table.theirs.accepted = status === S.ACCEPTED;
      table.ours.accepted &&= status === S.ACCEPTED;
    }
  });
  game.track(m.SMSG_TRADE_STATUS_EXTENDED, ({ isTheirs, money, spell, slots }) => {
    const items = new Map(slots.filter(({ entry }) => entry).map((slot) => [slot.tradeSlot, slot]));
    const terms = { money, spellId: spell || undefined, accepted: false };
    if (table && isTheirs) table.theirs = { items, ...terms };
    else if (table) table.ours = { items: table.ours.items, ...terms };
  });
  game.relay("SMSG_TRADE_STATUS", ({ status, failure }) => ({
    ...verdict(S, status),
    cause: failure && reasonFor(InventoryResult, failure.result),
    theirFault: failure?.isTheirs,
  }));

  /** A server does not repeat our own offer to us. */
  const offer = <T>(message: ClientMessage<T>, body: T, note: (ours: Offer<Guid>) => void): void => {
    game.send(message, body);
    if (table) note(table.ours);
    game.touchSelf();
  };
  return {
    trade_open({ guid }): void {
      if (!table) partnerGuid = guid;
      game.send(m.CMSG_INITIATE_TRADE, { guid: BigInt(guid) });
    },
    trade_set_item: ({ tradeSlot, bag, slot }) =>
      offer(m.CMSG_SET_TRADE_ITEM, { tradeSlot, from: { bag, slot } }, ({ items }) => {
        const item = itemAt(game, bag, slot);
        if (item) items.set(tradeSlot, item.guid);
      }),
    trade_clear_item: (body) =>
      offer(m.CMSG_CLEAR_TRADE_ITEM, body, ({ items }) => items.delete(body.tradeSlot)),
    trade_set_money: (body) => offer(m.CMSG_SET_TRADE_GOLD, body, (ours) => ours.money = body.money),
    trade_accept: () => offer(m.CMSG_ACCEPT_TRADE, {}, (ours) => ours.accepted = true),
    trade_enchant: ({ spellId }) =>
      game.send(m.CMSG_CAST_SPELL, {
        spell: spellId,
        targets: { flags: m.TargetFlag.TRADE_ITEM, item: BigInt(m.ENCHANTING_SLOT) },
      }),
    trade_cancel: () => game.send(m.CMSG_CANCEL_TRADE, {}),
  };
}

function ourOffer(game: Game, offer: Offer<Guid>): TradeOffer {
  const items = [...offer.items].flatMap(([tradeSlot, guid]) => {
    const item = game.objects.get(guid);
    return item ? { tradeSlot, guid: String(guid), ...ownItem(game, item) } : [];
  });
  return { ...offer, items };
}

function theirOffer(game: Game, offer: Offer<ListedItem>): TradeOffer {
  const items = [...offer.items].map(([tradeSlot, item]) => ({ tradeSlot, ...listedItem(game, item) }));
  return { ...offer, items };
}
