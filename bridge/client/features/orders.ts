/** What the server orders of our body, each obeyed and acknowledged. */
import type { Message } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { MoveFlag, type MovementInfo } from "../../../world/protocol/movement_info.ts";
import { Opcode, type OpcodeName } from "../../../world/protocol/opcodes.ts";
import { rounded } from "../../contract/rounding.ts";
import type { Game } from "../game.ts";
import type { Mover } from "../movement/mover.ts";
import { positionOf } from "../view/values.ts";

/** We never move at these speeds, but a server waits to hear that we know them. */
const UNUSED_SPEEDS = ["RUN_BACK_SPEED", "WALK_SPEED", "SWIM_BACK_SPEED", "TURN_RATE"] as const;

export function orders(game: Game, mover: Mover): void {
  const receipt = (counter: number): { guid: bigint; counter: number; info: MovementInfo } => (
    { guid: game.self.guid, counter, info: mover.info() }
  );
  obeyTeleports(game, mover);

  game.track(m.SMSG_FORCE_MOVE_ROOT, ({ counter }) => {
    mover.interrupt("rooted");
    mover.imposedFlags |= MoveFlag.ROOTED;
    game.send(m.CMSG_FORCE_MOVE_ROOT_ACK, receipt(counter));
  });
  game.track(m.SMSG_FORCE_MOVE_UNROOT, ({ counter }) => {
    mover.imposedFlags &= ~MoveFlag.ROOTED;
    game.send(m.CMSG_FORCE_MOVE_UNROOT_ACK, receipt(counter));
  });
  game.track(m.SMSG_FORCE_RUN_SPEED_CHANGE, ({ counter, speed }) => {
    mover.changeSpeed(
      "runSpeed",
      speed,
      () => game.send(m.CMSG_FORCE_RUN_SPEED_CHANGE_ACK, { ...receipt(counter), speed }),
    );
  });
  game.on(m.SMSG_FORCE_SWIM_SPEED_CHANGE, ({ counter, speed }) => {
    mover.changeSpeed(
      "swimSpeed",
      speed,
      () => game.send(m.CMSG_FORCE_SWIM_SPEED_CHANGE_ACK, { ...receipt(counter), speed }),
    );
  });
  for (const kind of UNUSED_SPEEDS) {
    game.on(renamed(m.SMSG_FORCE_RUN_SPEED_CHANGE, `SMSG_FORCE_${kind}_CHANGE`), ({ counter, speed }) => {
      game.send(renamed(m.CMSG_FORCE_RUN_SPEED_CHANGE_ACK, `CMSG_FORCE_${kind}_CHANGE_ACK`), {
        ...receipt(counter),
        speed,
      });
    });
  }
  for (const [order, isOn] of [[m.SMSG_MOVE_WATER_WALK, true], [m.SMSG_MOVE_LAND_WALK, false]] as const) {
    game.on(order, ({ counter }) => {
      mover.imposedFlags = mover.imposedFlags & ~MoveFlag.WATER_WALKING | (isOn ? MoveFlag.WATER_WALKING : 0);
      game.send(m.CMSG_MOVE_WATER_WALK_ACK, { ...receipt(counter), isOn });
    });
  }
  for (const [order, isOn] of [[m.SMSG_MOVE_FEATHER_FALL, true], [m.SMSG_MOVE_NORMAL_FALL, false]] as const) {
    game.on(order, ({ counter }) => game.send(m.CMSG_MOVE_FEATHER_FALL_ACK, { ...receipt(counter), isOn }));
  }
  game.on(m.SMSG_MOVE_KNOCK_BACK, ({ counter, cos, sin, xySpeed, zSpeed }) => {
    mover.interrupt("knocked_back");
    mover.launch({ zSpeed, cos, sin, xySpeed });
    game.send(m.CMSG_MOVE_KNOCK_BACK_ACK, receipt(counter));
  });
  game.relay("SMSG_MOVE_KNOCK_BACK", ({ xySpeed }) => ({ speed: rounded(xySpeed) }));
  game.on(m.SMSG_CLIENT_CONTROL_UPDATE, ({ guid, mayMove }) => {
    if (guid !== game.self.guid) return;
    mover.isOutOfControl = !mayMove;
    if (!mayMove) mover.interrupt("interrupted");
    game.feed.emit("SMSG_CLIENT_CONTROL_UPDATE", () => ({ mayMove }));
  });
}

function obeyTeleports(game: Game, mover: Mover): void {
  game.on(m.SMSG_LOGIN_VERIFY_WORLD, ({ map, pose }) => {
    game.map = map;
    mover.place(pose);
  });
  game.on(m.MSG_MOVE_TELEPORT_ACK_SERVER, ({ guid, counter, info }) => {
    // Otherwise it is a unit that we possess.
    if (guid === game.self.guid) {
      game.feed.emit("MSG_MOVE_TELEPORT_ACK", () => ({ guid: String(guid), pos: positionOf(info.pose) }));
      mover.interrupt("teleported");
      mover.place(info.pose);
    }
    game.send(m.MSG_MOVE_TELEPORT_ACK_CLIENT, { guid, counter, time: mover.info().time });
  });
  game.on(m.SMSG_TRANSFER_PENDING, () => mover.interrupt("transferred"));
  game.relay("SMSG_TRANSFER_PENDING", ({ map }) => ({ map }));
  game.on(m.SMSG_NEW_WORLD, ({ map, pose }) => {
    mover.interrupt("transferred");
    game.feed.pause();
    game.isInWorld = false;
    game.objects.clear();
    game.objects.set(game.self.guid, game.self);
    game.map = map;
    mover.place(pose);
    game.send(m.MSG_MOVE_WORLDPORT_ACK, {});
  });
  game.relay("SMSG_NEW_WORLD", ({ map, pose }) => ({ map, ...positionOf(pose) }));
}

/** A message that has the same layout as another. */
function renamed<M extends Message>(message: M, name: OpcodeName): M {
  return { ...message, name, opcode: Opcode[name] };
}
