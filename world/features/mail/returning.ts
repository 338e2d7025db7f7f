/** Letters that go back to their sender, and those whose time is up. */
import { World } from "../../kernel/world.ts";
import { MailFlag, SenderType } from "../../protocol/messages/mail.ts";
import { logMove } from "../../rules/move_log.ts";
import { announce, type Letter, LETTERS, post } from "./api.ts";

const ROUND_MS = 10_000;
/** After a long stop, the backlog is spread over several ticks. */
const MAX_SETTLED_PER_TICK = 500;

export function canReturn(world: World, { from, flags, isFromStaff }: Letter): boolean {
  return from.type === SenderType.PLAYER && !isFromStaff &&
    !(flags & (MailFlag.RETURNED | MailFlag.PAYMENT)) &&
    world.roster.get(from.id) !== undefined;
}

/** Nobody can see or take an item that the content lacks, so its letter waits for content that has it. */
export function holdsUnknownItem(world: World, { item }: Letter): boolean {
  return item !== undefined && !world.content.items.has(item.entry);
}

export function returnLetter(world: World, letter: Letter, delayMs: number = 0): void {
  const { id, to, from, subject, body, item, money } = letter;
  world.records.of(LETTERS).delete(id);
  logMove(world, { kind: "mail_return", from: to, to: from.id, items: item && [item], money, note: subject });
  post(world, {
    to: from.id,
    from: { ...from, id: to },
    subject,
    body,
    item,
    money,
    flags: MailFlag.RETURNED,
  }, delayMs);
}

/** Tells of letters as they arrive, and settles those that have expired or whose recipient is gone. */
export function postalRounds(world: World): void {
  const letters = world.records.of(LETTERS);
  let announcedUntil = world.unixMs;
  const round = (): void => {
    const now = world.unixMs, due: Letter[] = [];
    for (const letter of letters.values()) {
      const hasExpired = letter.expiresAt <= now && !holdsUnknownItem(world, letter);
      if (hasExpired || !world.roster.get(letter.to)) due.push(letter);
      else if (letter.arrivesAt > announcedUntil && letter.arrivesAt <= now && letter.isDelayed) {
        announce(world, letter.to);
      }
    }
    announcedUntil = now;
    world.after(due.length > MAX_SETTLED_PER_TICK ? 0 : ROUND_MS, undefined, round);
    for (const letter of due.slice(0, MAX_SETTLED_PER_TICK)) {
      if ((letter.item || letter.money) && canReturn(world, letter)) returnLetter(world, letter);
      else letters.delete(letter.id);
    }
  };
  world.after(0, undefined, round);
}
