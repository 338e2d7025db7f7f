/** Who a character is, where it stands, and what the client needs to hear before it can show the world. */
import { KnownSpell } from "../../../data/client/spell_codes.ts";
import type { Place } from "../../../data/content/players.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { entering, lookingAround } from "../../kernel/events.ts";
import { isGhost, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { Gender, RestState, UnitFlag } from "../../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import {
  SMSG_ACCOUNT_DATA_TIMES,
  SMSG_EXPECTED_SPAM_RECORDS,
  SMSG_LOGIN_SETTIMESPEED,
  SMSG_LOGIN_VERIFY_WORLD,
} from "../../protocol/messages/entering.ts";
import { CMSG_ZONEUPDATE } from "../../protocol/messages/movement.ts";
import { wornEntries } from "../../rules/gear.ts";
import { leavingMap } from "../../rules/motion/transit.ts";
import { placeOf, startOf, zoneOf } from "../../rules/places.ts";
import { showSpell } from "../../rules/spells/cast.ts";
import { sendAllWorldStates } from "../../rules/world_states.ts";
import { tellSystem } from "../chat/api.ts";
import { accountDataDigests } from "../interface/api.ts";
import { zoneEntered } from "./api.ts";
import { attire } from "./attire.ts";
import { LISTING, PLACE } from "./formats.ts";
import { MOTD, motdOf } from "./motd.ts";

const BOUNDING_RADIUS = 0.389;
const COMBAT_REACH = 1.5;
/** Lets others cast helpful spells on it, and has its buffs drawn as buffs. */
const SUPPORTABLE = 0x28;
const GAME_MINUTES_PER_SECOND = 1 / 60;

/** The zone that the client was last told of. */
const announcedZone = new Component<number>();

export function characters(world: World): void {
  world.records.of(MOTD);
  world.parts.add({
    ...PLACE,
    load(player: Player, saved: Place | undefined): void {
      world.enterAt(player, saved ?? startOf(world, player).place);
      embody(world, player);
    },
    save: placeOf,
  });
  world.parts.add({
    ...LISTING,
    load: () => {},
    save: (player) => ({
      level: levelOf(player),
      zone: zoneOf(world, player),
      isGhost: isGhost(player),
      gear: wornEntries(player),
    }),
  });
  world.on(entering.welcome, (player) => welcome(world, player));
  world.on(entering.time, (player) => setTheClock(world, player));
  world.on(entering.surroundings, (player) => announceZone(world, player));
  // A client says so as it crosses a border, and one that does not is found out within a few yards.
  world.handle(CMSG_ZONEUPDATE, "any", (player) => checkZone(world, player));
  world.on(lookingAround, (player) => checkZone(world, player));
  world.on(leavingMap, (player) => announcedZone.set(player, undefined));
  attire(world);
  world.on(entering.done, (player) => {
    const spell = world.content.spells.get(KnownSpell.LOGIN_GLOW);
    if (spell) showSpell(world, { spell, caster: player, target: player });
  });
}

function embody(world: World, { fields, session: { character } }: Player): void {
  const race = world.content.races.get(character.race)!,
    { powerType } = world.content.classes.get(character.class)!;
  const { skin, face, hairStyle, hairColour, facialHair } = character.appearance;
  const displayId = character.gender === Gender.MALE ? race.maleDisplayId : race.femaleDisplayId;
  fields.setBytes(UnitField.BYTES_0, [character.race, character.class, character.gender, powerType]);
  fields.setByte(UnitField.BYTES_2, 1, SUPPORTABLE);
  fields.set(UnitField.FACTION_TEMPLATE, race.factionTemplate);
  fields.set(UnitField.FLAGS, UnitFlag.PLAYER_CONTROLLED);
  fields.set(UnitField.DISPLAY_ID, displayId);
  fields.set(UnitField.NATIVE_DISPLAY_ID, displayId);
  fields.setFloat(UnitField.BOUNDING_RADIUS, BOUNDING_RADIUS);
  fields.setFloat(UnitField.COMBAT_REACH, COMBAT_REACH);
  fields.setFloat(UnitField.CAST_SPEED, 1);
  fields.setBytes(PlayerField.FEATURES, [skin, face, hairStyle, hairColour]);
  fields.setBytes(PlayerField.BYTES_2, [facialHair, 0, 0, RestState.NORMAL]);
  fields.setByte(PlayerField.BYTES_3, 0, character.gender);
}

function welcome(world: World, player: Player): void {
  world.send(player, SMSG_LOGIN_VERIFY_WORLD, { map: player.map.id, pose: player });
  world.send(player, SMSG_ACCOUNT_DATA_TIMES, { times: accountDataDigests(world, player) });
  world.send(player, SMSG_EXPECTED_SPAM_RECORDS, { records: [] });
  if (motdOf(world)) tellSystem(world, player, motdOf(world));
}

function setTheClock(world: World, player: Player): void {
  world.send(player, SMSG_LOGIN_SETTIMESPEED, {
    packedDate: packDate(new Date(world.unixMs)),
    minutesPerSecond: GAME_MINUTES_PER_SECOND,
  });
}

function checkZone(world: World, player: Player): void {
  const announced = announcedZone.find(player);
  if (announced !== undefined && world.isPlaced(player) && zoneOf(world, player) !== announced) {
    announceZone(world, player);
  }
}

function announceZone(world: World, player: Player): void {
  const zone = zoneOf(world, player);
  announcedZone.set(player, zone);
  sendAllWorldStates(world, player, zone);
  world.emit(zoneEntered, player);
}

/** In UTC, so that the machine's time zone cannot change a replay. */
function packDate(date: Date): number {
  return date.getUTCFullYear() - 2000 << 24 | date.getUTCMonth() << 20 | date.getUTCDate() - 1 << 14 |
    date.getUTCDay() << 11 | date.getUTCHours() << 6 | date.getUTCMinutes();
}
