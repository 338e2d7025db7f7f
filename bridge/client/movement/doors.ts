/** The closed doors that we have been shown, which hold us as walls do. */
import { hitOn } from "../../../data/client/doors.ts";
import { GameObjectType } from "../../../data/client/game_objects.ts";
import type { Point } from "../../../lib/geometry.ts";
import { GameObjectField, ObjectField, ObjectType } from "../../../world/protocol/fields.ts";
import { GameObjectState } from "../../../world/protocol/messages/mod.ts";
import type { Game } from "../game.ts";
import type { SeenObject } from "../view/seen_object.ts";

/** So that a door whose foot is a little above the floor still counts. */
const WAIST_YARDS = 1;

export function isDoor({ type, fields }: SeenObject): boolean {
  return type === ObjectType.GAME_OBJECT && fields[GameObjectField.TYPE] === GameObjectType.DOOR;
}

/** The first that a straight walk meets, and after what share of the way. */
export function doorInTheWay(
  game: Game,
  from: Point,
  to: Point,
): { door: SeenObject; share: number } | undefined {
  let first: { door: SeenObject; share: number } | undefined;
  for (const door of game.doors) {
    if (game.objects.get(door.guid) !== door) continue;
    const shape = game.tables.objectShapes.get(door.fields[GameObjectField.DISPLAY_ID]);
    if (!shape || door.fields[GameObjectField.STATE] !== GameObjectState.READY) continue;
    const share = hitOn(
      { shape, pose: game.poseOf(door), scale: door.float(ObjectField.SCALE) },
      { ...from, z: from.z + WAIST_YARDS },
      { ...to, z: to.z + WAIST_YARDS },
    );
    if (share !== undefined && share < (first?.share ?? Infinity)) first = { door, share };
  }
  return first;
}
