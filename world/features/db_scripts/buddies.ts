/** The third parties that a step can bring in. */
import type { ScriptStep } from "../../../data/content/db_scripts.ts";
import type { SpawnKind } from "../../../data/content/spawns.ts";
import { distance } from "../../../lib/geometry.ts";
import type { Entity, GameMap } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { ObjectType } from "../../protocol/fields.ts";
import { groupMembers } from "../creature_groups/api.ts";
import { isCreature, thingsNear } from "../creatures/api.ts";
import { absentSpawns, spawnedAs } from "../spawns/api.ts";
import { Command, type Cue, searcherOf, StepFlag } from "./cue.ts";

const OBJECT_COMMANDS: readonly number[] = [
  Command.OPEN_DOOR,
  Command.CLOSE_DOOR,
  Command.ACTIVATE_OBJECT,
  Command.LOCK_OBJECT,
  Command.DESPAWN_OBJECT,
  Command.RESET_OBJECT,
];

export function hasBuddy({ buddy, flags }: ScriptStep): boolean {
  return buddy !== 0 || (flags & (StepFlag.BUDDY_BY_SPAWN | StepFlag.BUDDY_BY_GROUP)) !== 0;
}

export function findBuddies(
  world: World,
  map: GameMap,
  step: ScriptStep,
  searcher: Entity | undefined,
): Entity[] {
  const { buddy, search, flags, command } = step;
  const isObject = (flags & StepFlag.BUDDY_IS_OBJECT) !== 0 || OBJECT_COMMANDS.includes(command);
  const fits = (thing: Entity | undefined): thing is Entity =>
    isObject
      ? thing?.type === ObjectType.GAME_OBJECT
      : isCreature(thing) && isAlive(thing) === !(flags & StepFlag.BUDDY_MAY_BE_DEAD);
  if (flags & StepFlag.BUDDY_BY_SPAWN) {
    return [spawnedAs(world, map, isObject ? "gameObject" : "creature", search)].filter(fits);
  }
  const found = flags & StepFlag.BUDDY_BY_GROUP
    ? groupMembers(world, map, search).filter(({ entry }) => buddy === 0 || entry === buddy)
    : searcher
    ? thingsNear(searcher, search, (thing) => thing.entry === buddy && fits(thing))
    : [];
  return flags & StepFlag.EVERY_BUDDY ? found : found.slice(0, 1);
}

/** The id of the nearest spawn that the step names and that is not there. */
export function findAbsentBuddy(cue: Cue, kind: SpawnKind): number | undefined {
  const { world, map, step: { buddy, search, flags } } = cue, searcher = searcherOf(cue);
  if (flags & StepFlag.BUDDY_BY_SPAWN) return search;
  return searcher && absentSpawns(world, map, kind)
    .filter((spawn) => spawn.entry === buddy && distance(spawn, searcher) <= search)
    .sort((one, other) => distance(one, searcher) - distance(other, searcher))[0]?.id;
}
