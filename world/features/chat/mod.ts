/** Saying, yelling, emoting and whispering. Each refusal is explained to the speaker. */
import { AuraType } from "../../../data/client/spell_codes.ts";
import { utf8 } from "../../../lib/bytes.ts";
import { distance } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import type { Player, Unit } from "../../kernel/entity.ts";
import { STRAY_YARDS } from "../../kernel/sight.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { codeName } from "../../protocol/codes/names.ts";
import type { BodyOf } from "../../protocol/message.ts";
import {
  ChatType,
  CMSG_EMOTE,
  CMSG_MESSAGECHAT,
  CMSG_TEXT_EMOTE,
  Language,
  MAX_CHAT_BYTES,
  SMSG_CHAT_PLAYER_NOT_FOUND,
  SMSG_CHAT_WRONG_FACTION,
  SMSG_EMOTE,
  SMSG_MESSAGECHAT,
  SMSG_NOTIFICATION,
  SMSG_TEXT_EMOTE,
} from "../../protocol/messages/chat.ts";
import { addSummedKinds } from "../../rules/auras/kinds.ts";
import { auraEffects } from "../../rules/auras/state.ts";
import { reactionTo } from "../../rules/combat/targets.ts";
import { hasSkill, LANGUAGE_SKILLS } from "../../rules/skills.ts";
import { audiences, emotedAt } from "./api.ts";
import { isSafeText } from "./links.ts";

type Speech = BodyOf<typeof CMSG_MESSAGECHAT>;

const SAY_YARDS = 25;
const HEARD_WITHIN: ReadonlyMap<number, number> = new Map([[ChatType.SAY, SAY_YARDS], [
  ChatType.EMOTE,
  SAY_YARDS,
], [ChatType.YELL, 300]]);
const FLOOD_WINDOW_MS = 5000;
const LINES_PER_WINDOW = 20;
const MAX_NAME_LENGTH = 24;
/** The one animation that a client starts by itself. */
const WAVE = 3;

const recentLines = new Component(() => ({ since: -Infinity, count: 0 }));

export function chat(world: World): void {
  addSummedKinds(world, [AuraType.MOD_LANGUAGE]);
  world.handle(CMSG_MESSAGECHAT, "any", (player, speech) => {
    const audience = audiences.of(world).get(speech.type);
    const isServed = audience || speech.type === ChatType.WHISPER || HEARD_WITHIN.has(speech.type);
    if (!isServed) {
      return world.countUnsupported(
        `chat type ${codeName(ChatType, speech.type).replace(/^\d+$/, "unknown")}`,
      );
    }
    if (speech.text === "") return;
    const objection = objectionTo(world, player, speech);
    if (objection) world.send(player, SMSG_NOTIFICATION, { text: objection });
    else if (speech.type === ChatType.WHISPER) whisper(world, player, speech);
    else if (audience) speakTo(world, player, speech, audience(player));
    else speakAloud(world, player, speech);
  });
  world.handle(CMSG_EMOTE, "alive", (player, { emote }) => {
    if (emote === WAVE && !isFlooding(world, player)) {
      world.broadcast(player, SMSG_EMOTE, { emote, guid: player.guid });
    }
  });
  world.handle(CMSG_TEXT_EMOTE, "alive", (player, { textEmote, variant, target }) => {
    const emote = world.content.textEmotes.get(textEmote)?.emote, { guid } = player;
    if (emote === undefined || isFlooding(world, player)) return;
    if (emote !== 0) world.broadcast(player, SMSG_EMOTE, { emote, guid });
    const unit = world.findUnitInSight(player, target), targetName = nameOf(world, unit);
    world.sendToAll(listeners(player, SAY_YARDS), SMSG_TEXT_EMOTE, { guid, textEmote, variant, targetName });
    if (unit) world.emit(emotedAt, { player, target: unit, textEmote });
  });
}

function objectionTo(world: World, player: Player, { type, language, text }: Speech): string | undefined {
  const skill = LANGUAGE_SKILLS.get(language),
    isLanguageUsed = type === ChatType.SAY || type === ChatType.YELL;
  if (isFlooding(world, player)) return "You are talking too fast. Wait a few seconds.";
  if (utf8(text).length > MAX_CHAT_BYTES) return `A message holds ${MAX_CHAT_BYTES} bytes at most.`;
  if (!isSafeText(world.content, text)) return "That message holds a broken link or a control character.";
  if (isLanguageUsed && !(skill && hasSkill(player, skill))) return "You do not know that language.";
  if (HEARD_WITHIN.has(type) && !isAlive(player)) return "The dead can only whisper.";
}

function isFlooding(world: World, player: Player): boolean {
  const recent = recentLines.of(player);
  if (world.now - recent.since >= FLOOD_WINDOW_MS) Object.assign(recent, { since: world.now, count: 0 });
  return ++recent.count > LINES_PER_WINDOW;
}

function speakAloud(world: World, player: Player, { type, language, text }: Speech): void {
  const [curse] = auraEffects(player, AuraType.MOD_LANGUAGE);
  world.sendToAll(listeners(player, HEARD_WITHIN.get(type)!), SMSG_MESSAGECHAT, {
    type,
    language: type === ChatType.EMOTE ? Language.UNIVERSAL : curse?.effect.miscValue ?? language,
    bubbleOver: player.guid,
    sender: player.guid,
    text,
    tag: 0,
  });
}

function speakTo(
  world: World,
  { guid }: Player,
  { type, language, text }: Speech,
  hearers: readonly Player[],
): void {
  world.sendToAll(hearers, SMSG_MESSAGECHAT, {
    type,
    language,
    bubbleOver: guid,
    sender: guid,
    text,
    tag: 0,
  });
}

function whisper(world: World, player: Player, { to = "", text }: Speech): void {
  const name = to.slice(0, MAX_NAME_LENGTH), wanted = name.normalize("NFC").toLowerCase();
  const hearer = world.players.values().find(({ session }) =>
    session.character.name.toLowerCase() === wanted
  );
  if (!hearer) return world.send(player, SMSG_CHAT_PLAYER_NOT_FOUND, { name: name.replaceAll("|", "") });
  if (reactionTo(world, player, hearer) === "hostile") return world.send(player, SMSG_CHAT_WRONG_FACTION, {});
  const line = { language: Language.UNIVERSAL, text, tag: 0 };
  world.send(hearer, SMSG_MESSAGECHAT, { ...line, type: ChatType.WHISPER, sender: player.guid });
  world.send(player, SMSG_MESSAGECHAT, { ...line, type: ChatType.WHISPER_INFORM, sender: hearer.guid });
}

/** The speaker is among them. */
function listeners(speaker: Player, yards: number): Player[] {
  const near = speaker.map.players.cellsNear(speaker.x, speaker.y, yards + STRAY_YARDS).flat();
  return near.filter((player) => distance(player, speaker) <= yards);
}

function nameOf(world: World, unit: Unit | undefined): string {
  return unit?.session?.character.name ?? world.content.creatures.get(unit?.entry ?? 0)?.name ?? "";
}
