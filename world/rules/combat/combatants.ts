/** Two units as the attack table sees them. Weapon skill and defence are always the most that a level allows. */
import { School } from "../../../data/client/spell_codes.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { isStanding } from "../posture.ts";
import { SKILL_PER_LEVEL } from "../skills.ts";
import { isCasting } from "../spells/state.ts";
import { classRulesOf } from "../stats/classes.ts";
import { combatStats } from "../stats/stats.ts";
import { afterArmor, type Attacker, type Defender } from "./attack_table.ts";
import { isFacing } from "./targets.ts";

export function asAttacker(unit: Unit): Attacker {
  return {
    isPlayer: isPlayer(unit),
    isWandUser: isPlayer(unit) && (classRulesOf(unit).isWandUser ?? false),
    level: levelOf(unit),
    weaponSkill: SKILL_PER_LEVEL * levelOf(unit),
    crit: combatStats.of(unit).crit,
  };
}

export function asDefender(unit: Unit, attacker: Unit): Defender {
  const { dodge, parry, block } = combatStats.of(unit);
  const isReady = !isCasting(unit), isFaceOn = isReady && isFacing(unit, attacker);
  return {
    isPlayer: isPlayer(unit),
    isSitting: !isStanding(unit),
    level: levelOf(unit),
    defence: SKILL_PER_LEVEL * levelOf(unit),
    dodge: (isPlayer(unit) ? isFaceOn : isReady) ? dodge : 0,
    parry: isFaceOn ? parry : 0,
    block: isFaceOn ? block : 0,
  };
}

export function rollWeaponDamage(world: World, { fields }: Unit): number {
  return world.random.float(fields.float(UnitField.MIN_DAMAGE), fields.float(UnitField.MAX_DAMAGE));
}

export function throughArmor(damage: number, attacker: Unit, victim: Unit): number {
  return afterArmor(damage, victim.fields.get(UnitField.RESISTANCES + School.PHYSICAL), levelOf(attacker));
}
