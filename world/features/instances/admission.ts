/** Giving a player who goes to a dungeon its copy, and putting one who left the world there back in it. */
import type { Place } from "../../../data/content/players.ts";
import { Component } from "../../kernel/component.ts";
import type { GameMap, Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_TRANSFER_ABORTED, TransferRefusal } from "../../protocol/messages/instances.ts";
import { idOf } from "../../rules/character_ids.ts";
import { isOnDuty } from "../../rules/game_masters.ts";
import { choosingCopy, leavingMap } from "../../rules/motion/transit.ts";
import { homeOf, isDungeon, isInstance, isRaidMap } from "../../rules/places.ts";
import { hasEncounterUnderWay } from "./api.ts";
import { belongsIn, bind, drop, instanceFor } from "./binds.ts";
import { copyOf, found, makeRoom } from "./copies.ts";
import { countEntry, hasEnteredTooMany } from "./hourly_limit.ts";
import { amend, including, type Instance, instanceOn, INSTANCES } from "./state.ts";

/** The instance in which a character was saved, if it was. */
interface Stay {
  readonly map?: number;
  readonly instance?: number;
}

export const STAY: PartFormat<Stay> = {
  name: "instance stay",
  version: 1,
  shape: { "map?": Number, "instance?": Number },
};

const savedStay = new Component<Stay>();

export function admission(world: World): void {
  world.parts.add({
    ...STAY,
    load: (player, saved) => savedStay.set(player, saved),
    save: ({ map }) => map.copy && isDungeon(world, map.id) ? { map: map.id, instance: map.copy } : {},
  });
  world.on(choosingCopy, (choice) => {
    const { player, map } = choice;
    if (!map || !isDungeon(world, map.id)) return;
    const instance = instanceFor(world, player, map.id), reason = refusalOf(world, player, map.id, instance);
    if (reason) world.send(player, SMSG_TRANSFER_ABORTED, { reason });
    choice.map = reason ? undefined : admit(world, player, instance ?? found(world, map.id));
  });
  world.on(entering.loaded, (player) => {
    drop(world, "inside", idOf(player));
    if (isDungeon(world, player.map.id)) comeBack(world, player);
  });
  world.on(entering.shown, (player) => {
    amend(world, player.map.copy, ({ inside }) => ({ inside: including(inside, idOf(player)) }));
  });
  world.on(leavingMap, (player) => {
    if (instanceOn(world, player.map)) drop(world, "inside", idOf(player));
  });
}

function refusalOf(world: World, player: Player, map: number, instance?: Instance): number | undefined {
  const copy = instance && world.copies.get(instance.id);
  if (!isOnDuty(player)) {
    if (hasEnteredTooMany(world, player, map, instance)) return TransferRefusal.TOO_MANY_INSTANCES;
    if (copy && isFull(world, copy)) return TransferRefusal.FULL;
    if (copy && isRaidMap(world, map) && hasEncounterUnderWay(copy)) return TransferRefusal.IN_COMBAT;
  }
  if (!copy && !makeRoom(world)) return TransferRefusal.NOT_FOUND;
}

function admit(world: World, player: Player, instance: Instance): GameMap {
  bind(world, player, instance);
  countEntry(world, player, instance);
  return copyOf(world, instance);
}

function isFull(world: World, copy: GameMap): boolean {
  const limit = world.content.dungeons.get(copy.id)?.maxPlayers || Infinity;
  return world.playersOn(copy).filter((player) => !isOnDuty(player)).length >= limit;
}

function comeBack(world: World, player: Player): void {
  const stay = savedStay.find(player);
  const copy = stay?.map === player.map.id
    ? formerCopy(world, player, stay.instance!)
    : firstCopy(world, player);
  if (copy) player.map = copy;
  else putOutside(world, player);
}

/** A fight under way keeps out nobody who only lost the connection. */
function formerCopy(world: World, player: Player, id: number): GameMap | undefined {
  const instance = world.records.of(INSTANCES).get(id), copy = world.copies.get(id);
  const isWelcome = instance && (instance.resetsAt ?? Infinity) > world.unixMs &&
    belongsIn(world, player, instance) && (copy ? !isFull(world, copy) : makeRoom(world));
  return isWelcome ? copyOf(world, instance) : undefined;
}

/** For one whom a game master or an import has put in a dungeon. */
function firstCopy(world: World, player: Player): GameMap | undefined {
  const { id: map } = player.map, instance = instanceFor(world, player, map);
  return refusalOf(world, player, map, instance)
    ? undefined
    : admit(world, player, instance ?? found(world, map));
}

function putOutside(world: World, player: Player): void {
  world.enterAt(player, wayOutOf(world, player.map.id) ?? homeOf.of(player));
}

function wayOutOf(world: World, map: number): Place | undefined {
  const { portals, areaTriggers } = world.content;
  return [...portals].find(([trigger, { destination }]) =>
    areaTriggers.get(trigger)?.map === map && !isInstance(world, destination.map)
  )?.[1].destination;
}
