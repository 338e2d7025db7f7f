/** Speaking and hearing. */
import * as m from "../../../world/protocol/messages/mod.ts";
import type { Actions, Game } from "../game.ts";
import { reasonFor } from "../reasons.ts";
import { refuseCommand } from "./gm.ts";

export function chat(game: Game): Actions<"say" | "yell" | "emote" | "whisper"> {
  game.relay("SMSG_MESSAGECHAT", ({ type, language, sender, monster, channel, text, tag }) => ({
    type,
    kind: reasonFor(m.ChatType, type),
    language,
    senderGuid: String(sender ?? 0),
    senderName: monster?.name ?? (sender ? game.templates.players.get(sender) : undefined),
    channel: channel?.name,
    message: text,
    chatTag: tag,
  }));
  game.relay("SMSG_CHAT_PLAYER_NOT_FOUND", ({ name }) => ({ name }));
  game.relay("SMSG_NOTIFICATION", ({ text }) => ({ text }));

  const language = game.tables.races.get(game.character.race)?.baseLanguage ?? m.Language.COMMON;
  const speak = (type: number): (line: { text: string; to?: string }) => void => (line) => {
    refuseCommand(game, line.text);
    game.send(m.CMSG_MESSAGECHAT, { type, language, ...line });
  };
  return {
    say: speak(m.ChatType.SAY),
    yell: speak(m.ChatType.YELL),
    emote: speak(m.ChatType.EMOTE),
    whisper: speak(m.ChatType.WHISPER),
  };
}
