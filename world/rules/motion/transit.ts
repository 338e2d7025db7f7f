/** Sending a player anywhere. While its client loads another map, it is on none, though saved as on the new one. */
import type { Place } from "../../../data/content/players.ts";
import { AuraInterrupt } from "../../../data/client/spell_codes.ts";
import { poseOf } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import type { GameMap, Player } from "../../kernel/entity.ts";
import { ARRIVAL, entering, GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { UnitField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import {
  MSG_MOVE_WORLDPORT_ACK,
  SMSG_NEW_WORLD,
  SMSG_TRANSFER_PENDING,
} from "../../protocol/messages/movement.ts";
import { interruptAuras } from "../auras/auras.ts";
import { stopAttack } from "../combat/auto_attack.ts";
import { leaveCombat } from "../combat/threat.ts";
import { interruptCast } from "../spells/cast.ts";
import { castConsidered } from "../spells/state.ts";
import { berthOf, setBerth } from "./berths.ts";
import { comeToRest, orders, playerMoved, repeatRoot, teleport } from "./orders.ts";
import { stopSpline } from "./splines.ts";

/** The player is still on the map that it is about to leave. */
export const leavingMap = new GameEvent<Player>();

/** A player is being sent to another map. A listener names the copy, or none, and then tells the player why. */
export const choosingCopy = new GameEvent<{ readonly player: Player; map: GameMap | undefined }>();

/** Where it was sent while between maps. It goes there as soon as it has arrived. */
const onward = new Component<{ readonly place: Place; readonly copy: GameMap | undefined }>();

/** It ends any fight. False where the player may not go there, which is never asked if `copy` is named. */
export function sendTo(world: World, player: Player, place: Place, copy?: GameMap): boolean {
  if (player.session.isBetweenMaps) {
    onward.set(player, { place, copy });
    return true;
  }
  const map = copy ??
    (place.map === player.map.id
      ? player.map
      : world.emit(choosingCopy, { player, map: world.map(place.map) }).map);
  if (!map || map.isGone) return false;
  stopAttack(world, player);
  stopSpline(world, player);
  leaveCombat(player);
  if (map === player.map) teleport(world, player, poseOf(place));
  else depart(world, player, map, place);
  return true;
}

export function transit(world: World): void {
  world.handle(
    MSG_MOVE_WORLDPORT_ACK,
    "any",
    (player) => player.session.isBetweenMaps && arrive(world, player),
  );
  world.on(entering.shown, (player) => repeatRoot(world, player));
  world.on(castConsidered, (asked) => {
    if (asked.player.session.isBetweenMaps && !asked.cast.isTriggered) asked.failure ??= CastFailure.NOT_HERE;
  });
}

/** To another map, on the ship that the player stands on. */
export function carryTo(world: World, player: Player, place: Place, shipEntry: number): void {
  stopAttack(world, player);
  leaveCombat(player);
  depart(world, player, world.map(place.map), place, shipEntry);
}

function depart(world: World, player: Player, map: GameMap, place: Place, shipEntry?: number): void {
  const transport = shipEntry ? { entry: shipEntry, map: player.map.id } : undefined;
  const berth = transport && berthOf(player);
  interruptCast(world, player);
  interruptAuras(world, player, AuraInterrupt.LEAVING_MAP | AuraInterrupt.MOVEMENT);
  player.fields.setGuid(UnitField.TARGET, NO_GUID);
  world.emit(leavingMap, player);
  world.lift(player);
  player.session.isBetweenMaps = true;
  player.map = map;
  comeToRest(world, player, poseOf(place));
  if (berth) setBerth(player, berth);
  world.send(player, SMSG_TRANSFER_PENDING, { map: place.map, transport });
  world.send(player, SMSG_NEW_WORLD, { map: place.map, pose: berth?.pose ?? place });
}

function arrive(world: World, player: Player): void {
  const next = onward.find(player);
  onward.set(player, undefined);
  orders.of(player).pendingTeleport = undefined;
  interruptAuras(world, player, AuraInterrupt.ENTERING_MAP);
  player.session.isBetweenMaps = false;
  for (const step of ARRIVAL) world.emit(step, player);
  world.emit(playerMoved, player);
  if (next) sendTo(world, player, next.place, next.copy);
}
