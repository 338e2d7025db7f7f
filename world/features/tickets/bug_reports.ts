/** Reports from the add-on in `addons/BugReport`, from a plain whisper to its name, and from the client's own call. */
import { utf8 } from "../../../lib/bytes.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { ChatType, MAX_CHAT_BYTES } from "../../protocol/messages/chat.ts";
import { CMSG_BUG } from "../../protocol/messages/tickets.ts";
import { lineTyped, tellSystem } from "../chat/api.ts";
import { type Fact, FILE_TICKET, type Filing } from "./api.ts";
import { filingOf } from "./filing.ts";
import { askFor } from "./help_window.ts";
import { fromMarkup } from "./wording.ts";

/** No character's name holds a digit. */
const SENTINEL = "bugreport1";
/** A drunk's client adds to the end of a line, so a colon closes the part. */
const PART = /^(\d{1,3})\/(\d{1,3}):(.*):[^:]*$/s;
/** The add-on's longest report, with every byte escaped, has 27. */
const MAX_PARTS = 30;
const MAX_FACT_LETTERS = 300;

const partsSoFar = new Component<string[]>(() => []);

export function bugReports(world: World): void {
  world.on(lineTyped, (typed) => {
    const { player, type, to, text, isTaken } = typed;
    if (isTaken || type !== ChatType.WHISPER || to.toLowerCase() !== SENTINEL) return;
    typed.isTaken = true;
    const [, number, count, part] = text.match(PART) ?? [];
    if (utf8(text).length > MAX_CHAT_BYTES) {
      tellSystem(world, player, `A whisper holds ${MAX_CHAT_BYTES} bytes at most.`);
    } else if (part === undefined) file(world, player, "bug", text, []);
    else takePart(world, player, Number(number), Number(count), part);
  });
  world.handle(CMSG_BUG, "any", (player, { isSuggestion, text, topic }) => {
    file(world, player, isSuggestion ? "suggestion" : "bug", text, [["Topic", topic]]);
  });
}

function takePart(world: World, player: Player, number: number, count: number, part: string): void {
  const parts = partsSoFar.of(player);
  if (number === 1) parts.length = 0;
  if (number !== parts.length + 1 || number > count || count > MAX_PARTS) {
    parts.length = 0;
    return tellSystem(world, player, "That report came in pieces that do not fit. Please send it again.");
  }
  if (parts.push(part) < count) return;
  const [client, error = "", text = ""] = parts.splice(0).join("").split(";")
    .map((field) => field.replace(/%([0-7][\dA-F])/g, (_, hex) => String.fromCharCode(parseInt(hex, 16))));
  const facts: Fact[] = [["Client", client], ["Last Lua error", error]];
  file(world, player, "bug", text.trim() || "(Sent with one click, and no words.)", facts);
}

function file(world: World, player: Player, kind: Filing["kind"], text: string, told: readonly Fact[]): void {
  const facts = told.map(([label, value]): Fact => [label, fromMarkup(value).slice(0, MAX_FACT_LETTERS)]);
  askFor(
    world,
    player,
    FILE_TICKET,
    filingOf(world, player, { kind, text: fromMarkup(text), facts }),
    (id) => {
      if (id) tellSystem(world, player, `Thank you. Your report is filed as ticket #${id}.`);
    },
  );
}
