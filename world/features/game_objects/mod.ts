/** Chests, doors, signs and the like, standing in the world. */
import { figureOf } from "../../../data/client/game_objects.ts";
import type { GameObjectSpawn } from "../../../data/content/game_objects.ts";
import { cos, sin } from "../../../lib/math.ts";
import type { Entity } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { GameObjectField, ObjectField, ObjectType } from "../../protocol/fields.ts";
import { HighGuid, makeGuid } from "../../protocol/guid.ts";
import { CMSG_GAMEOBJ_USE, GameObjectState } from "../../protocol/messages/game_objects.ts";
import {
  CMSG_GAMEOBJECT_QUERY,
  SMSG_GAMEOBJECT_QUERY_RESPONSE,
  UNKNOWN_ENTRY_BIT,
} from "../../protocol/messages/queries.ts";
import { addSpawns } from "../spawns/api.ts";
import { glowOf, interest } from "./interest.ts";
import { locks } from "./locks.ts";
import { objectSpells } from "./object_spells.ts";
import { useByHand } from "./using.ts";

const FULLY_SHOWN = 100;

export function gameObjects(world: World): void {
  addSpawns(world, "gameObject", world.content.gameObjectSpawns, (spawn, entry) => make(world, spawn, entry));
  interest(world);
  locks(world);
  objectSpells(world);
  world.handle(CMSG_GAMEOBJ_USE, "any", (player, { guid }) => useByHand(world, player, guid));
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
  const { x, y, z, orientation } = spawn;
  const object = world.create(ObjectType.GAME_OBJECT, makeGuid(HighGuid.GAME_OBJECT, spawn.id, entry)),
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
