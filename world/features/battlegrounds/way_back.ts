/** Where a player goes when it leaves a battleground. It is saved, since a restart ends every match. */
import type { Place } from "../../../data/content/players.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import { PLACE_SHAPE } from "../../kernel/shapes.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { leavingMap, sendTo } from "../../rules/motion/transit.ts";
import { homeOf, isBattleground, isInstance, placeOf } from "../../rules/places.ts";
import { restoreVitals } from "../../rules/vitals.ts";
import { graveyardFor, tryResurrecting } from "../death/api.ts";

const WAY_BACK: PartFormat<Place | null> = { name: "way back", version: 1, shape: { orNull: PLACE_SHAPE } };

export const returnPlace = new Component<Place>();

export function wayBack(world: World): void {
  world.parts.add<Place | null>({
    ...WAY_BACK,
    load: (player, saved) => returnPlace.set(player, saved ?? undefined),
    save: (player) => isBattleground(world, player.map.id) ? returnPlace.find(player) ?? null : null,
  });
  // A game master comes by no queue. For all others, their ticket's place then overwrites this one.
  world.on(leavingMap, (player) => {
    if (!isBattleground(world, player.map.id)) returnPlace.set(player, safePlaceOf(world, player));
  });
}

/** Where the player stands, unless that is nowhere to come back to. */
export function safePlaceOf(world: World, player: Player): Place {
  const here = placeOf(player);
  if (isInstance(world, here.map)) return graveyardFor(world, player, here) ?? homeOf.of(player);
  const isAloft = player.motion.info.transport || player.fields.hasFlag(UnitField.FLAGS, UnitFlag.IN_FLIGHT);
  return isAloft ? homeOf.of(player) : here;
}

export function sendBack(world: World, player: Player): void {
  sendTo(world, player, placeBackOf(world, player));
}

/** For one who logs in on a battleground where it has no seat. Its client has been told nothing yet. */
export function putBack(world: World, player: Player): void {
  const place = placeBackOf(world, player);
  world.enterAt(player, place);
  // By then it has entered, as a ghost that may have been sent to a graveyard.
  if (!isAlive(player)) world.after(0, player, () => raise(world, player) && sendTo(world, player, place));
}

/** False where it must stay dead, or fell in this very tick. */
export function raise(world: World, player: Player): boolean {
  if (isAlive(player)) return true;
  if (!tryResurrecting(world, player)) return false;
  restoreVitals(player, 1);
  return true;
}

function placeBackOf(world: World, player: Player): Place {
  const place = returnPlace.find(player);
  return place && !isInstance(world, place.map) ? place : homeOf.of(player);
}
