/** A player choosing a target and attacking it. */
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import {
  CMSG_ATTACKSTOP,
  CMSG_ATTACKSWING,
  CMSG_SET_SELECTION,
  CMSG_SET_TARGET_OBSOLETE,
  CMSG_SETSHEATHED,
  SMSG_ATTACKSTOP,
  SMSG_ATTACKSWING_CANT_ATTACK,
  SMSG_ATTACKSWING_DEADTARGET,
} from "../../protocol/messages/combat.ts";
import { startAttack, stopAttack } from "../../rules/combat/auto_attack.ts";
import { canAttack } from "../../rules/combat/targets.ts";
import { takesOrders } from "../../rules/ownership.ts";
import { groupMatesOf } from "../../rules/parties.ts";
import { unitSelected } from "./api.ts";

const SHEATH_STATES = 3;

export function melee(world: World): void {
  for (const message of [CMSG_SET_SELECTION, CMSG_SET_TARGET_OBSOLETE]) {
    world.handle(message, "any", (player, { target }) => {
      const selected = world.findInSight(player, target) ??
        groupMatesOf(player).find(({ guid }) => guid === target);
      player.fields.setGuid(UnitField.TARGET, selected?.guid ?? NO_GUID);
      const unit = world.findUnitInSight(player, target);
      if (unit) world.emit(unitSelected, { player, unit });
    });
  }
  world.handle(CMSG_SETSHEATHED, "any", (player, { state }) => {
    if (state < SHEATH_STATES) player.fields.setByte(UnitField.BYTES_2, 0, state);
  });
  world.handle(CMSG_ATTACKSTOP, "any", (player) => takesOrders(player) || stopAttack(world, player));
  world.handle(CMSG_ATTACKSWING, "any", (player, { target }) => {
    if (takesOrders(player)) return;
    const victim = world.findUnitInSight(player, target);
    if (victim && canAttack(world, player, victim)) return startAttack(world, player, victim);
    stopAttack(world, player);
    world.send(
      player,
      victim && !isAlive(victim) ? SMSG_ATTACKSWING_DEADTARGET : SMSG_ATTACKSWING_CANT_ATTACK,
      {},
    );
    world.send(player, SMSG_ATTACKSTOP, {
      attacker: player.guid,
      victim: target,
      isAttackerDead: !isAlive(player),
    });
  });
}
