/** Sending characters about, with a way back. */
import { MAP_REACH } from "../../../data/client/grid.ts";
import { findPlayerStart } from "../../../data/content/content.ts";
import type { Place } from "../../../data/content/players.ts";
import { isPlace } from "../../../data/content/spawns.ts";
import { Component } from "../../kernel/component.ts";
import type { GameMap, Player } from "../../kernel/entity.ts";
import type { CharacterIdentity } from "../../kernel/saved.ts";
import { World } from "../../kernel/world.ts";
import { sendTo } from "../../rules/motion/transit.ts";
import { isDungeon, placeOf, zoneOf } from "../../rules/places.ts";
import { LISTING, PLACE } from "../characters/api.ts";
import { tellSystem } from "../chat/api.ts";
import { Absentee, absenteeMoved, actOn, type Arg, Call, decimal, describePlace, refuse } from "../gm/api.ts";

export const coordinate: Arg<number> = decimal(-Math.floor(MAP_REACH), Math.floor(MAP_REACH));

/** Where a player stood before a command last moved it. */
const origins = new Component<{ readonly place: Place; readonly map: GameMap }>();

export function checkPlace({ content }: World, place: Place): Place {
  if (!content.maps.has(place.map)) refuse(`There is no map ${place.map}.`);
  return isPlace(place) ? place : refuse(`${describePlace(place)} is past the map's edge.`);
}

/** Without `copy`, a dungeon is the player's own. */
export function send(call: Call, player: Player, place: Place, copy?: GameMap): void {
  const { world, speaker } = call, from = { place: placeOf(player), map: player.map };
  if (!sendTo(world, player, checkPlace(world, place), copy)) {
    refuse(`${player.session.character.name} is not let into map ${place.map} now.`);
  }
  origins.set(player, from);
  if (player !== speaker) tellSystem(world, player, `${call.authorName} has moved you.`);
}

/** Into the same copy of a dungeon, while that is loaded. A battleground decides for itself who is let back. */
export function sendBack(call: Call, player: Player): void {
  const { place, map } = origins.find(player) ??
    refuse(`No command has moved ${player.session.character.name} since it entered.`);
  send(call, player, place, isDungeon(call.world, map.id) && !map.isGone ? map : undefined);
}

/** `where` is what to call the place. */
export function sendCharacter(
  call: Call,
  character: CharacterIdentity,
  place: Place,
  where: string,
  copy?: GameMap,
): void {
  const { world } = call, { map, x, y, z, orientation } = checkPlace(world, place);
  actOn(call, character, {
    present(player: Player): string {
      send(call, player, place, copy);
      return `${character.name} is sent to ${where}.`;
    },
    absent(absentee: Absentee): string {
      absentee.write(PLACE, { map, x, y, z, orientation });
      absentee.amend(LISTING, { zone: zoneOf(world, { ...place, map: world.map(map) }) });
      world.emit(absenteeMoved, absentee);
      return `${character.name} is not in the world, and will enter it at ${where}.`;
    },
  });
}

export function savedPlaceOf(world: World, character: CharacterIdentity, absentee: Absentee): Place {
  return absentee.read(PLACE) ?? findPlayerStart(world.content, character)?.place ??
    refuse(`${character.name} has never been anywhere.`);
}
