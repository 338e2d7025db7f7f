/** Chests, doors, signs and the like, standing in the world. */
import { GameObjectType, isTransport } from "../../../data/client/game_objects.ts";
import type { World } from "../../kernel/world.ts";
import { CMSG_GAMEOBJ_USE } from "../../protocol/messages/game_objects.ts";
import {
  CMSG_GAMEOBJECT_QUERY,
  SMSG_GAMEOBJECT_QUERY_RESPONSE,
  UNKNOWN_ENTRY_BIT,
} from "../../protocol/messages/queries.ts";
import { hangDoor } from "../../rules/doors.ts";
import { addSpawns, freeGuid, spawned } from "../spawns/api.ts";
import { objectActivated, templateOfObject } from "./api.ts";
import { interest } from "./interest.ts";
import { locks } from "./locks.ts";
import { makeObject } from "./making.ts";
import { objectSpells } from "./object_spells.ts";
import { spellActions } from "./spell_actions.ts";
import { summonedObjects } from "./summoned.ts";
import { activate, useByHand } from "./using.ts";

export function gameObjects(world: World): void {
  addSpawns(
    world,
    "gameObject",
    [...world.content.gameObjectSpawns, ...world.content.eventSpawns.gameObject].filter(({ entry }) =>
      !isTransport(world.content.gameObjects.get(entry)?.type)
    ),
    (spawn, entry, map) =>
      makeObject(world, spawn, entry, map.copy ? freeGuid(world, "gameObject", entry) : undefined),
  );
  interest(world);
  locks(world);
  objectSpells(world);
  summonedObjects(world);
  spellActions(world);
  world.on(spawned, ({ entity }) => {
    const template = templateOfObject(world, entity);
    const shape = template?.type === GameObjectType.DOOR &&
      world.content.objectShapes.get(template.displayId);
    if (shape) hangDoor(entity, shape);
  });
  world.on(objectActivated, ({ user, object }) => activate(world, user, object));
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
