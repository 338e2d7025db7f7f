/** Mailboxes. */
import { GameObjectType } from "../../../data/client/game_objects.ts";
import type { Player } from "../../kernel/entity.ts";
import { World } from "../../kernel/world.ts";
import type { Guid } from "../../protocol/guid.ts";
import type { ClientMessage } from "../../protocol/message.ts";
import {
  MSG_QUERY_NEXT_MAIL_TIME_CLIENT,
  MSG_QUERY_NEXT_MAIL_TIME_SERVER,
} from "../../protocol/messages/entering.ts";
import {
  CMSG_GET_MAIL_LIST,
  CMSG_ITEM_TEXT_QUERY,
  CMSG_MAIL_CREATE_TEXT_ITEM,
  CMSG_MAIL_DELETE,
  CMSG_MAIL_MARK_AS_READ,
  CMSG_MAIL_RETURN_TO_SENDER,
  CMSG_MAIL_TAKE_ITEM,
  CMSG_MAIL_TAKE_MONEY,
  CMSG_SEND_MAIL,
  MailAction,
  MailFlag,
  MailResult,
  SMSG_ITEM_TEXT_QUERY_RESPONSE,
  SMSG_SEND_MAIL_RESULT,
} from "../../protocol/messages/mail.ts";
import { findObject, templateOfObject } from "../game_objects/api.ts";
import type { Letter } from "./api.ts";
import { gameLetters } from "./game_letters.ts";
import {
  amend,
  copyOut,
  discard,
  inboxOf,
  REFUSED,
  sendBack,
  showInbox,
  takeItem,
  takeMoney,
  textFor,
  type Verdict,
} from "./inbox.ts";
import { postalRounds } from "./returning.ts";
import { sendLetter } from "./sending.ts";

const NO_MAIL_SECONDS = -86_400;
const NOTHING_TAKEN = { entry: 0, count: 0 };

type Deed = (world: World, player: Player, letter: Letter) => Verdict;

export function mail(world: World): void {
  postalRounds(world);
  gameLetters(world);

  const isAtMailbox = (player: Player, guid: Guid): boolean => {
    const object = findObject(world, player, guid);
    return object !== undefined && templateOfObject(world, object)!.type === GameObjectType.MAILBOX;
  };
  const findLetter = (player: Player, mailbox: Guid, id: number): Letter | undefined =>
    isAtMailbox(player, mailbox) ? inboxOf(world, player).find((letter) => letter.id === id) : undefined;
  const answer = (player: Player, id: number, action: number, verdict: Verdict): void => {
    if (verdict.result === MailResult.OK) world.saving.commit(player);
    const taken = action === MailAction.TAKE_ITEM && verdict.result !== MailResult.INVENTORY
      ? NOTHING_TAKEN
      : undefined;
    world.send(player, SMSG_SEND_MAIL_RESULT, { id, action, taken, ...verdict });
  };
  const offer = (message: ClientMessage<{ mailbox: Guid; id: number }>, action: number, deed: Deed): void =>
    world.handle(message, "any", (player, { mailbox, id }) => {
      const letter = findLetter(player, mailbox, id);
      answer(player, id, action, letter && world.saving.isWorking ? deed(world, player, letter) : REFUSED);
    });

  offer(CMSG_MAIL_TAKE_MONEY, MailAction.TAKE_MONEY, takeMoney);
  offer(CMSG_MAIL_TAKE_ITEM, MailAction.TAKE_ITEM, takeItem);
  offer(CMSG_MAIL_RETURN_TO_SENDER, MailAction.RETURN, sendBack);
  offer(CMSG_MAIL_DELETE, MailAction.DELETE, discard);
  offer(CMSG_MAIL_CREATE_TEXT_ITEM, MailAction.COPY, copyOut);
  world.handle(CMSG_SEND_MAIL, "any", (player, request) => {
    const maySend = isAtMailbox(player, request.mailbox) && world.saving.isWorking;
    answer(player, 0, MailAction.SEND, maySend ? { result: sendLetter(world, player, request) } : REFUSED);
  });
  world.handle(
    CMSG_GET_MAIL_LIST,
    "any",
    (player, { mailbox }) => isAtMailbox(player, mailbox) && showInbox(world, player),
  );
  world.handle(CMSG_MAIL_MARK_AS_READ, "any", (player, { mailbox, id }) => {
    const letter = findLetter(player, mailbox, id);
    if (letter) amend(world, letter, { flags: letter.flags | MailFlag.READ });
  });
  world.handle(
    CMSG_ITEM_TEXT_QUERY,
    "any",
    (player, { textId }) =>
      world.send(player, SMSG_ITEM_TEXT_QUERY_RESPONSE, { textId, text: textFor(world, player, textId) }),
  );
  world.handle(MSG_QUERY_NEXT_MAIL_TIME_CLIENT, "any", (player) => {
    const hasUnread = inboxOf(world, player).some(({ flags }) => !(flags & MailFlag.READ));
    world.send(player, MSG_QUERY_NEXT_MAIL_TIME_SERVER, { seconds: hasUnread ? 0 : NO_MAIL_SECONDS });
  });
}
