/** Letters and auctions. The world settles those whose time has run out meanwhile, as it starts. */
import { DAY_MS } from "../../../lib/time.ts";
import type { Saved } from "../../../world/kernel/parts.ts";
import { AuctionNews } from "../../../world/protocol/messages/auctions.ts";
import { MailFlag, SenderType } from "../../../world/protocol/messages/mail.ts";
import { LETTERS, LOTS, MARKETS } from "../../../world/saved_formats.ts";
import type { Row } from "../dump.ts";
import type { Move } from "../move.ts";
import type { Goods } from "./items.ts";

type Letter = Omit<Saved<typeof LETTERS>, "id" | "isDelayed">;

const SENDER_TYPES: readonly number[] = Object.values(SenderType);
const HOUSES = MARKETS.flatMap(({ houses }) => houses);
const REFUND_KEPT_MS = 30 * DAY_MS;

export function moveMail(move: Move, goods: Goods): void {
  for (const row of move.dump.rows("mail").sort((one, other) => one.number("id") - other.number("id"))) {
    const oldId = row.number("id"), isFromPlayer = row.number("messageType") === SenderType.PLAYER;
    if (
      !move.travellers.has(row.number("receiver")) && !(isFromPlayer && move.living(row.number("sender")))
    ) {
      move.leftBehind.add("Letters to a character that is gone, which cannot go back", oldId);
      continue;
    }
    const [item, ...further] = move.dump.where("mail_items", "mail_id", oldId)
      .flatMap((enclosed) => goods.claim(enclosed.number("item_guid"), `letter ${oldId}`) ?? []);
    const letter = letterOf(move, goods, row);
    post(move, { ...letter, item, money: row.number("money"), cashOnDelivery: item && row.number("cod") });
    // A letter of this client holds one item.
    for (const item of further) post(move, { ...letter, item });
    if (letter.template && !row.number("has_items")) {
      move.leftBehind.add("Whatever a creature would have enclosed as its letter was first opened", oldId);
    }
  }
}

function letterOf(move: Move, goods: Goods, row: Row): Letter {
  const type = row.number("messageType"),
    sender = row.number("sender"),
    body = goods.text(row.number("itemTextId"));
  return {
    to: move.characterIds.of(row.number("receiver")),
    from: SENDER_TYPES.includes(type)
      ? { type, id: type === SenderType.PLAYER ? move.characterIds.of(sender) : sender }
      : { type: SenderType.PLAYER, id: 0 },
    subject: row.text("subject"),
    body: body && type === SenderType.AUCTION_HOUSE ? renumberedInvoice(move, body) : body,
    template: row.number("mailTemplateId") || undefined,
    flags: row.number("checked"),
    arrivesAt: row.unixMs("deliver_time"),
    expiresAt: row.unixMs("expire_time"),
  };
}

/** It begins with the other party's id, in hex. */
function renumberedInvoice(move: Move, invoice: string): string {
  return invoice.replace(
    /^ *[\da-f]{1,7}(?=:)/,
    (id) => move.characterIds.of(parseInt(id, 16)).toString(16).padStart(id.length),
  );
}

function post(move: Move, letter: Letter): void {
  const id = move.counters.letter.next();
  move.record(LETTERS, id, { ...letter, id, isDelayed: letter.arrivesAt > move.now });
  move.counts.letters++;
}

export function moveAuctions(move: Move, goods: Goods): void {
  for (const row of move.dump.rows("auction")) {
    const oldId = row.number("id"), id = move.counters.lot.of(oldId) || move.counters.lot.next();
    const item = goods.claim(row.number("itemguid"), `auction ${oldId}`);
    // One of a house that does not exist is with the goblins, as in CMaNGOS.
    const house = HOUSES.includes(row.number("houseid")) ? row.number("houseid") : HOUSES.at(-1)!;
    const bid = row.number("lastbid"), bidder = move.characterIds.of(row.number("buyguid"));
    if (!item) {
      if (bid && bidder) refund(move, row, house, bidder);
      continue;
    }
    move.record(LOTS, id, {
      id,
      house,
      item,
      seller: move.characterIds.of(row.number("itemowner")),
      startBid: row.number("startbid"),
      buyout: row.number("buyoutprice"),
      deposit: row.number("deposit"),
      endsAt: row.unixMs("time"),
      highest: bid ? { bidder, bid } : undefined,
    });
    move.counts.auctions++;
  }
}

function refund(move: Move, row: Row, house: number, to: number): void {
  post(move, {
    to,
    from: { type: SenderType.AUCTION_HOUSE, id: house },
    subject: [
      row.number("item_template"),
      row.number("item_randompropertyid"),
      AuctionNews.CANCELLED_BY_SELLER,
    ].join(":"),
    money: row.number("lastbid"),
    flags: MailFlag.COPIED,
    arrivesAt: move.now,
    expiresAt: move.now + REFUND_KEPT_MS,
  });
  move.notes.add("Auctions whose item is not in the dump, and whose bid goes back by post", row.number("id"));
}
