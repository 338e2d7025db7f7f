import { School } from "../../../data/client/spell_codes.ts";
import type { Player } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { Hazard, SMSG_ENVIRONMENTAL_DAMAGE_LOG } from "../../protocol/messages/travel.ts";
import { dealDamage } from "../../rules/combat/damage.ts";
import { isImmuneToDamage } from "../../rules/combat/immunity.ts";
import { mitigate } from "../../rules/combat/mitigation.ts";
import { isOnDuty } from "../../rules/game_masters.ts";

/** Lava is fire, which can be resisted and absorbed. Nothing softens the rest. */
export function suffer(world: World, player: Player, hazard: number, amount: number): void {
  const isFire = hazard === Hazard.LAVA, blow = { attacker: player, victim: player, school: School.FIRE };
  if (!isAlive(player) || isOnDuty(player) || (isFire && isImmuneToDamage(player, School.FIRE))) return;
  const felt = isFire ? mitigate(world, blow, amount) : { damage: amount, absorbed: 0, resisted: 0 };
  world.broadcast(player, SMSG_ENVIRONMENTAL_DAMAGE_LOG, { guid: player.guid, hazard, ...felt });
  dealDamage(world, { attacker: player, victim: player, amount: felt.damage });
}
