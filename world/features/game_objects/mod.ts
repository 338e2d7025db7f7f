/** Chests, doors, signs and the like, standing in the world. */
import { type GameObjectSpawn, GameObjectType } from "../../../data/content/game_objects.ts";
import { cos, sin } from "../../../lib/math.ts";
import type { Entity } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { GameObjectField, ObjectField, ObjectType } from "../../protocol/fields.ts";
import { HighGuid, makeGuid } from "../../protocol/guid.ts";
import {
  CMSG_GAMEOBJECT_QUERY,
  SMSG_GAMEOBJECT_QUERY_RESPONSE,
  UNKNOWN_ENTRY_BIT,
} from "../../protocol/messages/queries.ts";
import { addSpawns } from "../spawns/api.ts";

const State = { OPEN: 0, READY: 1 } as const;
const FULLY_SHOWN = 100;
/** In a trap's data: whether it is stealthed, and whether it is invisible. */
const TRAP_HIDDEN_BY = [9, 10];

export function gameObjects(world: World): void {
  addSpawns(world, "gameObject", world.content.gameObjectSpawns, (spawn, entry) => make(world, spawn, entry));
  world.handle(CMSG_GAMEOBJECT_QUERY, "any", (player, { entry }) => {
    const template = world.content.gameObjects.get(entry);
    world.send(
      player,
      SMSG_GAMEOBJECT_QUERY_RESPONSE,
      template ? { entry, gameObject: { ...template, iconName: "" } } : { entry: entry | UNKNOWN_ENTRY_BIT },
    );
  });
}

function make(world: World, spawn: GameObjectSpawn, entry: number): Entity | undefined {
  const template = world.content.gameObjects.get(entry);
  if (!template) return undefined;
  const { type, data } = template, { x, y, z, orientation } = spawn;
  const object = world.create(ObjectType.GAME_OBJECT, makeGuid(HighGuid.GAME_OBJECT, spawn.id, entry)),
    { fields } = object;
  const startsOpen = (type === GameObjectType.DOOR || type === GameObjectType.BUTTON) && data[0] !== 0;
  const rotation = spawn.rotation.some((part) => part !== 0)
    ? spawn.rotation
    : [0, 0, sin(orientation / 2), cos(orientation / 2)];
  if (type === GameObjectType.TRAP && TRAP_HIDDEN_BY.some((index) => data[index])) object.layers = 0;
  fields.set(ObjectField.ENTRY, entry);
  fields.setFloat(ObjectField.SCALE, template.scale);
  fields.set(GameObjectField.DISPLAY_ID, template.displayId);
  fields.set(GameObjectField.FLAGS, template.flags);
  fields.set(GameObjectField.FACTION_TEMPLATE, template.factionTemplate);
  fields.set(GameObjectField.TYPE, type);
  fields.set(GameObjectField.STATE, startsOpen ? State.OPEN : State.READY);
  fields.set(GameObjectField.ANIMATION_PROGRESS, FULLY_SHOWN);
  rotation.forEach((part, i) => fields.setFloat(GameObjectField.ROTATION + i, part));
  [x, y, z, orientation].forEach((value, i) => fields.setFloat(GameObjectField.X + i, value));
  return object;
}
