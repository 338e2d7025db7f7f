import { AuraState, Power, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { hasAuraState } from "../../rules/combat/openings.ts";
import { isFacing, isInMeleeReach } from "../../rules/combat/targets.ts";
import { rollAmount } from "../../rules/spells/amounts.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import type { SpellScript } from "../../rules/spells/scripts.ts";
import { enemiesNear } from "../../rules/spells/targeting.ts";
import { Hand } from "../../rules/spells/traits.ts";
import { chancesOf } from "../../rules/stats/chances.ts";
import { maxHealthOf, powerOf, setPower } from "../../rules/vitals.ts";
import {
  among,
  bindByName,
  bindWhere,
  type ByRank,
  castOnSelf,
  Family,
  follow,
  meleePowerOf,
  react,
  type SpellTest,
  withClassScript,
  withFlags,
  withId,
} from "./kit.ts";

const EXECUTE_DAMAGE = 20647;
const RETALIATION_STRIKE = 20240;
const WHIRLWIND = 1680;
const LAST_STAND = { spell: 12975, health: 12976, share: 0.3 };
/** Rage is counted in tenths. */
const TACTICAL_MASTERY = { scripts: [831, 832, 833, 834, 835], ragePerRank: 50 };
const DEEP_WOUND = { spell: 12721, ticks: 6 };
const DEEP_WOUNDS_SHARES: ByRank = { 12834: 0.2, 12849: 0.4, 12867: 0.6 };
const SWEEPING_STRIKES = { spells: [12292, 18765], copy: 12723, weaponStrike: 26654, searchYards: 10 };
/** The three last talents share a flag, and differ by icon. */
const isLastTalent = withFlags(Family.WARRIOR, 0x200_0000);
const isBloodthirst: SpellTest = (spell) => isLastTalent(spell) && spell.icon === 38;
const isShieldSlam: SpellTest = (spell) => isLastTalent(spell) && spell.icon === 413;

export function warrior(world: World): void {
  bindByName(world, {
    // The one who is shouted at cowers, and only the others flee.
    spell_intimidating_shout: { reaches: ({ target }, { index }, unit) => index === 0 || unit !== target },
    spell_warrior_execute: {
      onCast: (cast) => {
        const { spell, caster } = cast;
        const [effect] = spell.effects;
        const forRage = powerOf(caster, Power.RAGE) * effect.damageMultiplier;
        follow(world, cast, EXECUTE_DAMAGE, rollAmount(world, spell, effect, caster) + forRage);
      },
    },
    spell_warrior_execute_damage: { onHit: ({ caster }) => setPower(caster, Power.RAGE, 0) },
    spell_retaliation_warrior: {
      mayProc: ({ bearer }, { attacker }) => isFacing(bearer, attacker),
      onProc: ({ bearer }, target) =>
        triggerSpell(world, RETALIATION_STRIKE, { caster: bearer, target, isProc: true, cannotMiss: true }),
    },
  });
  bindWhere(world, isBloodthirst, { amount: ({ caster }, percent) => meleePowerOf(caster) * percent / 100 });
  bindWhere(world, isShieldSlam, {
    amount: ({ caster }, plain, { type }) =>
      type === SpellEffectType.SCHOOL_DAMAGE ? plain + chancesOf.of(caster).blockValue : plain,
  });
  bindWhere(world, withId(LAST_STAND.spell), {
    onCast: ({ caster }) =>
      castOnSelf(world, caster, LAST_STAND.health, LAST_STAND.share * maxHealthOf(caster)),
  });
  bindWhere(world, withClassScript(...TACTICAL_MASTERY.scripts), {
    keptPower: ({ effect }) =>
      TACTICAL_MASTERY.ragePerRank * (1 + TACTICAL_MASTERY.scripts.indexOf(effect.miscValue)),
  });
  bindWhere(world, among(DEEP_WOUNDS_SHARES), {
    onProc: (aura, victim, { hand }) => {
      const total = DEEP_WOUNDS_SHARES[aura.spell.id] * averageBlowOf(aura.bearer, hand);
      react(world, aura, victim, DEEP_WOUND.spell, total / DEEP_WOUND.ticks);
    },
  });
  bindWhere(world, withId(...SWEEPING_STRIKES.spells), sweepingStrikes(world));
}

function averageBlowOf({ fields }: Unit, hand: Hand | undefined): number {
  const least = hand === Hand.OFF ? UnitField.MIN_OFF_HAND_DAMAGE : UnitField.MIN_DAMAGE;
  return (fields.float(least) + fields.float(least + 1)) / 2;
}

/** A second enemy takes the same damage, or a plain blow where the first took what it could not have. */
function sweepingStrikes(world: World): SpellScript {
  const { copy, weaponStrike, searchYards } = SWEEPING_STRIKES;
  const othersNear = (unit: Unit, victim: Unit): Unit[] =>
    enemiesNear(world, unit, unit, searchYards).filter((other) =>
      other !== victim && isInMeleeReach(unit, other)
    );
  return {
    mayProc: ({ bearer }, { victim }) => othersNear(bearer, victim).length > 0,
    onProc: (aura, victim, { spell, damage }) => {
      const other = world.random.pick(othersNear(aura.bearer, victim));
      const isSpared = spell?.targetAuraState === AuraState.NEAR_DEATH &&
        !hasAuraState(other, AuraState.NEAR_DEATH);
      if (isSpared || spell?.id === WHIRLWIND) react(world, aura, other, weaponStrike);
      else react(world, aura, other, copy, damage);
    },
  };
}
