/** What a player can do with a letter that has arrived. */
import { DAY_MS } from "../../../lib/time.ts";
import type { Player } from "../../kernel/entity.ts";
import { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import type { BodyOf } from "../../protocol/message.ts";
import {
  MailFlag,
  MailResult,
  SenderType,
  SMSG_MAIL_LIST_RESULT,
  SMSG_SEND_MAIL_RESULT,
  Stationery,
} from "../../protocol/messages/mail.ts";
import { receive, shownGoods } from "../../rules/inventory/handing_over.ts";
import type { Result } from "../../rules/inventory/plan.ts";
import { itemsOf, newItem } from "../../rules/inventory/state.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { logMove } from "../../rules/move_log.ts";
import { type Letter, LETTERS, lettersTo, mailConsidered, post } from "./api.ts";
import { canReturn, holdsUnknownItem, returnLetter } from "./returning.ts";

export type Verdict = Omit<BodyOf<typeof SMSG_SEND_MAIL_RESULT>, "id" | "action">;

const DONE: Verdict = { result: MailResult.OK };
export const REFUSED: Verdict = { result: MailResult.INTERNAL_ERROR };
/** The client's inbox has no more rows. */
const MAX_LISTED = 50;
const PLAIN_LETTER = 8383;

export function inboxOf(world: World, player: Player): Letter[] {
  return lettersTo(world, player.session.character.id).filter(({ arrivesAt }) => arrivesAt <= world.unixMs);
}

/** The newest first. */
export function showInbox(world: World, player: Player): void {
  const letters = inboxOf(world, player).reverse().slice(0, MAX_LISTED).map((letter) => ({
    ...shownGoods(world.content, letter.item),
    id: letter.id,
    senderType: letter.from.type,
    player: BigInt(letter.from.id),
    senderEntry: letter.from.id,
    subject: letter.subject,
    textId: letter.body ? letter.id : 0,
    stationery: letter.from.type === SenderType.AUCTION_HOUSE
      ? Stationery.AUCTION
      : letter.isFromStaff
      ? Stationery.STAFF
      : Stationery.PLAIN,
    money: letter.money ?? 0,
    cashOnDelivery: priceOf(world, letter),
    flags: letter.flags,
    daysLeft: Math.max(0, letter.expiresAt - world.unixMs) / DAY_MS,
    template: letter.template ?? 0,
  }));
  world.send(player, SMSG_MAIL_LIST_RESULT, { letters });
}

export function amend(world: World, letter: Letter, change: Partial<Letter>): void {
  world.records.of(LETTERS).set(letter.id, { ...letter, ...change });
}

function isKeptFrom(
  world: World,
  player: Player,
  { from, isFromStaff }: Letter,
  item: number,
  money: number,
): boolean {
  const isPlayers = from.type === SenderType.PLAYER && !isFromStaff;
  const sender = isPlayers ? "player" : from.type === SenderType.AUCTION_HOUSE ? "auction" : "game";
  return mailConsidered.taking.isRefusedIn(world, player, { from: sender, item, money });
}

export function takeMoney(world: World, player: Player, letter: Letter): Verdict {
  if (letter.money && isKeptFrom(world, player, letter, 0, letter.money)) return REFUSED;
  const refusal = transfer(world, player, (plan) => plan.earn(letter.money ?? 0));
  if (!refusal) amend(world, letter, { money: 0 });
  return verdictOn(refusal);
}

/** Nothing is charged on behalf of a sender who is gone. */
function priceOf(world: World, { from, cashOnDelivery = 0 }: Letter): number {
  return world.roster.get(from.id) ? cashOnDelivery : 0;
}

export function takeItem(world: World, player: Player, letter: Letter): Verdict {
  const { item, from, to, subject } = letter, price = priceOf(world, letter);
  if (!item || isKeptFrom(world, player, letter, item.entry, 0)) return REFUSED;
  const refusal = transfer(world, player, (plan) => plan.pay(price) || receive(plan, item));
  if (refusal) return verdictOn(refusal);
  amend(world, letter, { item: undefined, cashOnDelivery: 0 });
  if (price > 0) {
    post(world, { to: from.id, from: { ...from, id: to }, subject, money: price, flags: MailFlag.PAYMENT });
    logMove(world, { kind: "mail_payment", from: to, to: from.id, money: price, note: subject });
  }
  return { ...DONE, taken: item };
}

/** An item takes as long to go back as it took to come, unless it stays within the account. */
export function sendBack(world: World, player: Player, letter: Letter): Verdict {
  if (!canReturn(world, letter)) return REFUSED;
  const isSlow = letter.item &&
    world.roster.get(letter.from.id)!.accountId !== player.session.character.accountId;
  returnLetter(world, letter, isSlow ? 1000 * world.settings.mailDelaySeconds : 0);
  return DONE;
}

/** What is still to be paid for is not the player's to destroy. */
export function discard(world: World, _player: Player, letter: Letter): Verdict {
  if ((letter.cashOnDelivery && canReturn(world, letter)) || holdsUnknownItem(world, letter)) return REFUSED;
  world.records.of(LETTERS).delete(letter.id);
  return DONE;
}

export function copyOut(world: World, player: Player, letter: Letter): Verdict {
  const { id, from, body, flags } = letter, template = world.content.items.get(PLAIN_LETTER);
  if (!body || flags & MailFlag.COPIED || !template) return REFUSED;
  const copy = {
    ...newItem(template, 1),
    text: { id, body },
    maker: from.type === SenderType.PLAYER ? from.id : undefined,
  };
  const refusal = transfer(world, player, (plan) => receive(plan, copy));
  if (!refusal) amend(world, letter, { flags: flags | MailFlag.COPIED });
  return verdictOn(refusal);
}

/** Empty for a text that is neither in the player's inbox nor on one of its items. */
export function textFor(world: World, player: Player, id: number): string {
  const kept = itemsOf.of(player).values().find(({ text }) => text?.id === id)?.text;
  return (kept ?? inboxOf(world, player).find((letter) => letter.id === id))?.body ?? "";
}

function verdictOn(refusal: Result): Verdict {
  if (refusal === InventoryResult.NOT_ENOUGH_MONEY) return { result: MailResult.NOT_ENOUGH_MONEY };
  return refusal ? { result: MailResult.INVENTORY, inventoryResult: refusal } : DONE;
}
