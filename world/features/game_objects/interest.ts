/** Objects that matter to a player's quests light up, for that player alone. */
import { figureOf } from "../../../data/client/game_objects.ts";
import type { Entity, Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { GameObjectField, ObjectType } from "../../protocol/fields.ts";
import { levelledUp } from "../progress/api.ts";
import { hasQuestWith, isUnderway, needsQuestItem, questNeedsChanged } from "../quests/api.ts";
import { templateOfObject } from "./api.ts";

export function interest(world: World): void {
  world.replication.personaliseGameObjects(
    GameObjectField.DYNAMIC_FLAGS,
    (flags, object, viewer) => isOfInterest(world, viewer, object) ? flags : 0,
  );
  const refresh = ({ inSight }: Player): void => {
    for (const { type, fields } of inSight) {
      if (type === ObjectType.GAME_OBJECT && fields.get(GameObjectField.DYNAMIC_FLAGS)) {
        fields.touch(GameObjectField.DYNAMIC_FLAGS);
      }
    }
  };
  world.on(questNeedsChanged, refresh);
  world.on(levelledUp, refresh);
}

export function isOfInterest(world: World, player: Player, object: Entity): boolean {
  const template = templateOfObject(world, object)!,
    table = world.content.gameObjectLoot.get(figureOf(template, "loot")) ?? [];
  return hasQuestWith(world, player, object) || isUnderway(player, figureOf(template, "quest")) ||
    table.some(({ item, isQuestOnly }) => isQuestOnly && needsQuestItem(world, player, item));
}
