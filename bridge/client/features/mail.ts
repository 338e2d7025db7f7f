/** The mailbox. */
import { InventoryResult } from "../../../world/protocol/codes/inventory_result.ts";
import type { BodyOf } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { ActionName } from "../../contract/actions.ts";
import type { LetterView } from "../../contract/market.ts";
import { type Actions, Game } from "../game.ts";
import { reasonFor } from "../reasons.ts";
import { listedItem } from "../view/particulars.ts";

type Listed = BodyOf<typeof m.SMSG_MAIL_LIST_RESULT>["letters"][number];

/** By `AuctionNews`. */
const AUCTION_SUBJECTS = [
  "Outbid on",
  "Auction won:",
  "Auction successful:",
  "Auction expired:",
  "Auction cancelled:",
  "Auction cancelled:",
];

export function mail(game: Game): Actions<Extract<ActionName, `mail_${string}`>> {
  let hasMail = false, textIds = new Map<number, number>();
  game.selfDetails.push(() => ({ hasMail: hasMail || undefined }));
  game.on(m.SMSG_LOGIN_VERIFY_WORLD, () => game.send(m.MSG_QUERY_NEXT_MAIL_TIME_CLIENT, {}));
  game.track(m.MSG_QUERY_NEXT_MAIL_TIME_SERVER, ({ seconds }) => hasMail = seconds === 0);
  game.track(m.SMSG_RECEIVED_MAIL, () => hasMail = true);
  game.on(
    m.SMSG_MAIL_LIST_RESULT,
    ({ letters }) => textIds = new Map(letters.map(({ id, textId }) => [id, textId])),
  );

  game.relay("SMSG_RECEIVED_MAIL", () => ({}));
  game.relay(
    "SMSG_MAIL_LIST_RESULT",
    ({ letters }) => ({ mails: letters.map((letter) => describe(game, letter)) }),
  );
  game.relay("SMSG_ITEM_TEXT_QUERY_RESPONSE", (body) => body);
  game.relay("SMSG_SEND_MAIL_RESULT", ({ id, action, result, inventoryResult }) => ({
    mailId: id,
    action: reasonFor(m.MailAction, action),
    result,
    reason: inventoryResult === undefined
      ? reasonFor(m.MailResult, result)
      : reasonFor(InventoryResult, inventoryResult),
  }));

  const about =
    (message: typeof m.CMSG_MAIL_DELETE) => ({ guid, mailId }: { guid: string; mailId: number }): void => {
      game.send(message, { mailbox: BigInt(guid), id: mailId });
      game.send(m.MSG_QUERY_NEXT_MAIL_TIME_CLIENT, {});
    };
  return {
    mail_send: ({ guid, itemGuid, cod, ...rest }) =>
      game.send(m.CMSG_SEND_MAIL, {
        ...rest,
        mailbox: BigInt(guid),
        item: BigInt(itemGuid),
        cashOnDelivery: cod,
      }),
    mail_list: ({ guid }) => game.send(m.CMSG_GET_MAIL_LIST, { mailbox: BigInt(guid) }),
    mail_read(letter): void {
      const textId = textIds.get(letter.mailId);
      about(m.CMSG_MAIL_MARK_AS_READ)(letter);
      if (textId) game.send(m.CMSG_ITEM_TEXT_QUERY, { textId });
    },
    mail_take_money: about(m.CMSG_MAIL_TAKE_MONEY),
    mail_take_item: about(m.CMSG_MAIL_TAKE_ITEM),
    mail_return: about(m.CMSG_MAIL_RETURN_TO_SENDER),
    mail_delete: about(m.CMSG_MAIL_DELETE),
  };
}

function describe(game: Game, letter: Listed): LetterView {
  const { id, textId, money, cashOnDelivery, flags, daysLeft } = letter;
  return {
    mailId: id,
    ...headingOf(game, letter),
    hasBody: textId !== 0,
    item: letter.entry ? listedItem(game, letter) : undefined,
    money,
    cod: cashOnDelivery,
    read: (flags & m.MailFlag.READ) !== 0,
    returned: (flags & m.MailFlag.RETURNED) !== 0,
    daysLeft: Math.round(10 * daysLeft) / 10,
  };
}

function headingOf(
  { templates }: Game,
  { senderType, player, senderEntry = 0, subject }: Listed,
): Pick<LetterView, "from" | "subject"> {
  if (player !== undefined) return { from: templates.players.get(player), subject };
  if (senderType === m.SenderType.CREATURE) {
    return { from: templates.creatures.get(senderEntry)?.name, subject };
  }
  if (senderType !== m.SenderType.AUCTION_HOUSE) return { subject };
  const [entry, , news] = subject.split(":").map(Number), words = AUCTION_SUBJECTS[news];
  return {
    from: "Auction House",
    subject: words && entry > 0 ? `${words} ${templates.items.get(entry)?.name}` : subject,
  };
}
