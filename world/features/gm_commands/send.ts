/** Letters and messages from the staff. */
import type { ItemAmount } from "../../../data/content/items.ts";
import { utf8 } from "../../../lib/bytes.ts";
import { MAIL_LIMITS, MailFlag, SenderType } from "../../protocol/messages/mail.ts";
import { newItem, rollProperty } from "../../rules/inventory/state.ts";
import { logMove } from "../../rules/move_log.ts";
import { notify, tellSystem } from "../chat/api.ts";
import {
  type Arg,
  AWAIT_COMMIT,
  Call,
  Catalogues,
  type Command,
  command,
  counted,
  Level,
  money,
  namedCharacter,
  refuse,
  rowOf,
  single,
  text,
  type ValuesOf,
  whole,
  withAccountOf,
  type Word,
  word,
} from "../gm/api.ts";
import { type Draft, post } from "../mail/api.ts";
import { inStacks } from "./goods.ts";

/** A letter holds one stack, so that many letters go out at most. */
const MAX_STACKS = 12;
const MAX_COUNT = 100_000;

function words(maxBytes: number): Arg<string> {
  return single((typed, call, name) => {
    const text = word.read([typed], call, name).toWellFormed();
    return utf8(text).length <= maxBytes ? text : refuse(`${name} holds ${maxBytes} bytes at most.`);
  });
}

const LETTER = {
  character: namedCharacter,
  subject: { ...words(MAIL_LIMITS.subjectBytes), label: '"SUBJECT"' },
  body: { ...words(MAIL_LIMITS.bodyBytes), label: '"TEXT"' },
};

const stacks: Arg<ItemAmount[]> = {
  label: "ITEM[:COUNT]...",
  read(words: Word[], call: Call): ItemAmount[] {
    const all: ItemAmount[] = [];
    for (let next; (next = words.shift());) {
      // After a link or a quote, the count is a word of its own.
      const [, name, inWord] = next.link ? [] : /^(.*?)(?::([^:]*))?$/s.exec(next.text)!;
      const count = inWord ?? (words[0]?.text.startsWith(":") ? words.shift()!.text.slice(1) : "1");
      const item = rowOf(Catalogues.item).read([{ ...next, text: name ?? next.text }], call, "ITEM");
      all.push(...inStacks(item, whole(1, MAX_COUNT).read([{ ...next, text: count }], call, "COUNT")));
      if (all.length > MAX_STACKS) {
        refuse(`That is more than ${MAX_STACKS} stacks, each of which takes a letter.`);
      }
    }
    return all;
  },
};

function write(
  call: Call,
  { character, subject, body }: ValuesOf<typeof LETTER>,
  enclosures: readonly Pick<Draft, "item" | "money">[],
): void {
  const { world } = call, from = { type: SenderType.PLAYER, id: call.speaker?.session.character.id ?? 0 };
  withAccountOf(call, character, () => {
    call.needSaving();
    if (!world.roster.get(character.id)) refuse(`${character.name} has just been deleted.`);
    for (const enclosure of enclosures) {
      const flags = body ? MailFlag.HAS_BODY : MailFlag.COPIED;
      post(world, { to: character.id, from, subject, body, flags, isFromStaff: true, ...enclosure });
      const { item, money } = enclosure, items = item ? [item] : [];
      logMove(world, { kind: "gm_mail", from: from.id, to: character.id, items, money, note: subject });
    }
    call.ask(
      AWAIT_COMMIT,
      null,
      () => call.say(`Sent ${counted(enclosures.length, "letter")} to ${character.name}.`),
    );
  });
}

export const SEND: readonly Command[] = [
  command({
    name: "send mail",
    level: Level.MODERATOR,
    args: LETTER,
    help: "Sends a letter, which arrives at once.",
    run: (call, letter) => write(call, letter, [{}]),
  }),
  command({
    name: "send money",
    level: Level.ADMINISTRATOR,
    args: { ...LETTER, money: money(1) },
    help: "Sends a letter with money.",
    run: (call, { money, ...letter }) => write(call, letter, [{ money }]),
  }),
  command({
    name: "send items",
    level: Level.ADMINISTRATOR,
    args: { ...LETTER, stacks },
    help: `Sends items, in a letter for each stack, and ${MAX_STACKS} at most.`,
    run(call, { stacks, ...letter }): void {
      const { world } = call;
      write(
        call,
        letter,
        stacks.map(({ item, count }) => {
          const template = world.content.items.get(item)!;
          return { item: newItem(template, count, rollProperty(world, template)) };
        }),
      );
    },
  }),
  command({
    name: "send message",
    level: Level.ADMINISTRATOR,
    args: { character: namedCharacter, text },
    help: "Shows a text in the middle of a player's screen, and in its chat box.",
    run(call, { character, text }): void {
      const player = call.mayActOn(call.online(character));
      notify(call.world, player, text);
      tellSystem(call.world, player, `[Message from ${call.authorName}]: ${text}`);
      call.say(`Shown to ${character.name}.`);
    },
  }),
];
