/** A player's own letters. */
import { utf8 } from "../../../lib/bytes.ts";
import type { Player } from "../../kernel/entity.ts";
import type { CharacterIdentity } from "../../kernel/saved.ts";
import { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import type { BodyOf } from "../../protocol/message.ts";
import {
  CMSG_SEND_MAIL,
  MAIL_LIMITS,
  MailFlag,
  MailResult,
  SenderType,
} from "../../protocol/messages/mail.ts";
import { consign } from "../../rules/inventory/handing_over.ts";
import { MAX_MONEY } from "../../rules/inventory/plan.ts";
import { entryOwned, findOwned, type Item, itemsOf } from "../../rules/inventory/state.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { logMove } from "../../rules/move_log.ts";
import { teamOf, teamOfRace } from "../../rules/places.ts";
import { isSafeText } from "../chat/api.ts";
import { lettersTo, mailConsidered, post } from "./api.ts";

const POSTAGE = 30;
/** Letters from the game itself come on top. */
const MAX_LETTERS = 100;

type Request = BodyOf<typeof CMSG_SEND_MAIL>;

/** Returns a `MailResult`. */
export function sendLetter(world: World, player: Player, request: Request): number {
  const { subject, body, money, cashOnDelivery } = request, recipient = world.roster.named(request.to.trim());
  const refusal = checkRecipient(world, player, recipient) || checkContents(world, request) ||
    checkWrapping(player, request);
  if (refusal) return refusal;
  const wish = { to: recipient!.name, item: entryOwned(player, request.item), money };
  if (mailConsidered.sending.isRefusedIn(world, player, wish)) return MailResult.INTERNAL_ERROR;

  let item: Item | undefined;
  const lack = transfer(world, player, (plan) => {
    item = request.item === NO_GUID ? undefined : consign(plan, request.item);
    return request.item !== NO_GUID && !item ? InventoryResult.ITEM_NOT_FOUND : plan.pay(money + POSTAGE);
  });
  if (lack) {
    return lack === InventoryResult.NOT_ENOUGH_MONEY
      ? MailResult.NOT_ENOUGH_MONEY
      : MailResult.ATTACHMENT_INVALID;
  }

  const from = { type: SenderType.PLAYER, id: player.session.character.id },
    flags = body ? MailFlag.HAS_BODY : MailFlag.COPIED;
  post(
    world,
    { to: recipient!.id, from, subject, body, item, money, cashOnDelivery, flags },
    1000 * world.settings.mailDelaySeconds,
  );
  logMove(world, {
    kind: "mail",
    from: from.id,
    to: recipient!.id,
    items: item && [item],
    money,
    note: subject,
  });
  return MailResult.OK;
}

function checkRecipient(world: World, player: Player, recipient: CharacterIdentity | undefined): number {
  if (!recipient) return MailResult.RECIPIENT_NOT_FOUND;
  if (recipient.id === player.session.character.id) return MailResult.CANNOT_SEND_TO_SELF;
  if (teamOfRace(world.content, recipient.race) !== teamOf(world, player)) return MailResult.NOT_YOUR_TEAM;
  return lettersTo(world, recipient.id).length >= MAX_LETTERS ? MailResult.MAILBOX_FULL : MailResult.OK;
}

function checkContents({ content }: World, { subject, body, item, money, cashOnDelivery }: Request): number {
  const areWordsSound = utf8(subject).length <= MAIL_LIMITS.subjectBytes &&
    utf8(body).length <= MAIL_LIMITS.bodyBytes &&
    [subject, ...body.split(/\r?\n/)].every((line) => isSafeText(content, line));
  const isPriceSound = cashOnDelivery === 0 ||
    (cashOnDelivery <= MAX_MONEY && money === 0 && item !== NO_GUID);
  return areWordsSound && isPriceSound ? MailResult.OK : MailResult.INTERNAL_ERROR;
}

/** Nobody is asked to pay for what they cannot see. */
function checkWrapping(player: Player, { item, cashOnDelivery }: Request): number {
  const items = itemsOf.of(player), position = findOwned(items, item);
  const isWrapped = position !== undefined && items.get(position)!.gift !== undefined;
  return isWrapped && cashOnDelivery > 0 ? MailResult.WRAPPED_CASH_ON_DELIVERY : MailResult.OK;
}
