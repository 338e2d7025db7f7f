import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import {
  ChatTag,
  ChatType,
  Language,
  SMSG_CHAT_PLAYER_NOT_FOUND,
  SMSG_CHAT_WRONG_FACTION,
  SMSG_MESSAGECHAT,
} from "../../protocol/messages/chat.ts";
import { guises, isStaff } from "../../rules/game_masters.ts";
import { teamOf } from "../../rules/places.ts";
import { isIgnoring } from "../friends/api.ts";
import { absences, tagOf } from "./absence.ts";
import { echoOf, findPlayer } from "./api.ts";

export function whisper(world: World, speaker: Player, to: string, language: number, text: string): void {
  const hearer = findPlayer(world, to);
  if (!hearer || (guises.find(hearer)?.refusesWhispers && !isStaff(speaker))) {
    return world.send(speaker, SMSG_CHAT_PLAYER_NOT_FOUND, { name: echoOf(to) });
  }
  if (teamOf(world, hearer) !== teamOf(world, speaker) && !isStaff(speaker) && !isStaff(hearer)) {
    return world.send(speaker, SMSG_CHAT_WRONG_FACTION, {});
  }
  if (isIgnoring(hearer, speaker)) return tellIgnored(world, speaker, hearer);
  world.send(hearer, SMSG_MESSAGECHAT, {
    type: ChatType.WHISPER,
    language,
    sender: speaker.guid,
    text,
    tag: tagOf(speaker),
  });
  if (language === Language.ADDON) return;
  report(world, speaker, hearer, { type: ChatType.WHISPER_INFORM, text });
  const absence = absences.find(hearer);
  if (absence) report(world, speaker, hearer, absence);
}

export function tellIgnored(world: World, speaker: Player, hearer: Player): void {
  report(world, speaker, hearer, { type: ChatType.IGNORED, text: hearer.session.character.name });
}

function report(world: World, speaker: Player, hearer: Player, line: { type: number; text: string }): void {
  world.send(speaker, SMSG_MESSAGECHAT, {
    ...line,
    language: Language.UNIVERSAL,
    sender: hearer.guid,
    tag: ChatTag.NONE,
  });
}
