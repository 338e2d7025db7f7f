/** What a client does at random, from what it has been told so far. None of it waits for an answer. */
import { Random } from "../../../lib/random.ts";
import { DynamicFlag } from "../../../world/protocol/codes/units.ts";
import { ObjectType, UnitField } from "../../../world/protocol/fields.ts";
import { NO_GUID } from "../../../world/protocol/guid.ts";
import type { BodyOf } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { own, type Stack, stacksOf } from "../belongings.ts";
import { AUCTIONEER, EVERY_LOT, MAILBOX, WARES } from "../market.ts";
import { WireClient } from "../wire_client.ts";
import { isConfirmation } from "./books.ts";

export interface Dealer {
  readonly client: WireClient;
  letters: BodyOf<typeof m.SMSG_MAIL_LIST_RESULT>["letters"];
  lots: BodyOf<typeof m.SMSG_AUCTION_LIST_RESULT>["lots"];
  rolls: BodyOf<typeof m.SMSG_LOOT_START_ROLL>[];
  isTrading: boolean;
}

type Deed = (dealer: Dealer, other: WireClient, random: Random) => void;

const at = { mailbox: MAILBOX, auctioneer: AUCTIONEER };

export function newDealer(client: WireClient): Dealer {
  return { client, letters: [], lots: [], rolls: [], isTrading: false };
}

/** Empties its inbox, and tallies what was done. */
export function listen(dealer: Dealer, note: (what: string) => void): void {
  const { client } = dealer;
  dealer.letters = client.takeAll(m.SMSG_MAIL_LIST_RESULT).at(-1)?.letters ?? dealer.letters;
  dealer.lots = client.takeAll(m.SMSG_AUCTION_LIST_RESULT).at(-1)?.lots ?? dealer.lots;
  dealer.rolls.push(...client.takeAll(m.SMSG_LOOT_START_ROLL));
  if (client.takeAll(m.SMSG_GROUP_INVITE).length > 0) client.send(m.CMSG_GROUP_ACCEPT, {});
  for (const { winner } of client.takeAll(m.SMSG_LOOT_ROLL_WON)) {
    if (winner === client.guid) note("rolls won");
  }
  for (const { status } of client.takeAll(m.SMSG_TRADE_STATUS)) {
    if (status === m.TradeStatus.PROPOSED) client.send(m.CMSG_BEGIN_TRADE, {});
    if (status === m.TradeStatus.COMPLETE) note("sides of trades");
    dealer.isTrading = [m.TradeStatus.OPEN, m.TradeStatus.ACCEPTED, m.TradeStatus.UNACCEPTED].some((each) =>
      each === status
    );
  }
  for (const { message, body } of client.inbox.splice(0)) {
    if (isConfirmation(message, body)) {
      note(message === m.SMSG_SEND_MAIL_RESULT ? "mail confirmed" : "auctions confirmed");
    }
  }
}

function anyWare(client: WireClient, random: Random): Stack | undefined {
  const wares = stacksOf(client).filter(({ entry }) => Object.values<number>(WARES).includes(entry));
  return wares.length > 0 ? random.pick(wares) : undefined;
}

const TRADING: readonly Deed[] = [
  ({ client }, _, random) => {
    const from = anyWare(client, random);
    if (from && !from.isBound) client.send(m.CMSG_SET_TRADE_ITEM, { tradeSlot: random.int(0, 6), from });
  },
  ({ client }, _, random) => client.send(m.CMSG_SET_TRADE_GOLD, { money: random.int(0, 500) }),
  ({ client }) => client.send(m.CMSG_ACCEPT_TRADE, {}),
  ({ client }) => client.send(m.CMSG_ACCEPT_TRADE, {}),
  ({ client }) => client.send(m.CMSG_ACCEPT_TRADE, {}),
];

const OTHERS: readonly Deed[] = [
  ({ client }, { guid }) => client.send(m.CMSG_INITIATE_TRADE, { guid }),
  ({ client }, _, random) => {
    const from = anyWare(client, random);
    if (from) client.send(m.CMSG_SPLIT_ITEM, { from, to: own(random.int(23, 38)), count: random.int(1, 9) });
  },

  ({ client }, { name }, random) => {
    const price = random.pick([{ money: random.int(0, 500), cashOnDelivery: 0 }, {
      money: 0,
      cashOnDelivery: random.int(0, 500),
    }]);
    const item = random.chance(70) ? anyWare(client, random)?.guid ?? NO_GUID : NO_GUID;
    client.send(m.CMSG_SEND_MAIL, { ...at, ...price, to: name, subject: "Yours", body: "", item });
  },
  ({ client }) => client.send(m.CMSG_GET_MAIL_LIST, at),
  ...Array<Deed>(4).fill(({ client, letters }, _, random) => {
    if (letters.length === 0) return;
    const { id, entry, money } = random.pick(letters),
      taking = entry ? m.CMSG_MAIL_TAKE_ITEM : m.CMSG_MAIL_TAKE_MONEY;
    const wish = random.chance(10) ? m.CMSG_MAIL_RETURN_TO_SENDER : taking;
    client.send(entry || money ? wish : m.CMSG_MAIL_DELETE, { ...at, id });
  }),

  ({ client }, _, random) => {
    const terms = {
      startBid: random.int(1, 200),
      buyout: random.pick([0, 200, 900]),
      minutes: random.pick(m.AUCTION_MINUTES),
    };
    client.send(m.CMSG_AUCTION_SELL_ITEM, {
      ...at,
      ...terms,
      item: anyWare(client, random)?.guid ?? NO_GUID,
    });
  },
  ({ client }) => client.send(m.CMSG_AUCTION_LIST_ITEMS, EVERY_LOT),
  ...Array<Deed>(2).fill(({ client, lots }, _, random) => {
    if (lots.length === 0) return;
    const { id, seller, bid, buyout } = random.pick(lots);
    if (seller === client.guid) client.send(m.CMSG_AUCTION_REMOVE_ITEM, { ...at, id });
    else {client.send(m.CMSG_AUCTION_PLACE_BID, {
        ...at,
        id,
        bid: random.pick([bid + random.int(0, 300), buyout]),
      });}
  }),

  ({ client }, { name }, random) => {
    if (random.chance(5)) client.send(m.CMSG_GROUP_DISBAND, {});
    else if (random.chance(70)) client.send(m.CMSG_GROUP_INVITE, { name });
    else {client.send(m.CMSG_LOOT_METHOD, {
        method: random.pick([0, 1, 3, 3, 4]),
        master: NO_GUID,
        threshold: 2,
      });}
  },
  ({ client }) => {
    const corpse = client.objects.values().find(({ type, words }) =>
      type === ObjectType.CREATURE && words[UnitField.DYNAMIC_FLAGS] & DynamicFlag.LOOTABLE
    );
    client.send(m.CMSG_LOOT, { guid: corpse?.guid ?? NO_GUID });
    client.send(m.CMSG_AUTOSTORE_LOOT_ITEM, { slot: 0 });
    client.send(m.CMSG_LOOT_RELEASE, { guid: corpse?.guid ?? NO_GUID });
  },
];

export function doSomething(dealer: Dealer, other: WireClient, random: Random): void {
  const roll = dealer.rolls.shift();
  if (roll) dealer.client.send(m.CMSG_LOOT_ROLL, { ...roll, vote: random.int(0, 2) });
  else random.pick(dealer.isTrading && random.chance(60) ? TRADING : OTHERS)(dealer, other, random);
}
