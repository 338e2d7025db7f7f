/** Letters, each of which is a record until it is deleted or expires. */
import { DAY_MS } from "../../../lib/time.ts";
import { Considered } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import { World } from "../../kernel/world.ts";
import { SMSG_RECEIVED_MAIL } from "../../protocol/messages/mail.ts";
import { type Item, ITEM_SHAPE } from "../../rules/inventory/state.ts";

export interface Draft {
  /** A character's id. */
  readonly to: number;
  /** A `SenderType`, with the character's id, the house's, or the template's entry. */
  readonly from: { readonly type: number; readonly id: number };
  readonly subject: string;
  readonly body?: string;
  /** A letter whose words a client has in its own tables. */
  readonly template?: number;
  readonly item?: Item;
  readonly money?: number;
  readonly cashOnDelivery?: number;
  /** A command sent it, so it has nobody to go back to. */
  readonly isFromStaff?: boolean;
  /** `MailFlag`s. */
  readonly flags: number;
}

export interface Letter extends Draft {
  readonly id: number;
  /** In milliseconds since 1970. */
  readonly arrivesAt: number;
  readonly expiresAt: number;
  /** False where it arrived as it was sent. */
  readonly isDelayed: boolean;
}

/** `item` is an entry, or 0. */
export const mailConsidered = {
  sending: new Considered<{ to: string; item: number; money: number }>(),
  taking: new Considered<{ from: "player" | "auction" | "game"; item: number; money: number }>(),
} as const;

export const LETTERS: PartFormat<Letter> = {
  name: "letter",
  version: 2,
  shape: {
    id: Number,
    arrivesAt: Number,
    expiresAt: Number,
    isDelayed: Boolean,
    to: Number,
    from: { type: Number, id: Number },
    subject: String,
    "body?": String,
    "template?": Number,
    "item?": ITEM_SHAPE,
    "money?": Number,
    "cashOnDelivery?": Number,
    "isFromStaff?": Boolean,
    flags: Number,
  },
  upgrade: (saved) => saved as Letter,
};

const KEPT_DAYS = 30;
const KEPT_DAYS_UNPAID = 3;

const recipientOf = ({ to }: Letter): number => to;

/** A letter to nobody is dropped, so the sender of goods looks for its recipient first. */
export function post(world: World, draft: Draft, delayMs: number = 0): void {
  if (!world.roster.get(draft.to)) return;
  const id = world.nextNumber("letter"), arrivesAt = world.unixMs + delayMs;
  const expiresAt = arrivesAt + DAY_MS * (draft.cashOnDelivery ? KEPT_DAYS_UNPAID : KEPT_DAYS);
  world.records.of(LETTERS).set(id, { ...draft, id, arrivesAt, expiresAt, isDelayed: delayMs > 0 });
  if (delayMs === 0) announce(world, draft.to);
}

export function announce(world: World, characterId: number): void {
  const player = world.players.get(characterId);
  if (player) world.send(player, SMSG_RECEIVED_MAIL, {});
}

/** Those under way too. */
export function lettersTo(world: World, characterId: number): Letter[] {
  return world.records.of(LETTERS).withKey(recipientOf, characterId);
}
