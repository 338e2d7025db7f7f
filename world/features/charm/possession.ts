/** Handing a unit's movement to a player's client, and taking it back. The movement feature checks its reports. */
import type { Spell } from "../../../data/client/tables.ts";
import { poseOf } from "../../../lib/geometry.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { movementOf } from "../../kernel/placement.ts";
import type { World } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { MOVE_RELAYS, SMSG_CLIENT_CONTROL_UPDATE } from "../../protocol/messages/movement.ts";
import { possessionBy } from "../../rules/control/possession.ts";
import { isOutOfControl } from "../../rules/control/state.ts";
import { comeToRest, teleport } from "../../rules/motion/orders.ts";
import { halt } from "../../rules/motion/splines.ts";
import { beginVision, endVision } from "../far_sight/api.ts";

export function possess(world: World, player: Player, puppet: Unit, spell: Spell): void {
  possessionBy.set(player, { puppet, isTakenUp: false });
  puppet.fields.setFlag(UnitField.FLAGS, UnitFlag.POSSESSED, true);
  halt(world, puppet);
  comeToRest(world, player, poseOf(player));
  beginVision(world, player, spell, puppet);
  world.send(player, SMSG_CLIENT_CONTROL_UPDATE, { guid: puppet.guid, mayMove: true });
}

export function dispossess(world: World, player: Unit, puppet: Unit): void {
  if (!isPlayer(player) || possessionBy.find(player)?.puppet !== puppet) return;
  possessionBy.set(player, undefined);
  puppet.fields.setFlag(UnitField.FLAGS, UnitFlag.POSSESSED, false);
  puppet.motion.info = { ...puppet.motion.info, flags: 0 };
  world.sendToAll(puppet.viewers, MOVE_RELAYS.STOP, {
    guid: puppet.guid,
    info: movementOf(puppet, world.now),
  });
  endVision(world, player);
  world.send(player, SMSG_CLIENT_CONTROL_UPDATE, { guid: puppet.guid, mayMove: false });
  world.send(player, SMSG_CLIENT_CONTROL_UPDATE, { guid: player.guid, mayMove: !isOutOfControl(player) });
  // Reports that are still on their way are the puppet's, and this has them dropped.
  teleport(world, player, poseOf(player));
}
