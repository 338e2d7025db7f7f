import { placeOf } from "../../rules/places.ts";
import { sendTo } from "../../rules/motion/transit.ts";
import {
  type Arg,
  type Call,
  type Command,
  command,
  echo,
  Level,
  oneOf,
  onOff,
  optional,
  refuse,
  single,
  text,
  whole,
} from "../gm/api.ts";
import {
  ACT_ON_TICKET,
  LIST_TICKETS,
  LOCATE_TICKET,
  READ_TICKET,
  SORT_TICKET,
  type StaffAct,
} from "./api.ts";
import { queue, watch } from "./state.ts";
import { chatLines, fromMarkup } from "./wording.ts";

const level = Level.GAME_MASTER;
const USUALLY_LISTED = 20;
const MOST_LISTED = 500;

/** `12`, `#12`, or CMaNGOS's `T#12`. */
const id: Arg<number> = single(({ text }) =>
  Number(text.match(/^(?:t?#)?(\d{1,9})$/i)?.[1] ?? refuse(`${echo(text)} is not a ticket's number.`))
);

function deed(
  name: string,
  deed: StaffAct["deed"],
  message: Arg<string>,
  help: string,
  done: string,
): Command {
  return command({
    name: `ticket ${name}`,
    level,
    args: { id, message },
    help,
    run(call, { id, message }): void {
      const act = { id, deed, staff: call.actor.name, text: fromMarkup(message) };
      call.ask(ACT_ON_TICKET, act, () => call.say(`Ticket #${id} ${done}.`));
    },
  });
}

function list(call: Call, category: number | undefined, max: number, isOnlineOnly: boolean): void {
  call.ask(LIST_TICKETS, { category, limit: MOST_LISTED }, (open) => {
    const lines = open.map(({ line, characterId }) => ({
      line,
      isOnline: call.world.players.has(characterId ?? 0),
    }))
      .filter(({ isOnline }) => isOnline || !isOnlineOnly)
      .map(({ line, isOnline }) => `${isOnline ? "(online) " : ""}${line}`);
    if (lines.length === 0) return call.say("No such ticket is open.");
    const count = `${lines.length}${open.length === MOST_LISTED ? " or more" : ""}`;
    call.say(`Open tickets: ${count}. The oldest first:`, ...chatLines(lines.slice(0, max)));
  });
}

const remark = optional(text, "");

export const COMMANDS: readonly Command[] = [
  command({
    name: "ticket read",
    aliases: ["ticket"],
    level,
    args: { id },
    help: "Shows a ticket or a bug report, with its answers and notes.",
    isReadOnly: true,
    run: (call, { id }) => call.ask(READ_TICKET, id, (lines) => call.say(...chatLines(lines))),
  }),
  deed(
    "whisper",
    "reply",
    text,
    "Answers a ticket. An author who is away hears it at the next login.",
    "is answered",
  ),
  deed("note", "note", text, "Adds a note that only staff see.", "has your note"),
  deed(
    "resolve",
    "resolved",
    remark,
    "Closes a ticket as resolved. Its author sees the message.",
    "is resolved",
  ),
  deed(
    "discard",
    "discarded",
    remark,
    "Closes a ticket without action. Its author sees the message.",
    "is discarded",
  ),
  deed("escalate", "escalated", remark, "Marks a ticket as needing another of the staff.", "is escalated"),
  deed("reopen", "reopened", remark, "Opens a closed ticket again.", "is open again"),
  command({
    name: "ticket sort",
    level,
    args: { id, category: whole() },
    help: "Puts a ticket into one of the client's categories, from 1 to 10.",
    run: (call, sorting) =>
      call.ask(SORT_TICKET, sorting, () => call.say(`Ticket #${sorting.id} is sorted.`)),
  }),
  command({
    name: "ticket go",
    level,
    args: { id },
    help: "Takes you to where a ticket was written.",
    run: (call, { id }) =>
      call.ask(LOCATE_TICKET, id, ({ place }) => {
        if (!place) refuse(`Ticket #${id} was not written in this realm.`);
        if (!sendTo(call.world, call.body, place)) refuse(`You are not let into map ${place.map} now.`);
        call.say(`You are where ticket #${id} was written.`);
      }),
  }),
  command({
    name: "ticket goname",
    level,
    args: { id },
    help: "Takes you to a ticket's author.",
    run: (call, { id }) =>
      call.ask(LOCATE_TICKET, id, ({ characterId }) => {
        const author = call.world.players.get(characterId ?? 0) ??
          refuse(`The author of ticket #${id} is not in the world.`);
        sendTo(call.world, call.body, placeOf(call.mayActOn(author)), author.map);
        call.say(`You are with ${author.session.character.name}.`);
      }),
  }),
  command({
    name: "tickets list",
    aliases: ["tickets"],
    level,
    args: {
      category: optional(whole()),
      max: optional(whole(1, MOST_LISTED)),
      online: optional(oneOf({ online: true }), false),
    },
    help:
      `Lists the open tickets of this realm and of the portal, ${USUALLY_LISTED} unless MAX is given. One number alone is MAX.`,
    isReadOnly: true,
    run(call, { category, max, online }): void {
      if (max === undefined) list(call, undefined, category ?? USUALLY_LISTED, online);
      else list(call, category, max, online);
    },
  }),
  ...[true, false].map((isOn) =>
    command({
      name: `tickets ${isOn ? "on" : "off"}`,
      level,
      help: isOn
        ? "Tells you of unread tickets, as it does from each login."
        : "Stops telling you of unread tickets.",
      isReadOnly: true,
      run(call): void {
        watch.of(call.body).isOn = isOn;
        call.say(`You are ${isOn ? "" : "no longer "}told of unread tickets.`);
      },
    })
  ),
  command({
    name: "tickets queue",
    level: Level.ADMINISTRATOR,
    args: { isOpen: onOff },
    help: "Takes or refuses requests for help from the game, until the next restart.",
    run(call, { isOpen }): void {
      queue.of(call.world).isOpen = isOpen;
      call.say(`The ticket queue is ${isOpen ? "open" : "closed"}.`);
    },
  }),
];
