import { AuraType, Power, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { removeAura } from "../../rules/auras/auras.ts";
import { type AuraEffect, auraEffects } from "../../rules/auras/state.ts";
import { Form, formOf } from "../../rules/stats/base.ts";
import { takePower } from "../../rules/vitals.ts";
import {
  amountOf,
  bindByName,
  bindWhere,
  castOnSelf,
  Family,
  findAura,
  follow,
  hasClassScript,
  meleePowerOf,
  type SpellTest,
  withFlags,
  withId,
} from "./kit.ts";

const PREDATORY_STRIKES = [16972, 16974, 16975];
/** A set bonus, with which Regrowth raises its bearer's health. */
const BLESSING_OF_THE_CLAW = { script: 4537, spell: 28750 };
const ENRAGE = { spell: 5229, armorLoss: 25503, bearPercent: -27, direBearPercent: -16 };
/** The share of attack power that each combo point adds. */
const BITE_SHARE = 0.03;
const RIP = { share: 0.01, maxPoints: 4 };
const isRejuvenationOrRegrowth = withFlags(Family.DRUID, 0x50);
const isRipOrBite = withFlags(Family.DRUID, 0x80_0000);
const isBite: SpellTest = (spell) => isRipOrBite(spell) && spell.visual === 6587;

export function druid(world: World): void {
  bindByName(world, {
    // It uses up the healing over time that is nearest its end, and heals for the whole of that.
    spell_swiftmend: {
      check: ({ target }) => shortestMending(target) ? undefined : CastFailure.TARGET_AURASTATE,
      amount: ({ target }, plain) => {
        const mending = shortestMending(target);
        if (!mending) return plain;
        removeAura(world, mending.aura);
        return plain + mending.amount * Math.floor(mending.aura.spell.durationMs / mending.effect.periodMs);
      },
    },
    spell_regrowth: {
      onTick: ({ aura: { caster, bearer } }) => {
        const { script, spell } = BLESSING_OF_THE_CLAW;
        if (hasClassScript(caster, script)) follow(world, { caster, target: bearer, isProc: true }, spell);
      },
    },
    spell_druid_form_scaling_ap_auras: {
      auraAmount: ({ bearer }, plain, { aura }) => {
        const percent = aura === AuraType.MOD_ATTACK_POWER
          ? amountOf(findAura(bearer, withId(...PREDATORY_STRIKES)))
          : 0;
        return plain + levelOf(bearer) * percent / 100;
      },
    },
  });
  bindWhere(world, isBite, {
    amount: ({ caster, comboPoints }, plain, { type, damageMultiplier }) => {
      if (type !== SpellEffectType.SCHOOL_DAMAGE) return plain;
      const energy = takePower(caster, Power.ENERGY, Infinity);
      return plain + energy * damageMultiplier + BITE_SHARE * comboPoints * meleePowerOf(caster);
    },
  });
  bindWhere(world, isRipOrBite, {
    auraAmount: ({ caster }, plain, _effect, comboPoints) =>
      plain + RIP.share * Math.min(comboPoints, RIP.maxPoints) * meleePowerOf(caster),
  });
  bindWhere(world, withId(ENRAGE.spell), {
    onCast: ({ caster }) =>
      castOnSelf(
        world,
        caster,
        ENRAGE.armorLoss,
        formOf(caster) === Form.DIRE_BEAR ? ENRAGE.direBearPercent : ENRAGE.bearPercent,
      ),
  });
}

function shortestMending(unit: Unit): AuraEffect | undefined {
  return auraEffects(unit, AuraType.PERIODIC_HEAL, (_, spell) => isRejuvenationOrRegrowth(spell))
    .toSorted((one, other) => one.aura.endsAt - other.aura.endsAt)[0];
}
