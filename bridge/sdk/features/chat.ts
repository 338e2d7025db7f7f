/** Chat. A line holds 255 bytes. Success is the server's echo. */
import type { ActionArguments } from "../../contract/actions.ts";
import type { Game } from "../game.ts";
import { type Target, unitFor } from "../names.ts";
import { failure, type Outcome } from "../outcome.ts";
import { ignored } from "../receipts.ts";
import { request } from "../requests.ts";
import type { ChatEntry } from "../state.ts";
import type { WaitOptions } from "../waiting.ts";

type Kind = "say" | "yell" | "emote" | "whisper";

/** Speaks to those nearby. */
export async function say(game: Game, text: string): Promise<Outcome<"said">> {
  return await speak(game, "say", { text });
}

/** Speaks to those further off too. */
export async function yell(game: Game, text: string): Promise<Outcome<"said">> {
  return await speak(game, "yell", { text });
}

/** Shows those nearby your name followed by `text`. */
export async function emote(game: Game, text: string): Promise<Outcome<"said">> {
  return await speak(game, "emote", { text });
}

/** Speaks to one player, anywhere. Fails with `player_not_found`, `wrong_faction` or `ignoring_you`. */
export async function whisper(game: Game, to: string, text: string): Promise<Outcome<"said">> {
  return await speak(game, "whisper", { to, text });
}

/** Acts out a stock emote, such as `wave` or `bow`, to which a creature may respond. */
export async function gesture(game: Game, name: string, at?: Target): Promise<Outcome<"done">> {
  const heard = await request(game, "text_emote", { emote: name, guid: at && unitFor(game, at).guid });
  return heard.first("SMSG_TEXT_EMOTE") ? { ok: true, status: "done" } : ignored(game);
}

/** Marks you as away or busy. Those who whisper to you are told `text`. */
export async function setAbsence(
  game: Game,
  state: "away" | "busy" | "present",
  text?: string,
): Promise<Outcome<"set">> {
  await request(game, "set_absence", { state, text });
  return { ok: true, status: "set" };
}

/**
 * The next line that holds `match` or passes it; with `sinceSeq`, a line heard after that `seq` counts too.
 * Throws after `timeout` (10 s).
 */
export async function waitForChat(
  game: Game,
  match: string | RegExp | ((entry: ChatEntry) => unknown),
  options: WaitOptions & { sinceSeq?: number } = {},
): Promise<ChatEntry> {
  const { sinceSeq = game.events.seq, timeout } = options;
  const matches = (entry: ChatEntry): unknown => {
    if (typeof match === "function") return match(entry);
    return typeof match === "string" ? entry.message.includes(match) : entry.message.search(match) >= 0;
  };
  const look = (): ChatEntry | undefined =>
    game.state.chat.find((line) => line.seq > sinceSeq && matches(line));
  return await game.expect("such line of chat", look, timeout);
}

async function speak<K extends Kind>(
  game: Game,
  kind: K,
  line: ActionArguments<K>,
): Promise<Outcome<"said">> {
  const isEcho = (echo: { kind: string; senderGuid: string }): boolean =>
    kind === "whisper"
      ? echo.kind === "whisper_inform"
      : echo.kind === kind && echo.senderGuid === game.state.self.guid;
  const verdict = await game.ask(kind, line, (heard): Outcome<"said"> | undefined => {
    if (heard.first("SMSG_MESSAGECHAT", isEcho)) return { ok: true, status: "said" };
    const absent = heard.first("SMSG_CHAT_PLAYER_NOT_FOUND"), notice = heard.first("SMSG_NOTIFICATION");
    if (absent) return failure("player_not_found", `No player named ${absent.name} is in the world.`);
    if (heard.first("SMSG_CHAT_WRONG_FACTION")) {
      return failure("wrong_faction", "That player is of the other side.");
    }
    if (heard.first("SMSG_MESSAGECHAT", (each) => each.kind === "ignored")) {
      return failure("ignoring_you", "That player ignores you.");
    }
    return notice && failure("refused", notice.text);
  });
  return verdict ?? ignored(game);
}
