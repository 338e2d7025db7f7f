/** A unit's chances to avoid and to strike critically, in percent, before its opponent is taken into account. */
import { AuraType, Stat } from "../../../data/client/spell_codes.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import { EquipmentSlot } from "../../protocol/codes/slots.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { auraMultiplier, auraTotal, hasAura, withWeapon } from "../auras/state.ts";
import { Hand } from "../spells/traits.ts";
import { type Gear, meleeStyleOf, statOf } from "./base.ts";
import { along, classRulesOf } from "./classes.ts";
import { weaponsOf } from "./weapons.ts";

export interface Chances {
  readonly dodge: number;
  readonly parry: number;
  readonly block: number;
  readonly blockValue: number;
  /** By `Hand`. */
  readonly crit: readonly number[];
  readonly spellCrit: number;
}

const A = AuraType;
export const CHANCE_AURAS: readonly number[] = [
  A.MOD_DODGE_PERCENT,
  A.MOD_PARRY_PERCENT,
  A.MOD_BLOCK_PERCENT,
  A.MOD_CRIT_PERCENT,
  A.MOD_SPELL_CRIT_CHANCE,
  A.MOD_SHIELD_BLOCKVALUE,
  A.MOD_SHIELD_BLOCKVALUE_PCT,
];

const USUAL_CHANCE = 5;
const STRENGTH_PER_BLOCK_VALUE = 20;
const TOP_LEVEL = 60;

export const chancesOf = new Component<Chances>();
/** A player parries only once it has learnt to. */
export const hasLearntParry = new Component<boolean>();

export function setChances(unit: Unit, gear: Gear): void {
  const own = isPlayer(unit)
    ? playerChances(unit, gear[EquipmentSlot.OFF_HAND]?.block ?? 0)
    : creatureChances(unit);
  const raised = (chance: number, type: number): number =>
    chance && Math.max(0, chance + auraTotal(unit, type));
  const chances = {
    dodge: raised(own.dodge, A.MOD_DODGE_PERCENT),
    parry: hasAura(unit, A.MOD_DISARM) ? 0 : raised(own.parry, A.MOD_PARRY_PERCENT),
    block: raised(own.block, A.MOD_BLOCK_PERCENT),
    blockValue: Math.max(
      0,
      Math.floor(
        (own.blockValue + auraTotal(unit, A.MOD_SHIELD_BLOCKVALUE)) *
          auraMultiplier(unit, A.MOD_SHIELD_BLOCKVALUE_PCT),
      ),
    ),
    crit: Object.values(Hand).map((hand) =>
      own.crit + auraTotal(unit, A.MOD_CRIT_PERCENT, withWeapon(weaponsOf.of(unit)[hand]?.item))
    ),
    spellCrit: own.spellCrit + auraTotal(unit, A.MOD_SPELL_CRIT_CHANCE),
  };
  chancesOf.set(unit, chances);
  if (!isPlayer(unit)) return;
  const shown = [
    chances.block,
    chances.dodge,
    chances.parry,
    chances.crit[Hand.MAIN],
    chances.crit[Hand.RANGED],
  ];
  shown.forEach((chance, i) => unit.fields.setFloat(PlayerField.BLOCK_CHANCE + i, chance));
}

type Own = Omit<Chances, "crit"> & { readonly crit: number };

function creatureChances(unit: Unit): Own {
  const usual = USUAL_CHANCE, { cannotParry, cannotBlock } = meleeStyleOf(unit);
  return {
    dodge: usual,
    parry: cannotParry ? 0 : usual,
    block: cannotBlock ? 0 : usual,
    crit: usual,
    spellCrit: usual,
    blockValue: Math.floor(levelOf(unit) / 2),
  };
}

function playerChances(player: Player, shieldBlock: number): Own {
  const rules = classRulesOf(player), level = levelOf(player), { spellCrit } = rules;
  const fromAgility = ([first, last]: readonly number[]): number =>
    statOf(player, Stat.AGILITY) / (first + (last - first) * (level - 1) / (TOP_LEVEL - 1));
  const isArmed = weaponsOf.of(player).slice(0, Hand.RANGED).some((weapon) => weapon?.item);
  return {
    dodge: rules.baseDodge + fromAgility(rules.agilityPerDodge ?? rules.agilityPerCrit),
    parry: isArmed && hasLearntParry.find(player) ? USUAL_CHANCE : 0,
    block: shieldBlock > 0 ? USUAL_CHANCE : 0,
    blockValue: shieldBlock + statOf(player, Stat.STRENGTH) / STRENGTH_PER_BLOCK_VALUE - 1,
    crit: fromAgility(rules.agilityPerCrit),
    spellCrit: spellCrit
      ? spellCrit.base + statOf(player, Stat.INTELLECT) / along(spellCrit.intellectPerCrit, level)
      : 0,
  };
}
