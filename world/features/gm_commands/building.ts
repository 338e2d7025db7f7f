/** Adding, moving and deleting creatures and game objects, for good. */
import { isTransport } from "../../../data/client/game_objects.ts";
import { type CreatureSpawn, PATROLS } from "../../../data/content/creatures.ts";
import type { Spawn, SpawnKind } from "../../../data/content/spawns.ts";
import { distance, pointOf } from "../../../lib/geometry.ts";
import { normaliseAngle, TAU } from "../../../lib/math.ts";
import { type Entity, type GameMap, isPlayer } from "../../kernel/entity.ts";
import { SIGHT_YARDS } from "../../kernel/sight.ts";
import { placeOf } from "../../rules/places.ts";
import { objectActivated } from "../game_objects/api.ts";
import {
  type Arg,
  Call,
  Catalogues,
  type Command,
  command,
  counted,
  decimal,
  Level,
  MAX_LISTED,
  nameOfUnit,
  oneOf,
  optional,
  phrase,
  refuse,
  rowOf,
  selectedCreature,
  whole,
  yourself,
} from "../gm/api.ts";
import {
  absentSpawns,
  allSpawns,
  deleteSpawn,
  findSpawn,
  freeSpawnId,
  isUsedUp,
  respawnNow,
  saveSpawn,
  spawnedAs,
  spawnIdOf,
  type Spawns,
  withdraw,
} from "../spawns/api.ts";
import { checkPlace, coordinate } from "./destinations.ts";
import { describeSpawn, nearestFirst, SPAWN_TERMS, spawnByGuid } from "./spawn_args.ts";

const DEFAULT_RESPAWN_SECONDS = 300;
const MAX_RESPAWN_SECONDS = 30 * 86_400;
const MAX_WANDER_YARDS = 200;
const DEFAULT_WANDER_YARDS = 5;
const MAX_SEARCH_YARDS = 10_000;
/** It is worked out from the orientation. */
const UNTILTED = [0, 0, 0, 0];

const respawnSeconds = whole(0, MAX_RESPAWN_SECONDS);
const objectSpawn = spawnByGuid("gameObject");

function selectedSpawn(call: Call): CreatureSpawn {
  return findSpawn(call.world, "creature", spawnIdOf(selectedCreature.absent!(call))) ??
    refuse("That creature was summoned, and has no spawn. Try .npc despawn");
}

const creatureSpawn: Arg<CreatureSpawn> = { ...spawnByGuid("creature"), absent: selectedSpawn };
const ofSelection: Arg<CreatureSpawn> = { ...creatureSpawn, isHidden: true, note: selectedCreature.note };

function revise<Kind extends SpawnKind>(call: Call, kind: Kind, spawn: Spawns[Kind], deed: string): void {
  checkPlace(call.world, spawn);
  saveSpawn(call.world, kind, spawn);
  call.say(`${deed} ${describeSpawn(call.world, kind, spawn)}.`);
}

function remove(call: Call, kind: SpawnKind, spawn: Spawn): void {
  deleteSpawn(call.world, kind, spawn.id);
  call.say(`Deleted ${describeSpawn(call.world, kind, spawn)}.`);
}

/** The caller's copy of a spawn's map, or else the shared one. */
function mapOf({ world, speaker }: Call, { map }: Spawn): GameMap {
  return world.mapFor(speaker, map);
}

function objectOf(call: Call, spawn: Spawn): Entity {
  return spawnedAs(call.world, mapOf(call, spawn), "gameObject", spawn.id) ??
    refuse("That game object is not there now.");
}

function listing(name: string, kind: SpawnKind): Command {
  const { table } = SPAWN_TERMS[kind];
  return command({
    name: `list ${name}`,
    level: Level.ADMINISTRATOR,
    args: { entry: rowOf(table), count: optional(whole(1, MAX_LISTED), 10) },
    help: `Lists the spawns of a ${table.noun}, the nearest first.`,
    isReadOnly: true,
    run(call, { entry, count }): void {
      const { world } = call, rows = table.rows(world.content);
      const all = allSpawns(world, kind).filter((spawn) => rows.get(spawn.entry) === entry);
      const sorted = call.hasBody ? nearestFirst(all, placeOf(call.body)) : all;
      call.list(sorted, "It has no spawn.", (spawn) => describeSpawn(world, kind, spawn), count);
    },
  });
}

export const BUILDING: readonly Command[] = [
  listing("creature", "creature"),
  listing("object", "gameObject"),
  command({
    name: "npc add",
    level: Level.GAME_MASTER,
    args: { creature: rowOf(Catalogues.creature), me: yourself },
    help: "Adds a creature where you stand, for good.",
    run(call, { creature: { entry }, me }): void {
      revise(call, "creature", {
        ...placeOf(me),
        id: freeSpawnId(call.world, "creature"),
        entry,
        respawnSeconds: [DEFAULT_RESPAWN_SECONDS, DEFAULT_RESPAWN_SECONDS],
        wanderDistance: 0,
      }, "Added");
    },
  }),
  command({
    name: "npc delete",
    level: Level.GAME_MASTER,
    args: { spawn: creatureSpawn },
    help: "Deletes a spawn, or the selected creature's, for good.",
    run: (call, { spawn }) => remove(call, "creature", spawn),
  }),
  command({
    name: "npc move",
    level: Level.GAME_MASTER,
    args: { spawn: creatureSpawn, me: yourself },
    help: "Moves a spawn, or the selected creature's, to where you stand, for good.",
    run(call, { spawn, me }): void {
      if (spawn.patrol && spawn.map !== me.map.id) refuse("It walks a path on another map.");
      revise(call, "creature", { ...spawn, ...placeOf(me) }, "Moved");
    },
  }),
  command({
    name: "npc spawntime",
    level: Level.GAME_MASTER,
    args: { seconds: respawnSeconds, spawn: ofSelection },
    help: "Sets how long it takes to come back, for good.",
    run: (call, { seconds, spawn }) =>
      revise(call, "creature", { ...spawn, respawnSeconds: [seconds, seconds] }, "Changed"),
  }),
  command({
    name: "npc spawndist",
    level: Level.GAME_MASTER,
    args: { yards: decimal(0, MAX_WANDER_YARDS), spawn: ofSelection },
    help: "Sets how far it wanders, for good.",
    run(call, { yards, spawn }): void {
      revise(call, "creature", { ...spawn, wanderDistance: yards, patrol: undefined }, "Changed");
    },
  }),
  command({
    name: "npc setmovetype",
    level: Level.GAME_MASTER,
    args: { spawn: creatureSpawn, type: oneOf({ stay: "stay", random: "random", way: "way" }) },
    help: "Has it stand, wander or walk its path, for good.",
    run(call, { spawn, type }): void {
      const { spawnWaypoints, templateWaypoints } = call.world.content;
      if (type === "way" && !spawnWaypoints.has(spawn.id) && !templateWaypoints.has(spawn.entry)) {
        refuse("It has no path.");
      }
      revise(call, "creature", {
        ...spawn,
        wanderDistance: type === "random" ? spawn.wanderDistance || DEFAULT_WANDER_YARDS : 0,
        patrol: type === "way" ? spawn.patrol ?? PATROLS[2] : undefined,
      }, "Changed");
    },
  }),
  command({
    name: "respawn",
    level: Level.ADMINISTRATOR,
    args: { me: yourself },
    help: "Brings back the selected creature, or else all that is dead or used up within sight.",
    run(call, { me }): void {
      const { world } = call, selected = call.selection;
      if (selected && !isPlayer(selected)) {
        const { id } = selectedSpawn(call);
        if (!isUsedUp(world, me.map, "creature", id)) refuse(`${nameOfUnit(world, selected)} is alive.`);
        respawnNow(world, me.map, "creature", id);
        return call.say("Brought back 1 spawn.");
      }
      const due = (["creature", "gameObject"] as const).flatMap((kind) =>
        absentSpawns(world, me.map, kind)
          .filter((each) => distance(each, me) <= SIGHT_YARDS && each.respawnSeconds[0] >= 0)
          .map(({ id }) => ({ kind, id }))
      );
      for (const { kind, id } of due) respawnNow(world, me.map, kind, id);
      call.say(`Brought back ${counted(due.length, "spawn")}.`);
    },
  }),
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
