/** Adding, moving, finding and deleting game objects, for good. */
import { isTransport } from "../../../data/client/game_objects.ts";
import type { Spawn } from "../../../data/content/spawns.ts";
import { distance, pointOf } from "../../../lib/geometry.ts";
import { normaliseAngle, TAU } from "../../../lib/math.ts";
import type { Entity, GameMap } from "../../kernel/entity.ts";
import { placeOf } from "../../rules/places.ts";
import { objectActivated } from "../game_objects/api.ts";
import {
  Call,
  Catalogues,
  type Command,
  command,
  decimal,
  Level,
  optional,
  phrase,
  refuse,
  rowOf,
  yourself,
} from "../gm/api.ts";
import { allSpawns, freeSpawnId, isUsedUp, respawnNow, spawnedAs, withdraw } from "../spawns/api.ts";
import { DEFAULT_RESPAWN_SECONDS, listing, remove, respawnSeconds, revise } from "./building.ts";
import { coordinate } from "./destinations.ts";
import { describeSpawn, nearestFirst, spawnByGuid } from "./spawn_args.ts";

const MAX_SEARCH_YARDS = 10_000;
/** It is worked out from the orientation. */
const UNTILTED = [0, 0, 0, 0];

const objectSpawn = spawnByGuid("gameObject");

/** The caller's copy of a spawn's map, or else the shared one. */
function mapOf({ world, speaker }: Call, { map }: Spawn): GameMap {
  return world.mapFor(speaker, map);
}

function objectOf(call: Call, spawn: Spawn): Entity {
  return spawnedAs(call.world, mapOf(call, spawn), "gameObject", spawn.id) ??
    refuse("That game object is not there now.");
}

export const OBJECT_SPAWNS: readonly Command[] = [
  listing("object", "gameObject"),
  command({
    name: "gobject add",
    level: Level.GAME_MASTER,
    args: {
      object: rowOf(Catalogues.object),
      seconds: optional(respawnSeconds, DEFAULT_RESPAWN_SECONDS),
      me: yourself,
    },
    help: "Adds a game object where you stand, for good. Used up, it comes back after SECONDS.",
    run(call, { object: { entry, type }, seconds, me }): void {
      if (isTransport(type)) refuse("Ships and lifts have courses of their own, and cannot be added.");
      revise(call, "gameObject", {
        ...placeOf(me),
        id: freeSpawnId(call.world, "gameObject"),
        entry,
        respawnSeconds: [seconds, seconds],
        rotation: UNTILTED,
      }, "Added");
    },
  }),
  command({
    name: "gobject delete",
    level: Level.GAME_MASTER,
    args: { spawn: objectSpawn },
    help: "Deletes a game object, for good.",
    run: (call, { spawn }) => remove(call, "gameObject", spawn),
  }),
  command({
    name: "gobject move",
    level: Level.GAME_MASTER,
    args: { spawn: objectSpawn, x: optional(coordinate), y: optional(coordinate), z: optional(coordinate) },
    help: "Moves a game object to a point of its map, or to where you stand, for good.",
    run(call, { spawn, x, y, z }): void {
      if (x !== undefined && z === undefined) refuse("Give all of X, Y and Z, or none.");
      const to = z === undefined ? { ...pointOf(call.body), map: call.body.map.id } : { x: x!, y: y!, z };
      revise(call, "gameObject", { ...spawn, ...to }, "Moved");
    },
  }),
  command({
    name: "gobject turn",
    level: Level.GAME_MASTER,
    args: { spawn: objectSpawn, radians: optional(decimal(-TAU, TAU)) },
    help: "Turns a game object to face that way, or the way that you do, for good.",
    run(call, { spawn, radians = call.body.orientation }): void {
      revise(
        call,
        "gameObject",
        { ...spawn, orientation: normaliseAngle(radians), rotation: UNTILTED },
        "Turned",
      );
    },
  }),
  command({
    name: "gobject near",
    level: Level.GAME_MASTER,
    args: { yards: optional(decimal(0, MAX_SEARCH_YARDS), 10), me: yourself },
    help: "Lists the game objects within 10 yards, or that many.",
    isReadOnly: true,
    run(call, { yards, me }): void {
      const { world } = call;
      const near = allSpawns(world, "gameObject").filter((each) =>
        each.map === me.map.id && distance(each, me) <= yards
      );
      call.list(
        nearestFirst(near, placeOf(me)),
        "None is that near.",
        (each) => describeSpawn(world, "gameObject", each),
      );
    },
  }),
  command({
    name: "gobject target",
    level: Level.GAME_MASTER,
    args: { part: optional(phrase, ""), me: yourself },
    help: "Shows the nearest game object, or the nearest with that entry or that in its name.",
    isReadOnly: true,
    run(call, { part, me }): void {
      const { world } = call, wanted = part.toLowerCase();
      const found = allSpawns(world, "gameObject").filter(({ map, entry }) =>
        map === me.map.id &&
        (String(entry) === wanted ||
          world.content.gameObjects.get(entry)?.name.toLowerCase().includes(wanted))
      );
      call.say(
        describeSpawn(
          world,
          "gameObject",
          nearestFirst(found, placeOf(me))[0] ?? refuse("None is on this map."),
        ),
      );
    },
  }),
  command({
    name: "gobject activate",
    level: Level.GAME_MASTER,
    args: { spawn: objectSpawn, me: yourself },
    help: "Uses a game object, from any distance and whatever its lock.",
    run(call, { spawn, me }): void {
      call.world.emit(objectActivated, { user: me, object: objectOf(call, spawn) });
      call.say("Used.");
    },
  }),
  command({
    name: "gobject despawn",
    level: Level.GAME_MASTER,
    args: { spawn: objectSpawn },
    help: "Takes a game object away until its spawn comes back.",
    run(call, { spawn }): void {
      withdraw(call.world, objectOf(call, spawn));
      call.say("It is gone for now.");
    },
  }),
  command({
    name: "gobject respawn",
    level: Level.GAME_MASTER,
    args: { spawn: objectSpawn },
    help: "Brings back a game object that is used up.",
    run(call, { spawn }): void {
      const { world } = call, map = mapOf(call, spawn);
      if (!isUsedUp(world, map, "gameObject", spawn.id)) refuse("That game object is not used up.");
      respawnNow(world, map, "gameObject", spawn.id);
      call.say("It is back.");
    },
  }),
];
