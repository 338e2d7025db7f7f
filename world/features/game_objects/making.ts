import { figureOf, GameObjectType } from "../../../data/client/game_objects.ts";
import type { GameObjectSpawn, GameObjectTemplate } from "../../../data/content/game_objects.ts";
import { type Pose, poseOf } from "../../../lib/geometry.ts";
import { cos, sin } from "../../../lib/math.ts";
import type { Entity, GameMap } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { GameObjectField, ObjectField, ObjectType } from "../../protocol/fields.ts";
import { type Guid, HighGuid, makeGuid } from "../../protocol/guid.ts";
import {
  GameObjectDynamicFlag,
  GameObjectFlag,
  GameObjectState,
} from "../../protocol/messages/game_objects.ts";
import { freeGuid, spawned } from "../spawns/api.ts";

const { ACTIVE, SPARKLING } = GameObjectDynamicFlag;
const FULLY_SHOWN = 100;

/** Undefined where the entry has no template. */
export function makeObject(
  world: World,
  spawn: Pose & Pick<GameObjectSpawn, "id" | "rotation">,
  entry: number,
  guid: Guid = makeGuid(HighGuid.GAME_OBJECT, spawn.id, entry),
): Entity | undefined {
  const template = world.content.gameObjects.get(entry);
  if (!template) return undefined;
  const { x, y, z, orientation } = spawn;
  const object = world.create(ObjectType.GAME_OBJECT, guid),
    { fields } = object;
  const rotation = spawn.rotation.some((part) => part !== 0)
    ? spawn.rotation
    : [0, 0, sin(orientation / 2), cos(orientation / 2)];
  if (figureOf(template, "isStealthed") || figureOf(template, "isInvisible")) object.layers = 0;
  fields.set(ObjectField.ENTRY, entry);
  fields.setFloat(ObjectField.SCALE, template.scale);
  fields.set(GameObjectField.DISPLAY_ID, template.displayId);
  fields.set(GameObjectField.FLAGS, template.flags);
  fields.set(GameObjectField.FACTION_TEMPLATE, template.factionTemplate);
  fields.set(GameObjectField.TYPE, template.type);
  fields.set(
    GameObjectField.STATE,
    figureOf(template, "startsOpen") ? GameObjectState.OPEN : GameObjectState.READY,
  );
  fields.set(GameObjectField.DYNAMIC_FLAGS, glowOf(template));
  fields.set(GameObjectField.ANIMATION_PROGRESS, FULLY_SHOWN);
  rotation.forEach((part, i) => fields.setFloat(GameObjectField.ROTATION + i, part));
  [x, y, z, orientation].forEach((value, i) => fields.setFloat(GameObjectField.X + i, value));
  return object;
}

/** One that has no spawn. Undefined, and counted, where the entry has no template. */
export function makeLooseObject(world: World, entry: number, pose: Pose): Entity | undefined {
  const spawn = { ...poseOf(pose), id: 0, rotation: [0, 0, 0, 0] as const };
  return makeObject(world, spawn, entry, freeGuid(world, "gameObject", entry)) ??
    void world.countUnsupported(`summoning of game object ${entry}, which is missing`);
}

/** It stays until it is withdrawn. */
export function summonObject(world: World, entry: number, map: GameMap, pose: Pose): Entity | undefined {
  const object = map.isGone ? undefined : makeLooseObject(world, entry, pose);
  if (!object) return undefined;
  world.place(object, map, pose, true);
  world.emit(spawned, { entity: object, isNew: true });
  return object;
}

/** What it shows to a player to whom it is of interest. */
function glowOf(template: GameObjectTemplate): number {
  if (template.type === GameObjectType.CHEST || template.type === GameObjectType.QUEST_GIVER) {
    return ACTIVE | SPARKLING;
  }
  const mayMatter = template.type === GameObjectType.GOOBER || template.flags & GameObjectFlag.FOR_QUESTS ||
    figureOf(template, "quest");
  return mayMatter ? ACTIVE : 0;
}
