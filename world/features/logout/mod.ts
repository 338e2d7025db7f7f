/** Leaving the world, by asking or by losing the connection. */
import type { Player } from "../../kernel/entity.ts";
import { connectionLost } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerFlag, StandState, UnitFlag } from "../../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import {
  CMSG_LOGOUT_CANCEL,
  CMSG_LOGOUT_REQUEST,
  LogoutResult,
  SMSG_LOGOUT_CANCEL_ACK,
  SMSG_LOGOUT_RESPONSE,
} from "../../protocol/messages/session.ts";
import { AIRBORNE_FLAGS } from "../../protocol/movement_info.ts";
import { stopAttack } from "../../rules/combat/auto_attack.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { isInFlight } from "../../rules/control/state.ts";
import { setRooted } from "../../rules/motion/orders.ts";
import { setPosture } from "../../rules/posture.ts";
import { interruptCast } from "../../rules/spells/cast.ts";
import { countdown, loggingOut } from "./api.ts";

export function logout(world: World): void {
  const delayMs = 1000 * world.settings.logoutSeconds;

  world.handle(CMSG_LOGOUT_REQUEST, "any", (player) => {
    const isRefused = isInCombat(player) || (player.motion.info.flags & AIRBORNE_FLAGS) !== 0;
    const result = !isRefused
      ? LogoutResult.OK
      : isInCombat(player)
      ? LogoutResult.IN_COMBAT
      : LogoutResult.IN_THE_AIR;
    const isInstant = !isRefused &&
      (delayMs === 0 || isInFlight(player) || player.fields.hasFlag(PlayerField.FLAGS, PlayerFlag.RESTING));
    world.send(player, SMSG_LOGOUT_RESPONSE, { result, isInstant });
    if (isInstant) return logOut(world, player);
    if (isRefused || countdown.find(player)) return;
    stopAttack(world, player);
    interruptCast(world, player);
    holdStill(world, player, true);
    countdown.set(player, world.after(delayMs, player, () => logOut(world, player)));
  });

  world.handle(CMSG_LOGOUT_CANCEL, "any", (player) => {
    world.send(player, SMSG_LOGOUT_CANCEL_ACK, {});
    if (!countdown.find(player)) return;
    countdown.of(player).cancel();
    countdown.set(player, undefined);
    holdStill(world, player, false);
  });

  // Pulling the plug is no quicker way out of a fight than logging out would have been.
  world.on(connectionLost, (player) => {
    if (isInCombat(player)) world.after(delayMs, player, () => world.dismiss(player));
    else world.dismiss(player);
  });
}

function logOut(world: World, player: Player): void {
  world.emit(loggingOut, player);
  world.dismiss(player);
}

function holdStill(world: World, player: Player, isHeld: boolean): void {
  setRooted(world, player, "logout", isHeld);
  player.fields.setFlag(UnitField.FLAGS, UnitFlag.STUNNED, isHeld);
  if (isAlive(player)) setPosture(world, player, isHeld ? StandState.SIT : StandState.STAND);
}
