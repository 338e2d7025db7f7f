/** Vanilla's chances and reductions, as functions of plain figures. Chances are in percent. */
import { clamp } from "../../../lib/math.ts";
import type { Random } from "../../../lib/random.ts";
import { SKILL_PER_LEVEL } from "../skills.ts";

export interface Attacker {
  /** Here and in a defender, a player's minion counts as a player. */
  readonly isPlayer: boolean;
  readonly cannotCrush?: boolean;
  readonly isWandUser: boolean;
  readonly level: number;
  readonly weaponSkill: number;
  readonly crit: number;
  /** Taken off its chance to miss. Below zero for one who swings two weapons. */
  readonly hit?: number;
}

/** The chances are 0 for whatever it cannot do against this attack. */
export interface Defender {
  readonly isPlayer: boolean;
  readonly isSitting: boolean;
  readonly level: number;
  readonly defence: number;
  readonly dodge: number;
  readonly parry: number;
  readonly block: number;
}

/** One roll goes down this list, so what comes early can push the rest off the table. */
const OUTCOMES = ["miss", "dodge", "parry", "block", "glancing", "crit", "crushing"] as const;
export type MeleeOutcome = typeof OUTCOMES[number] | "hit";
export type AttackTable = Partial<Record<MeleeOutcome, number>>;

const BASE_MISS = 5;
const BASE_SPELL_MISS = 4;
/** What a point of skill is worth, unless a creature's defence is the higher. */
const PER_POINT = 0.04;
/** Past this lead in defence, a creature is much harder to hit. */
const STEEP_LEAD = 10;
const LAST_LEVEL_WITHOUT_GLANCING = 10;
const CRUSHING_LEAD = 15;
const MAX_ARMOR_REDUCTION = 0.75;

export function attackTable(attacker: Attacker, defender: Defender): AttackTable {
  const lead = defender.defence - attacker.weaponSkill, isHarder = !defender.isPlayer && lead > 0;
  const adjusted = (chance: number, perPointIfHarder: number): number =>
    chance && chance + lead * (isHarder ? perPointIfHarder : PER_POINT);
  const plainMiss = isHarder && lead > STEEP_LEAD
    ? BASE_MISS + 1 + 0.6 * (lead - STEEP_LEAD)
    : adjusted(BASE_MISS, 0.1);
  const miss = Math.max(isHarder && lead > STEEP_LEAD ? 1 : 0, plainMiss - (attacker.hit ?? 0));
  if (defender.isPlayer && defender.isSitting) return { miss, crit: 100 };
  const canGlance = attacker.isPlayer && !defender.isPlayer && defender.level > LAST_LEVEL_WITHOUT_GLANCING;
  const canCrush = !attacker.isPlayer && !attacker.cannotCrush && defender.isPlayer && -lead >= CRUSHING_LEAD;
  // Against a player the attacker's level counts, however little it has practised.
  const critLoss = defender.isPlayer
    ? PER_POINT * (defender.defence - SKILL_PER_LEVEL * attacker.level)
    : 0.2 * lead;
  return {
    miss,
    dodge: adjusted(defender.dodge, 0.1),
    parry: adjusted(defender.parry, lead > STEEP_LEAD ? 0.6 : 0.1),
    block: adjusted(defender.block, 0),
    glancing: canGlance ? (attacker.isWandUser ? Math.min(attacker.level, 30) : 10) + 2 * lead : 0,
    crit: attacker.crit && attacker.crit - critLoss,
    crushing: canCrush ? -2 * lead - CRUSHING_LEAD : 0,
  };
}

export function rollOutcome(table: AttackTable, random: Random): MeleeOutcome {
  let roll = random.float(0, 100);
  return OUTCOMES.find((outcome) => (roll -= Math.max(0, table[outcome] ?? 0)) < 0) ?? "hit";
}

/** The least and the most of its damage that a glancing blow keeps. */
export function glancingShare(attacker: Attacker, defender: Defender): [min: number, max: number] {
  const lead = defender.defence - attacker.weaponSkill;
  if (lead < 0) return [1, 1];
  const [low, lowCap, high] = attacker.isWandUser ? [0.6, 0.6, 0.9] : [1.3, 0.91, 1.2];
  const max = clamp(high - 0.03 * lead, 0.2, 0.99);
  return [clamp(low - 0.05 * lead, 0.01, Math.min(lowCap, max)), max];
}

export function afterArmor(damage: number, armor: number, attackerLevel: number): number {
  const reduction = Math.min(MAX_ARMOR_REDUCTION, armor / (armor + 400 + 85 * attackerLevel));
  return Math.max(1, damage * (1 - reduction));
}

export function spellMissChance(
  casterLevel: number,
  target: Pick<Defender, "level" | "isPlayer">,
  hit: number = 0,
): number {
  const lead = target.level - casterLevel;
  return clamp(
    BASE_SPELL_MISS - hit + (lead > 2 ? 2 + (lead - 2) * (target.isPlayer ? 7 : 11) : lead),
    1,
    100,
  );
}

/** In tenths, as the power is counted. */
export function rageFor(damage: number, level: number, role: "dealt" | "taken"): number {
  const conversion = 0.0091107836 * level * level + 3.225598133 * level + 4.2652911;
  return Math.floor(damage / conversion * (role === "dealt" ? 75 : 25));
}
