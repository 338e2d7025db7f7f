/** Speaking and hearing. As in the game, what add-ons and ignored players say is not shown. */
import { PlayerFlag } from "../../../world/protocol/codes/units.ts";
import { PlayerField } from "../../../world/protocol/fields.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { Refusal } from "../../contract/errors.ts";
import type { SocialView } from "../../contract/social_view.ts";
import type { Actions, Game } from "../game.ts";
import { reasonFor } from "../reasons.ts";
import { refuseCommand } from "./gm.ts";

const ABSENCES = { away: m.ChatType.AFK, busy: m.ChatType.DND } as const;
/** In these, a client puts the creature's name for `%s`. */
const NAMING_EMOTES: readonly number[] = [m.ChatType.MONSTER_EMOTE, m.ChatType.RAID_BOSS_EMOTE];
/** In these, the sender is whom our own whisper was for. */
const ABOUT_OUR_WHISPER: readonly number[] = [m.ChatType.WHISPER_INFORM, m.ChatType.IGNORED];

export function chat(
  game: Game,
): Actions<"say" | "yell" | "emote" | "whisper" | "text_emote" | "set_absence"> {
  listen(game);
  game.selfDetails.push(() => ({ absence: absenceOf(game) }));
  return {
    say: lineSender(game, m.ChatType.SAY),
    yell: lineSender(game, m.ChatType.YELL),
    emote: lineSender(game, m.ChatType.EMOTE),
    whisper: lineSender(game, m.ChatType.WHISPER),
    text_emote({ emote, guid }): void {
      const all = [...game.tables.textEmotes.values()];
      const found = all.find(({ name }) => name.toLowerCase() === emote.toLowerCase());
      if (!found) {
        throw new Refusal(
          "invalid_emote",
          `There are: ${all.map(({ name }) => name).join(", ")}.`,
          "emote",
        );
      }
      game.send(m.CMSG_TEXT_EMOTE, { textEmote: found.id, variant: 0, target: BigInt(guid) });
    },
    set_absence({ state, text }): void {
      // An empty line switches its kind on or off.
      const now = absenceOf(game);
      if (state === "present") {
        if (now) lineSender(game, ABSENCES[now])({ text: "" });
      } else if (state !== now || text) lineSender(game, ABSENCES[state])({ text });
    },
  };
}

export function lineSender(game: Game, type: number): (line: { text: string; to?: string }) => void {
  const language = game.tables.races.get(game.character.race)?.baseLanguage ?? m.Language.COMMON;
  return (line) => {
    refuseCommand(game, line.text);
    game.send(m.CMSG_MESSAGECHAT, { type, language, ...line });
  };
}

function listen(game: Game): void {
  game.on(m.SMSG_MESSAGECHAT, ({ type, language, sender, monster, channel, text, tag }) => {
    const isIgnored = sender && game.ignored.has(sender) && !ABOUT_OUR_WHISPER.includes(type);
    if (isIgnored || language === m.Language.ADDON) return;
    game.feed.emit("SMSG_MESSAGECHAT", () => ({
      type,
      kind: reasonFor(m.ChatType, type),
      language,
      senderGuid: String(sender ?? 0),
      senderName: monster?.name ?? (sender ? game.templates.players.get(sender) : undefined),
      channel: channel?.name,
      message: monster && NAMING_EMOTES.includes(type) ? text.replaceAll("%s", () => monster.name) : text,
      chatTag: tag,
    }));
  });
  game.relay("SMSG_TEXT_EMOTE", ({ guid, textEmote, targetName }) => ({
    guid: String(guid),
    name: game.templates.players.get(guid),
    emote: game.tables.textEmotes.get(textEmote)?.name,
    targetName,
  }));
  game.relay("SMSG_CHAT_PLAYER_NOT_FOUND", ({ name }) => ({ name }));
  game.relay("SMSG_CHAT_WRONG_FACTION", () => ({}));
  game.relay("SMSG_NOTIFICATION", ({ text }) => ({ text }));
}

function absenceOf({ self }: Game): SocialView["absence"] {
  const flags = self.fields[PlayerField.FLAGS];
  if (flags & PlayerFlag.AWAY) return "away";
  return flags & PlayerFlag.BUSY ? "busy" : undefined;
}
