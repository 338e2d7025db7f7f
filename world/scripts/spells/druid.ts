import { AuraType, Power, SpellEffectType, Stat } from "../../../data/client/spell_codes.ts";
import { knowsSpell } from "../../features/spellbook/api.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { removeAura, removeAuras } from "../../rules/auras/auras.ts";
import { formChanged } from "../../rules/auras/looks.ts";
import { type AuraEffect, auraEffects } from "../../rules/auras/state.ts";
import { Form, formOf } from "../../rules/stats/base.ts";
import { takePower } from "../../rules/vitals.ts";
import {
  amountOf,
  bestow,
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
const HEART_OF_THE_WILD_ICON = 240;
const FUROR_ICON = 238;
const LEADER_OF_THE_PACK = { talent: 17007, aura: 24932 };
const AS_CAT = { heart: 24900, furor: 17099 };
const AS_BEAR = { heart: 24899, furor: 17057 };
const FERAL_FORMS: Readonly<Record<number, typeof AS_CAT>> = {
  [Form.CAT]: AS_CAT,
  [Form.BEAR]: AS_BEAR,
  [Form.DIRE_BEAR]: AS_BEAR,
};
const FERAL_AURAS = [AS_CAT.heart, AS_BEAR.heart, LEADER_OF_THE_PACK.aura];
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
  world.on(formChanged, (unit) => isPlayer(unit) && feralTalents(world, unit));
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

/** Heart of the Wild, Leader of the Pack and Furor. */
function feralTalents(world: World, player: Player): void {
  removeAuras(world, player, ({ spell, caster }) => caster === player && FERAL_AURAS.includes(spell.id));
  const feral = FERAL_FORMS[formOf(player)];
  if (!feral) return;
  const [heart] = auraEffects(
    player,
    AuraType.MOD_TOTAL_STAT_PERCENTAGE,
    (stat, { icon }) => stat === Stat.INTELLECT && icon === HEART_OF_THE_WILD_ICON,
  );
  if (heart) bestow(world, player, feral.heart, { amounts: [heart.amount], isKept: false });
  if (knowsSpell(player, LEADER_OF_THE_PACK.talent)) {
    bestow(world, player, LEADER_OF_THE_PACK.aura, { isKept: false });
  }
  const [furor] = auraEffects(player, AuraType.DUMMY, (_, { icon }) => icon === FUROR_ICON);
  // A form that is only taken up again at login earns nothing.
  if (furor && world.isPlaced(player) && world.random.chance(furor.amount)) {
    world.after(0, player, () => castOnSelf(world, player, feral.furor));
  }
}

function shortestMending(unit: Unit): AuraEffect | undefined {
  return auraEffects(unit, AuraType.PERIODIC_HEAL, (_, spell) => isRejuvenationOrRegrowth(spell))
    .toSorted((one, other) => one.aura.endsAt - other.aura.endsAt)[0];
}
