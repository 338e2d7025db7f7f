/** What scripts have a creature say, show and sound. */
import { type Entity, isPlayer, isUnit, type Player, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { Gender } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { ChatType, Language, SMSG_EMOTE, SMSG_MESSAGECHAT } from "../../protocol/messages/chat.ts";
import { SMSG_PLAY_SOUND } from "../../protocol/messages/sounds.ts";
import { zoneOf } from "../../rules/places.ts";
import { SAY_YARDS, YELL_YARDS } from "../chat/api.ts";
import { playersNear } from "./nearby.ts";

type Audience = (world: World, speaker: Entity, target: Entity | undefined) => readonly Player[];

const within = (yards: number): Audience => (_, speaker) => playersNear(speaker, yards);
const targetAlone: Audience = (_, __, target) => target && isPlayer(target) ? [target] : [];

/** By a broadcast text's manner. */
const MANNERS: readonly (readonly [chatType: number, Audience])[] = [
  [ChatType.MONSTER_SAY, within(SAY_YARDS)],
  [ChatType.MONSTER_YELL, within(YELL_YARDS)],
  [ChatType.MONSTER_EMOTE, within(SAY_YARDS)],
  [ChatType.RAID_BOSS_EMOTE, within(YELL_YARDS)],
  [ChatType.MONSTER_WHISPER, targetAlone],
  [ChatType.RAID_BOSS_WHISPER, targetAlone],
  [ChatType.MONSTER_YELL, playersInZone],
  [ChatType.MONSTER_EMOTE, playersInZone],
];

/** Speaks a broadcast text, with its emote and sound. False where there is no such text. */
export function speak(world: World, speaker: Entity, textId: number, target?: Entity): boolean {
  const line = world.content.broadcastTexts.get(textId);
  if (!line) return false;
  const [type, audienceOf] = MANNERS[line.manner] ?? MANNERS[0],
    audience = audienceOf(world, speaker, target);
  const isFemale = isUnit(speaker) && speaker.fields.byte(UnitField.BYTES_0, 2) === Gender.FEMALE;
  const name = isPlayer(speaker)
    ? speaker.session.character.name
    : (isUnit(speaker) ? world.content.creatures : world.content.gameObjects).get(speaker.entry)?.name ?? "";
  if (line.sound) world.sendToAll(audience, SMSG_PLAY_SOUND, { sound: line.sound });
  if (line.emote && isUnit(speaker)) showEmote(world, speaker, line.emote);
  world.sendToAll(audience, SMSG_MESSAGECHAT, {
    type,
    language: line.language,
    sender: speaker.guid,
    monster: { name, target: target?.guid ?? NO_GUID },
    text: (isFemale && line.femaleText) || line.text || line.femaleText,
    tag: 0,
  });
  return true;
}

/** For words that are no broadcast text. `type` is a `ChatType`. */
export function utter(
  world: World,
  creature: Unit,
  audience: readonly Player[],
  type: number,
  text: string,
  target?: Entity,
): void {
  const monster = {
    name: world.content.creatures.get(creature.entry)?.name ?? "",
    target: target?.guid ?? NO_GUID,
  };
  const sender = creature.guid;
  world.sendToAll(audience, SMSG_MESSAGECHAT, {
    type,
    language: Language.UNIVERSAL,
    sender,
    monster,
    text,
    tag: 0,
  });
}

/** An emote that is a state lasts until the next such, or until 0. */
export function showEmote(world: World, unit: Unit, emote: number): void {
  if (emote === 0 || world.content.emotes.get(emote)?.kind) unit.fields.set(UnitField.EMOTE_STATE, emote);
  else world.broadcast(unit, SMSG_EMOTE, { emote, guid: unit.guid });
}

export function playersOnMap(world: World, { map }: Entity): Player[] {
  return world.playersOn(map!);
}

export function playersInZone(world: World, centre: Entity): Player[] {
  const zone = zoneOf(world, centre as Unit);
  return playersOnMap(world, centre).filter((player) => zoneOf(world, player) === zone);
}
