/** Objects coming, changing, moving and going. */
import { bearing, type Point } from "../../../lib/geometry.ts";
import { ObjectType } from "../../../world/protocol/fields.ts";
import { type Guid, HighGuid, highOf } from "../../../world/protocol/guid.ts";
import { type BodyOf } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { MoveFlag, type MovementInfo, MOVING_FLAGS } from "../../../world/protocol/movement_info.ts";
import { type Placement, type UpdateBlock, UpdateType } from "../../../world/protocol/update_block.ts";
import type { Game } from "../game.ts";
import { isDoor } from "../movement/doors.ts";
import { along, standing } from "../movement/motion.ts";
import type { Mover } from "../movement/mover.ts";
import { GLANCE_MS } from "../view/crowd.ts";
import { SeenObject } from "../view/seen_object.ts";

/** How often the places of whatever moves are published. */
const SAMPLE_MS = 250;

export function sight(game: Game, mover: Mover): void {
  for (const update of [m.SMSG_UPDATE_OBJECT, m.SMSG_COMPRESSED_UPDATE_OBJECT]) {
    game.on(update, ({ blocks }) => blocks.forEach((block) => applyBlock(game, mover, block)));
  }
  game.on(m.SMSG_DESTROY_OBJECT, ({ guid }) => forget(game, guid));
  game.on(m.SMSG_MONSTER_MOVE, (move) => followSpline(game, mover, move));
  const relays = [...Object.values(m.MOVE_RELAYS), m.MSG_MOVE_TELEPORT, m.MSG_MOVE_ROOT, m.MSG_MOVE_UNROOT];
  for (const relay of relays) {
    game.on(relay, ({ guid, info }) => {
      const object = game.objects.get(guid);
      if (object && object !== game.self) followReport(game, object, info);
    });
  }
  game.on(m.SMSG_COMPRESSED_MOVES, ({ packets }) => {
    for (const [low, high, ...body] of packets) {
      game.connection.dispatch({ opcode: low | high << 8, body: Uint8Array.from(body) });
    }
  });

  let sampledAt = game.clock.now();
  game.every(SAMPLE_MS, () => {
    for (const object of game.stirring.add(game.self)) {
      if (object.motion.endsAt >= sampledAt) game.crowd.touchPlace(object);
      else game.stirring.delete(object);
    }
    sampledAt = game.clock.now();
  });
  game.every(GLANCE_MS, () => game.crowd.glance(game.objects.values()));
}

function applyBlock(
  game: Game,
  mover: Mover,
  { type, guid, guids, objectType, placement, fields }: UpdateBlock,
): void {
  if (type === UpdateType.OUT_OF_RANGE) guids?.forEach((each) => forget(game, each));
  // We are shown every ship and lift of the map, but not where each is now.
  if (guid === undefined || placement?.transportProgressMs !== undefined) return;
  const isSelf = guid === game.self.guid, isNew = objectType !== undefined;
  if (isNew && isSelf) game.self.fields.fill(0);
  else if (isNew) game.objects.set(guid, new SeenObject(guid, objectType as ObjectType));
  const object = game.objects.get(guid);
  if (!object) return;
  fields?.indexes.forEach((field, index) => object.fields[field] = fields.values[index]);
  if (isNew && isDoor(object)) {
    for (const door of game.doors) if (game.objects.get(door.guid) !== door) game.doors.delete(door);
    game.doors.add(object);
  }
  if (placement && !isSelf) place(game, object, placement);
  if (placement && isSelf && !game.isInWorld) arrive(game, mover, placement);
  if (object.type === ObjectType.PLAYER && !isNew) game.crowd.touch(object);
  else touch(game, guid);
  if (isSelf) game.selfWatchers.forEach((watcher) => watcher());
}

function arrive(game: Game, mover: Mover, { living }: Placement): void {
  if (!living) return;
  mover.place(living.info.pose);
  mover.runSpeed = living.speeds.run;
  mover.swimSpeed = living.speeds.swim;
  mover.imposedFlags = living.info.flags & (MoveFlag.ROOTED | MoveFlag.WATER_WALKING);
  game.isInWorld = true;
  game.send(m.CMSG_SET_ACTIVE_MOVER, { guid: game.self.guid });
  game.feed.restart();
}

function place(game: Game, object: SeenObject, { living, pose }: Placement): void {
  if (pose) object.motion = standing(pose);
  if (!living) return;
  followReport(game, object, living.info);
  const { spline } = living, path = spline?.nodes.slice(1, -1) ?? [];
  if (!spline || path.length < 2) return;
  game.setMotion(
    object,
    along(path, game.clock.now() - spline.elapsedMs, spline.durationMs, spline.finalAngle),
  );
}

function followReport(game: Game, object: SeenObject, { pose, flags }: MovementInfo): void {
  game.setMotion(object, standing(pose, game.clock.now()));
  object.isUnderWay = object.type === ObjectType.PLAYER && (flags & MOVING_FLAGS) !== 0;
}

function followSpline(game: Game, mover: Mover, move: BodyOf<typeof m.SMSG_MONSTER_MOVE>): void {
  const object = game.objects.get(move.guid), now = game.clock.now();
  if (!object) return;
  if (object === game.self) mover.interrupt("interrupted");
  const path: Point[] = [move.start, ...move.path?.points ?? []];
  const watched = game.objects.get(move.facingTarget ?? 0n),
    spot = watched ? game.poseOf(watched) : move.facingSpot;
  const facing = spot ? bearing(path[path.length - 1], spot) : move.facingAngle;
  object.isUnderWay = false;
  const motion = move.path && path.length > 1
    ? along(path, now, move.path.durationMs, facing)
    : along([move.start, move.start], now, 0, facing ?? game.poseOf(object).orientation);
  game.setMotion(object, motion);
}

function forget(game: Game, guid: Guid): void {
  if (guid !== game.self.guid && game.objects.delete(guid)) touch(game, guid);
}

/** The only items that we are shown are our own. */
function touch(game: Game, guid: Guid): void {
  game.feed.touch(highOf(guid) === HighGuid.ITEM ? game.self.guid : guid);
}
