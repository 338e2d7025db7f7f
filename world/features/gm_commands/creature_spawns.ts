/** Adding, moving and deleting creatures, for good. */
import { type CreatureSpawn, PATROLS } from "../../../data/content/creatures.ts";
import { distance } from "../../../lib/geometry.ts";
import { isPlayer } from "../../kernel/entity.ts";
import { SIGHT_YARDS } from "../../kernel/sight.ts";
import { placeOf } from "../../rules/places.ts";
import {
  type Arg,
  Call,
  Catalogues,
  type Command,
  command,
  counted,
  decimal,
  Level,
  nameOfUnit,
  oneOf,
  refuse,
  rowOf,
  selectedCreature,
  yourself,
} from "../gm/api.ts";
import { absentSpawns, findSpawn, freeSpawnId, isUsedUp, respawnNow, spawnIdOf } from "../spawns/api.ts";
import { DEFAULT_RESPAWN_SECONDS, listing, remove, respawnSeconds, revise } from "./building.ts";
import { spawnByGuid } from "./spawn_args.ts";

const MAX_WANDER_YARDS = 200;
const DEFAULT_WANDER_YARDS = 5;

function selectedSpawn(call: Call): CreatureSpawn {
  return findSpawn(call.world, "creature", spawnIdOf(selectedCreature.absent!(call))) ??
    refuse("That creature was summoned, and has no spawn. Try .npc despawn");
}

const creatureSpawn: Arg<CreatureSpawn> = { ...spawnByGuid("creature"), absent: selectedSpawn };
const ofSelection: Arg<CreatureSpawn> = { ...creatureSpawn, isHidden: true, note: selectedCreature.note };

export const CREATURE_SPAWNS: readonly Command[] = [
  listing("creature", "creature"),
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
];
