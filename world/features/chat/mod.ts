/** Every line of chat is checked here, whoever it is for. Each refusal is explained to the speaker. */
import { AuraType } from "../../../data/client/spell_codes.ts";
import { utf8 } from "../../../lib/bytes.ts";
import type { Player } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { codeName } from "../../protocol/codes/names.ts";
import { HONOR_RANK_BYTE, PlayerField } from "../../protocol/fields.ts";
import type { BodyOf } from "../../protocol/message.ts";
import {
  ChatType,
  CMSG_CHAT_IGNORED,
  CMSG_MESSAGECHAT,
  Language,
  MAX_CHAT_BYTES,
  SMSG_MESSAGECHAT,
} from "../../protocol/messages/chat.ts";
import { addSummedKinds } from "../../rules/auras/kinds.ts";
import { auraEffects } from "../../rules/auras/state.ts";
import { playersNear } from "../../rules/nearby.ts";
import { hasSkill, LANGUAGE_SKILLS } from "../../rules/skills.ts";
import { isIgnoring } from "../friends/api.ts";
import { declareAbsence, tagOf } from "./absence.ts";
import { audiences, lineConsidered, lineTyped, notify } from "./api.ts";
import { SAY_YARDS, YELL_YARDS } from "./earshot.ts";
import { emotes } from "./emotes.ts";
import { Allowance, MUTES, objectionToSpeaking } from "./limits.ts";
import { isSafeText } from "./links.ts";
import { tellIgnored, whisper } from "./whispers.ts";

type Speech = BodyOf<typeof CMSG_MESSAGECHAT>;

const { SAY, YELL, EMOTE, WHISPER, PARTY, RAID, GUILD, OFFICER, AFK, DND } = ChatType;
const ALOUD: readonly number[] = [SAY, YELL, EMOTE];
const ABSENCES: readonly number[] = [AFK, DND];
const UNDERSTOOD_BY_ALL: readonly number[] = [EMOTE, WHISPER, GUILD, OFFICER, AFK, DND];
/** No client shows what add-ons say in these, so it need not be safe to show. */
const OPEN_TO_ADDONS: readonly number[] = [PARTY, RAID, GUILD, OFFICER, WHISPER, ChatType.BATTLEGROUND];

export const addonLines = new Allowance(200);

export function chat(world: World): void {
  world.records.of(MUTES);
  addSummedKinds(world, [AuraType.MOD_LANGUAGE]);
  emotes(world);
  audiences.of(world)
    .set(SAY, (speaker) => playersNear(speaker, SAY_YARDS))
    .set(EMOTE, (speaker) => playersNear(speaker, SAY_YARDS))
    .set(YELL, (speaker) => playersNear(speaker, YELL_YARDS));

  world.handle(CMSG_MESSAGECHAT, "any", (player, speech) => {
    const { type, language, to = "", text } = speech, isAbsence = ABSENCES.includes(type);
    if (!isAbsence && type !== WHISPER && !audiences.of(world).has(type)) {
      return world.countUnsupported(`chat type ${codeName(ChatType, type).replace(/^\d+$/, "unknown")}`);
    }
    if (text === "") return isAbsence && declareAbsence(world, player, type, text);
    const isTyped = !isAbsence && language !== Language.ADDON;
    if (isTyped && world.emit(lineTyped, { player, type, to, text, isTaken: false }).isTaken) return;
    const objection = language === Language.ADDON
      ? objectionToAddon(world, player, speech)
      : objectionTo(world, player, speech);
    if (objection) return notify(world, player, objection);
    if (isAbsence) return declareAbsence(world, player, type, text);
    const line = { player, type, to, text, isRefused: false };
    if (isTyped && world.emit(lineConsidered, line).isRefused) return;
    if (type === WHISPER) whisper(world, player, to, languageOf(player, speech), line.text);
    else speak(world, player, { ...speech, text: line.text });
  });
  world.handle(CMSG_CHAT_IGNORED, "any", (player, { guid }) => {
    const speaker = world.players.get(Number(guid));
    if (speaker && isIgnoring(player, speaker) && !objectionToSpeaking(world, player)) {
      tellIgnored(world, speaker, player);
    }
  });
}

function objectionTo(world: World, player: Player, speech: Speech): string | undefined {
  const objection = objectionToSpeaking(world, player);
  if (objection) return objection;
  if (utf8(speech.text).length > MAX_CHAT_BYTES) return `A message holds ${MAX_CHAT_BYTES} bytes at most.`;
  if (!isSafeText(world.content, speech.text)) {
    return "That message holds a broken link or a control character.";
  }
  if (!mayUseLanguage(player, speech)) return "You do not know that language.";
  if (ALOUD.includes(speech.type) && !isAlive(player)) return "The dead cannot speak aloud.";
}

function objectionToAddon(world: World, player: Player, { type, text }: Speech): string | undefined {
  if (!addonLines.take(world, player)) return "An add-on is sending too fast.";
  if (text.length > MAX_CHAT_BYTES) return `An add-on's message holds ${MAX_CHAT_BYTES} bytes at most.`;
  if (!OPEN_TO_ADDONS.includes(type)) return "An add-on can send only to a group, a guild or one player.";
}

/** Only aloud can the other side be among the hearers, who must not be able to understand. */
function mayUseLanguage(player: Player, { type, language }: Speech): boolean {
  if (UNDERSTOOD_BY_ALL.includes(type)) return true;
  if (language === Language.UNIVERSAL) return !ALOUD.includes(type);
  const skill = LANGUAGE_SKILLS.get(language);
  return skill !== undefined && hasSkill(player, skill);
}

function languageOf(player: Player, { type, language }: Speech): number {
  if (language === Language.ADDON) return language;
  if (UNDERSTOOD_BY_ALL.includes(type)) return Language.UNIVERSAL;
  const [curse] = auraEffects(player, AuraType.MOD_LANGUAGE);
  return curse?.effect.miscValue ?? language;
}

function speak(world: World, player: Player, speech: Speech): void {
  const { type, to = "", text } = speech;
  world.sendToAll(audiences.of(world).get(type)!(player, to), SMSG_MESSAGECHAT, {
    type,
    language: languageOf(player, speech),
    channel: { name: to, senderRank: player.fields.byte(PlayerField.BYTES_3, HONOR_RANK_BYTE) },
    bubbleOver: player.guid,
    sender: player.guid,
    text,
    tag: tagOf(player),
  });
}
