/** What the commands for creatures' spawns and for game objects' have in common. */
import type { Spawn, SpawnKind } from "../../../data/content/spawns.ts";
import { placeOf } from "../../rules/places.ts";
import { Call, type Command, command, Level, MAX_LISTED, optional, rowOf, whole } from "../gm/api.ts";
import { allSpawns, deleteSpawn, saveSpawn, type Spawns } from "../spawns/api.ts";
import { checkPlace } from "./destinations.ts";
import { describeSpawn, nearestFirst, SPAWN_TERMS } from "./spawn_args.ts";

export const DEFAULT_RESPAWN_SECONDS = 300;
const MAX_RESPAWN_SECONDS = 30 * 86_400;

export const respawnSeconds = whole(0, MAX_RESPAWN_SECONDS);

export function revise<Kind extends SpawnKind>(
  call: Call,
  kind: Kind,
  spawn: Spawns[Kind],
  deed: string,
): void {
  checkPlace(call.world, spawn);
  saveSpawn(call.world, kind, spawn);
  call.say(`${deed} ${describeSpawn(call.world, kind, spawn)}.`);
}

export function remove(call: Call, kind: SpawnKind, spawn: Spawn): void {
  deleteSpawn(call.world, kind, spawn.id);
  call.say(`Deleted ${describeSpawn(call.world, kind, spawn)}.`);
}

export function listing(name: string, kind: SpawnKind): Command {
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
