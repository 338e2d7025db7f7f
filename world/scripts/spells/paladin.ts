import {
  AuraState,
  AuraType,
  DamageClass,
  School,
  SpellEffectType,
} from "../../../data/client/spell_codes.ts";
import { BLANK_EFFECT } from "../../../data/client/spells.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import { InventoryType } from "../../../data/content/items.ts";
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { UnitField } from "../../protocol/fields.ts";
import { removeAura } from "../../rules/auras/auras.ts";
import { type Aura, auraEffects, auraTotal, hasAura, ofSchool } from "../../rules/auras/state.ts";
import { shareOf } from "../../rules/combat/bonuses.ts";
import { canAssist } from "../../rules/combat/targets.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import { affects } from "../../rules/spells/modifiers.ts";
import type { SpellScript } from "../../rules/spells/scripts.ts";
import type { Hit } from "../../rules/spells/state.ts";
import { Hand } from "../../rules/spells/traits.ts";
import { FISTS, recomputeStats } from "../../rules/stats/stats.ts";
import { weaponsOf } from "../../rules/stats/weapons.ts";
import { maxHealthOf } from "../../rules/vitals.ts";
import {
  among,
  amountOf,
  bindByName,
  bindWhere,
  type ByRank,
  Family,
  findAura,
  follow,
  react,
  swingSecondsOf,
  withFlags,
  withIcon,
  withId,
} from "./kit.ts";

const isSeal = withFlags(Family.PALADIN, 0xa00_0200);
/** The amount of this effect of a seal is the id of its judgement. */
const JUDGEMENT_INDEX = 2;
const LIGHT_HEALS: ByRank = { 20185: 20267, 20344: 20341, 20345: 20342, 20346: 20343 };
const WISDOM_MANA: ByRank = { 20186: 20268, 20354: 20352, 20355: 20353 };
const RIGHTEOUS_STRIKES: ByRank = {
  20154: 25742,
  21084: 25741,
  20287: 25740,
  20288: 25739,
  20289: 25738,
  20290: 25737,
  20291: 25736,
  20292: 25735,
  20293: 25713,
};
const RIGHTEOUSNESS = {
  perSecond: 1.2 * 1.03 / 100,
  weaponShare: 0.03,
  oneHand: { share: 0.85, powerPerSecond: 0.092 },
  twoHand: { share: 1.2, powerPerSecond: 0.108 },
};
const HOLY_SHOCKS: ByRank<{ readonly harm: number; readonly healing: number }> = {
  20473: { harm: 25912, healing: 25914 },
  20929: { harm: 25911, healing: 25913 },
  20930: { harm: 25902, healing: 25903 },
};
const HOLY_LIGHT = { icon: 70, healing: 19968 };
const FLASH_OF_LIGHT = { icon: 242, healing: 19993 };
const ILLUMINATION = { icon: 241, mana: 20272 };
const JUDGEMENT_OF_COMMAND_ICON = 561;
const EYE_FOR_AN_EYE = { ranks: [9799, 25988], harm: 25997 };
const BATTLEGROUND_FLAGS = [23333, 23335];
const CRUSADER_HASTE_INDEX = 1;
const LIGHTER_BLOWS: SpellEffect = {
  ...BLANK_EFFECT,
  index: 3,
  type: SpellEffectType.APPLY_AURA,
  aura: AuraType.MOD_DAMAGE_PERCENT_DONE,
  miscValue: 1 << School.PHYSICAL,
};
const SEAL: SpellScript = { onApply: showSeal, onRemove: showSeal };

/** Its heals go through free spells, so Illumination must be told which one it paid for. */
const lastHeal = new Component<Spell>();

export function paladin(world: World): void {
  /** A judged enemy casts it at whoever strikes it, who then casts the judgement's gift on itself. */
  const giving = (gifts: ByRank): SpellScript => ({
    onHit: ({ target, triggeredBy }) =>
      follow(world, { caster: target, target, isProc: true }, gifts[triggeredBy?.id ?? 0]),
  });
  bindByName(world, {
    spell_judgement: { onHit: (hit) => judge(world, hit) },
    spell_judgement_of_light_intermediate: giving(LIGHT_HEALS),
    spell_judgement_of_wisdom_intermediate: giving(WISDOM_MANA),
    spell_judgement_of_command: {
      amount: ({ target }, plain) => hasAura(target, AuraType.MOD_STUN) ? plain : plain / 2,
    },
    // Blows are as much lighter as they are faster.
    spell_seal_of_the_crusader: {
      auraEffects: (stated) => [...stated, LIGHTER_BLOWS],
      onApply: (aura) => {
        const haste = amountOf(aura, CRUSADER_HASTE_INDEX);
        aura.effects.at(-1)!.amount = -100 * haste / (100 + haste);
        recomputeStats(world, aura.bearer);
        showSeal(aura);
      },
    },
    spell_blessing_of_light: {
      healingTaken: (each, spell, amount, share) =>
        affects(world, each, spell) ? amount + each.amount * share : amount,
    },
    spell_divine_intervention: {
      check: ({ target }) =>
        findAura(target, withId(...BATTLEGROUND_FLAGS)) ? CastFailure.TARGET_AURASTATE : undefined,
    },
  });
  bindWhere(world, among(RIGHTEOUS_STRIKES), {
    ...SEAL,
    onProc: (aura, victim) =>
      react(world, aura, victim, RIGHTEOUS_STRIKES[aura.spell.id], righteousDamage(world, aura, victim)),
  });
  bindWhere(world, isSeal, SEAL);
  bindWhere(world, withIcon(Family.PALADIN, JUDGEMENT_OF_COMMAND_ICON), {
    onEffect: (hit, id, { type }) => type === SpellEffectType.DUMMY && follow(world, hit, id),
  });
  bindWhere(world, withId(...EYE_FOR_AN_EYE.ranks), {
    mayProc: (_, { spell }) => spell?.damageClass === DamageClass.MAGIC,
    onProc: (aura, attacker, { damage }) =>
      react(
        world,
        aura,
        attacker,
        EYE_FOR_AN_EYE.harm,
        Math.min(damage * amountOf(aura) / 100, maxHealthOf(aura.bearer) / 2),
      ),
  });
  heals(world);
}

function heals(world: World): void {
  for (const { icon, healing } of [HOLY_LIGHT, FLASH_OF_LIGHT]) {
    bindWhere(world, withIcon(Family.PALADIN, icon), {
      onEffect: (hit, amount, { type }) => {
        if (type !== SpellEffectType.SCRIPT_EFFECT) return;
        lastHeal.set(hit.caster, hit.spell);
        follow(world, hit, healing, amount);
      },
    });
  }
  bindWhere(world, among(HOLY_SHOCKS), {
    onHit: (hit) => {
      const { harm, healing } = HOLY_SHOCKS[hit.spell.id];
      lastHeal.set(hit.caster, hit.spell);
      follow(world, hit, canAssist(world, hit.caster, hit.target) ? healing : harm);
    },
  });
  bindWhere(world, withIcon(Family.PALADIN, ILLUMINATION.icon), {
    onProc: (aura, _, { spell }) => {
      const cost = spell?.powerCost || lastHeal.find(aura.bearer)?.powerCost;
      if (cost) react(world, aura, aura.bearer, ILLUMINATION.mana, cost);
    },
  });
}

/** Judgement asks for this state. */
function showSeal({ bearer }: Aura): void {
  bearer.fields.setFlag(
    UnitField.AURA_STATES,
    1 << AuraState.SEALED - 1,
    findAura(bearer, isSeal) !== undefined,
  );
}

function judge(world: World, { caster, target }: Hit): void {
  const idIn = ({ basePoints, baseDice }: SpellEffect): number => basePoints + baseDice;
  const seal = auraEffects(caster, AuraType.DUMMY)
    .find(({ aura, effect }) => isSeal(aura.spell) && effect.index === JUDGEMENT_INDEX && idIn(effect) > 1);
  if (!seal) return;
  removeAura(world, seal.aura);
  triggerSpell(world, idIn(seal.effect), { caster, target, cannotMiss: true });
}

function righteousDamage(world: World, seal: Aura, target: Unit): number {
  const { spell, bearer: caster, effects: [{ effect, amount }] } = seal;
  const { perSecond, weaponShare, oneHand, twoHand } = RIGHTEOUSNESS;
  const { item, minDamage, maxDamage } = weaponsOf.of(caster)[Hand.MAIN] ?? FISTS;
  const seconds = swingSecondsOf(caster);
  const isTwoHanded = item?.inventoryType === InventoryType.TWO_HAND;
  const forSwing = amount * perSecond * seconds;
  const plain = isTwoHanded ? twoHand.share * forSwing + 1 : oneHand.share * Math.ceil(forSwing) - 1;
  const power = auraTotal(caster, AuraType.MOD_DAMAGE_DONE, ofSchool(spell.school)) +
    auraTotal(target, AuraType.MOD_DAMAGE_TAKEN, ofSchool(spell.school));
  const bonusCoefficient = (isTwoHanded ? twoHand : oneHand).powerPerSecond * seconds;
  const share = shareOf(world, { spell, caster, target, effect: { ...effect, bonusCoefficient } });
  return Math.trunc(plain + weaponShare * (minDamage + maxDamage) / 2) + 1 + power * share;
}
