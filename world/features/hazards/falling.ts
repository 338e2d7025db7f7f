/** Landing from a height, and falling out of the world. */
import { AuraType, School } from "../../../data/client/spell_codes.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import { isGhost } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { Hazard } from "../../protocol/messages/travel.ts";
import { addSummedKinds } from "../../rules/auras/kinds.ts";
import { auraTotal, hasAura } from "../../rules/auras/state.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { isImmuneToDamage } from "../../rules/combat/immunity.ts";
import { playerPut } from "../../rules/motion/orders.ts";
import { maxHealthOf } from "../../rules/vitals.ts";
import { release, sendToGraveyard } from "../death/api.ts";
import { moveReported } from "../movement/api.ts";
import { suffer } from "./harm.ts";

/** A shorter fall does no harm. A longer one takes this share of health for each yard, less what is forgiven. */
const HARMLESS_YARDS = 14.57;
const SHARE_PER_YARD = 0.018;
const SHARE_FORGIVEN = 0.2426;
/** No land lies lower. */
const ABYSS = -500;

/** Where its present fall began, and how long it had been in the air by then. */
const brinks = new Component(() => ({ z: 0, fallTime: 0 }));

export function falling(world: World): void {
  const standFirm = (player: Player): void => brinks.set(player, { z: player.z, fallTime: 0 });
  addSummedKinds(world, [AuraType.SAFE_FALL]);
  world.on(entering.loaded, standFirm);
  world.on(playerPut, standFirm);
  world.on(moveReported, ({ player, hasLanded }) => {
    const brink = brinks.of(player), { fallTime } = player.motion.info;
    if (hasLanded) land(world, player, brink.z - player.z);
    if (hasLanded || fallTime <= brink.fallTime || player.z >= brink.z) {
      brink.z = player.z;
      brink.fallTime = fallTime;
    }
    if (player.z >= ABYSS) return;
    if (isGhost(player)) sendToGraveyard(world, player);
    else suffer(world, player, Hazard.FALL, maxHealthOf(player));
  });
  world.on(unitDied, ({ victim }) => {
    if (isPlayer(victim) && victim.z < ABYSS) release(world, victim);
  });
}

function land(world: World, player: Player, yards: number): void {
  const isCushioned = hasAura(player, AuraType.FEATHER_FALL) || hasAura(player, AuraType.HOVER);
  if (yards < HARMLESS_YARDS || isCushioned || isImmuneToDamage(player, School.PHYSICAL)) return;
  const share = SHARE_PER_YARD * (yards - auraTotal(player, AuraType.SAFE_FALL)) - SHARE_FORGIVEN;
  const damage = Math.floor(Math.min(1, share) * maxHealthOf(player));
  if (damage > 0) suffer(world, player, Hazard.FALL, damage);
}
