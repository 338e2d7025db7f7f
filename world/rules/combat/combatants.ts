/** Two units as the attack table sees them. */
import { AuraType, Modifier } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { auraTotal, withWeapon } from "../auras/state.ts";
import { canAct } from "../control/state.ts";
import { isOfPlayers } from "../ownership.ts";
import { isStanding } from "../posture.ts";
import { Skill, SKILL_PER_LEVEL, skillBonus, skillFor, skillState } from "../skills.ts";
import { modified } from "../spells/modifiers.ts";
import { isCasting, queuedSwing } from "../spells/state.ts";
import { Hand } from "../spells/traits.ts";
import { Form, formOf, meleeStyleOf } from "../stats/base.ts";
import { chancesOf } from "../stats/chances.ts";
import { classRulesOf } from "../stats/classes.ts";
import { weaponsOf } from "../stats/weapons.ts";
import type { Attacker, Defender } from "./attack_table.ts";
import { isFacing } from "./targets.ts";

const A = AuraType;
export const COMBATANT_AURAS: readonly number[] = [
  A.MOD_HIT_CHANCE,
  A.MOD_ATTACKER_MELEE_HIT_CHANCE,
  A.MOD_ATTACKER_RANGED_HIT_CHANCE,
  A.MOD_ATTACKER_MELEE_CRIT_CHANCE,
  A.MOD_ATTACKER_RANGED_CRIT_CHANCE,
];

const DUAL_WIELD_MISS = 19;
const CLAWED_FORMS: readonly number[] = [Form.CAT, Form.BEAR, Form.DIRE_BEAR];

/** With no spell it is a plain swing, which misses more with two weapons, unless an ability is waiting for it. */
export function asAttacker(world: World, unit: Unit, victim: Unit, hand: Hand, spell?: Spell): Attacker {
  const weapons = weaponsOf.of(unit), weapon = weapons[hand]?.item, isRanged = hand === Hand.RANGED;
  const changed = (modifier: number, value: number): number =>
    spell ? modified(world, unit, spell, modifier, value) : value;
  const hit = auraTotal(unit, A.MOD_HIT_CHANCE, withWeapon(weapon)) +
    auraTotal(victim, isRanged ? A.MOD_ATTACKER_RANGED_HIT_CHANCE : A.MOD_ATTACKER_MELEE_HIT_CHANCE);
  const isClumsy = !spell && weapons[Hand.OFF] && !queuedSwing.find(unit);
  return {
    isPlayer: isOfPlayers(unit),
    cannotCrush: meleeStyleOf(unit).cannotCrush,
    isWandUser: isPlayer(unit) && (classRulesOf(unit).isWandUser ?? false),
    level: levelOf(unit),
    weaponSkill: skillOf(unit, weaponSkillFor(unit, hand), victim),
    crit: changed(Modifier.CRIT_CHANCE, chancesOf.of(unit).crit[hand]) +
      auraTotal(victim, isRanged ? A.MOD_ATTACKER_RANGED_CRIT_CHANCE : A.MOD_ATTACKER_MELEE_CRIT_CHANCE),
    hit: changed(Modifier.HIT_CHANCE, hit) - (isClumsy ? DUAL_WIELD_MISS : 0),
  };
}

export function asDefender(unit: Unit, attacker: Unit): Defender {
  const { dodge, parry, block } = chancesOf.of(unit);
  const isReady = !isCasting(unit) && canAct(unit), isFaceOn = isReady && isFacing(unit, attacker);
  return {
    isPlayer: isOfPlayers(unit),
    isSitting: isPlayer(unit) && !isStanding(unit),
    level: levelOf(unit),
    defence: skillOf(unit, Skill.DEFENCE, attacker),
    dodge: (isPlayer(unit) ? isFaceOn : isReady) ? dodge : 0,
    parry: isFaceOn ? parry : 0,
    block: isFaceOn ? block : 0,
  };
}

/** The skill that a blow with this hand calls for. Claws call for none, which is 0. */
export function weaponSkillFor(unit: Unit, hand: Hand): number {
  const weapon = weaponsOf.of(unit)[hand]?.item;
  if (CLAWED_FORMS.includes(formOf(unit))) return 0;
  return weapon ? skillFor(weapon) : Skill.UNARMED;
}

/** What needs no practice is at the most that the level allows, and so is all between two players. */
function skillOf(unit: Unit, skill: number, foe: Unit): number {
  const practised = isPlayer(unit) && !isPlayer(foe) ? skillState(unit, skill)?.value : undefined;
  return (practised ?? SKILL_PER_LEVEL * levelOf(unit)) + skillBonus(unit, skill);
}
