/** The trade window. As in the game, it opens by itself when someone asks. */
import { InventoryResult } from "../../../world/protocol/codes/inventory_result.ts";
import { ItemField } from "../../../world/protocol/fields.ts";
import type { ClientMessage } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { ActionName } from "../../contract/actions.ts";
import type { TradeOffer } from "../../contract/view.ts";
import { type Actions, Game } from "../game.ts";
import { reasonFor, verdict } from "../reasons.ts";
import { itemAt } from "../view/inventory.ts";

interface Offer {
  readonly items: Map<number, { entry: number; count: number }>;
  money: number;
  spellId?: number;
  accepted: boolean;
}

const S = m.TradeStatus;
const WHILE_OPEN: readonly number[] = [S.PROPOSED, S.OPEN, S.ACCEPTED, S.UNACCEPTED];

export function trade(game: Game): Actions<Extract<ActionName, `trade_${string}`>> {
  let partnerGuid = "", table: { ours: Offer; theirs: Offer } | undefined;
  const blank = (): Offer => ({ items: new Map(), money: 0, accepted: false });
  const shown = (offer: Offer): TradeOffer => ({
    ...offer,
    items: [...offer.items].map(([tradeSlot, item]) => ({ tradeSlot, ...game.templates.stack(item) })),
  });
  game.selfDetails.push(() => ({
    trade: table && { partnerGuid, ours: shown(table.ours), theirs: shown(table.theirs) },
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
    if (table) {
      table[isTheirs ? "theirs" : "ours"] = { items, money, spellId: spell || undefined, accepted: false };
    }
  });
  game.relay("SMSG_TRADE_STATUS", ({ status, failure }) => ({
    ...verdict(S, status),
    cause: failure && reasonFor(InventoryResult, failure.result),
    theirFault: failure?.isTheirs,
  }));

  /** A server does not repeat our own offer to us. */
  const offer = <T>(message: ClientMessage<T>, body: T, note: (ours: Offer) => void): void => {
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
        if (item) items.set(tradeSlot, { entry: item.entry, count: item.fields[ItemField.STACK_COUNT] });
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
