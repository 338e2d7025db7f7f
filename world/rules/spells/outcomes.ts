/** Whether a spell lands, and the damage and healing that it then does. */
import {
  AuraType,
  DamageClass,
  Modifier,
  ProcOutcome,
  School,
  SpellAttribute,
  SpellAttributeEx,
  SpellAttributeEx2,
  SpellAttributeEx3,
} from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import type { Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import type { Guid } from "../../protocol/guid.ts";
import {
  SMSG_SPELLHEALLOG,
  SMSG_SPELLLOGMISS,
  SMSG_SPELLNONMELEEDAMAGELOG,
  SpellHitFlag,
  SpellMiss,
} from "../../protocol/messages/spells.ts";
import { about, auraTotal, ofSchool } from "../auras/state.ts";
import {
  type AttackTable,
  attackTable,
  type MeleeOutcome,
  rollOutcome,
  spellMissChance,
} from "../combat/attack_table.ts";
import { critMultiplier, damageReceived } from "../combat/bonuses.ts";
import { asAttacker, asDefender } from "../combat/combatants.ts";
import { dealDamage, heal } from "../combat/damage.ts";
import { isImmuneToDamage, isImmuneToSpell } from "../combat/immunity.ts";
import { type Blow, mitigate, resistanceTo, throughArmor } from "../combat/mitigation.ts";
import { resistPercent } from "../combat/resistance.ts";
import { isEvading } from "../combat/threat.ts";
import { isOfPlayers, wielderOf } from "../ownership.ts";
import { chancesOf } from "../stats/chances.ts";
import { weaponsOf } from "../stats/weapons.ts";
import { healthOf } from "../vitals.ts";
import { modified } from "./modifiers.ts";
import { markersOn, scriptOf } from "./scripts.ts";
import type { Cast, Hit } from "./state.ts";
import { Hand, handOf, hasMechanic, isAutoRepeat, isBinary, isHarmful } from "./traits.ts";

const A = AuraType;
export const OUTCOME_AURAS: readonly number[] = [
  A.MOD_SPELL_HIT_CHANCE,
  A.MOD_ATTACKER_SPELL_HIT_CHANCE,
  A.MOD_MECHANIC_RESISTANCE,
  A.MOD_DEBUFF_RESISTANCE,
  A.REFLECT_SPELLS,
  A.REFLECT_SPELLS_SCHOOL,
  A.MOD_SPELL_CRIT_CHANCE_SCHOOL,
  A.MOD_ATTACKER_SPELL_CRIT_CHANCE,
  A.MOD_AOE_AVOIDANCE,
];

const AVOIDED_AS: Partial<Record<MeleeOutcome, number>> = {
  miss: SpellMiss.MISS,
  dodge: SpellMiss.DODGE,
  parry: SpellMiss.PARRY,
  block: SpellMiss.BLOCK,
};

/** A `SpellMiss`, for a spell that reaches an enemy. */
export function rollMiss(world: World, cast: Cast, isAimed: boolean): number {
  const { spell, target } = cast, hand = handOf(spell), { random } = world;
  if (isEvading(target)) return SpellMiss.EVADE;
  if (isImmuneToSpell(target, spell)) return SpellMiss.IMMUNE;
  if (alwaysHits(cast)) return SpellMiss.NONE;
  if (random.chance(resolveAgainst(target, spell) + (isAimed ? 0 : auraTotal(target, A.MOD_AOE_AVOIDANCE)))) {
    return SpellMiss.RESIST;
  }
  if (hand !== undefined) {
    const { miss, dodge, parry, block } = abilityTable(world, cast, hand);
    const table = {
      miss,
      dodge,
      parry,
      block: spell.attributesEx3 & SpellAttributeEx3.BLOCKED_WHOLE ? block : 0,
    };
    return AVOIDED_AS[rollOutcome(table, random)] ?? SpellMiss.NONE;
  }
  const applies = ofSchool(spell.school),
    reflection = auraTotal(target, A.REFLECT_SPELLS) + auraTotal(target, A.REFLECT_SPELLS_SCHOOL, applies);
  if (
    isAimed && reflection > 0 && !(spell.attributesEx & SpellAttributeEx.UNREFLECTABLE) &&
    random.chance(reflection)
  ) return SpellMiss.REFLECT;
  return random.chance(magicMissChance(world, cast)) ? SpellMiss.RESIST : SpellMiss.NONE;
}

/** The chance that a spell is missed or resisted outright, in percent. */
export function missChanceOf(world: World, cast: Cast): number {
  if (alwaysHits(cast)) return 0;
  const hand = handOf(cast.spell);
  const miss = hand === undefined ? magicMissChance(world, cast) : abilityTable(world, cast, hand).miss ?? 0;
  return miss + resolveAgainst(cast.target, cast.spell);
}

function alwaysHits({ spell, cannotMiss }: Cast): boolean {
  return cannotMiss || spell.damageClass === DamageClass.NONE ||
    (spell.attributesEx3 & SpellAttributeEx3.ALWAYS_HITS) !== 0;
}

function magicMissChance(world: World, cast: Cast): number {
  const { spell, caster, target } = cast, applies = ofSchool(spell.school);
  const hit = modified(world, caster, spell, Modifier.HIT_CHANCE, auraTotal(caster, A.MOD_SPELL_HIT_CHANCE)) +
    auraTotal(target, A.MOD_ATTACKER_SPELL_HIT_CHANCE, applies);
  const resistance = isBinary(spell) && spell.school !== School.PHYSICAL
    ? resistPercent(resistanceTo(blowOf(cast)), levelOf(caster))
    : 0;
  return spellMissChance(levelOf(caster), asDefender(target, caster), hit) + resistance;
}

/** Only the spells and abilities of players and their minions strike critically. */
export function rollCrit(world: World, cast: Cast): boolean {
  if (!isOfPlayers(cast.caster)) return false;
  const { spell, target } = cast;
  const caster = wielderOf(cast.caster);
  const hand = handOf(spell), applies = ofSchool(spell.school);
  if (spell.damageClass === DamageClass.NONE || spell.attributesEx2 & SpellAttributeEx2.CANNOT_CRIT) {
    return false;
  }
  if (hand !== undefined) return world.random.chance(abilityTable(world, cast, hand).crit ?? 0);
  const own = chancesOf.of(caster).spellCrit + auraTotal(caster, A.MOD_SPELL_CRIT_CHANCE_SCHOOL, applies);
  const exposed = isHarmful(spell) ? auraTotal(target, A.MOD_ATTACKER_SPELL_CRIT_CHANCE, applies) : 0;
  const scripted = markersOn(caster).reduce(
    (sum, each) => sum + (scriptOf(world, each.aura.spell).critChance?.(each, cast) ?? 0),
    0,
  );
  return world.random.chance(modified(world, caster, spell, Modifier.CRIT_CHANCE, own) + exposed + scripted);
}

/** Takes damage with the caster's bonuses through the target's defences. Returns what was dealt. */
export function strikeWithSpell(world: World, hit: Hit, amount: number, flatShare: number): number {
  const { spell, caster, target, tally, isCritical } = hit, blow = blowOf(hit);
  if (isImmuneToDamage(target, blow.school, spell)) {
    logMiss(world, hit, SpellMiss.IMMUNE);
    return 0;
  }
  const received = throughArmor(damageReceived(target, amount, blow.school, handOf(spell), flatShare), blow);
  const full = Math.round(received * (isCritical ? critMultiplier(world, caster, target, spell) : 1));
  const blocked = blow.school === School.PHYSICAL ? Math.min(full, rollBlock(world, hit)) : 0;
  const mitigated = mitigate(world, blow, full - blocked);
  world.broadcast(caster, SMSG_SPELLNONMELEEDAMAGELOG, {
    ...logged(hit),
    ...mitigated,
    school: blow.school,
    isPeriodic: false,
    blocked,
    flags: isCritical ? SpellHitFlag.CRITICAL : 0,
  });
  const dealt = Math.min(mitigated.damage, healthOf(target));
  dealDamage(world, { attacker: caster, victim: target, amount: mitigated.damage, spell, isCritical });
  tally.damage += mitigated.damage;
  tally.outcome |= (isCritical ? ProcOutcome.CRIT : 0) | (mitigated.absorbed > 0 ? ProcOutcome.ABSORB : 0);
  if (blocked > 0) tally.outcome |= ProcOutcome.BLOCK;
  return dealt;
}

export function healWithSpell(world: World, hit: Hit, plain: number): void {
  const { spell, caster, target, isCritical } = hit,
    amount = Math.round(plain * (isCritical ? critMultiplier(world, caster, target, spell) : 1));
  world.broadcast(caster, SMSG_SPELLHEALLOG, { ...logged(hit), amount, isCritical });
  heal(world, caster, target, amount, spell);
  if (isCritical) hit.tally.outcome |= ProcOutcome.CRIT;
}

export function logMiss(world: World, { spell, caster, target }: Cast, reason: number): void {
  world.broadcast(caster, SMSG_SPELLLOGMISS, {
    spell: spell.id,
    caster: caster.guid,
    misses: [{ guid: target.guid, reason }],
  });
}

export function logged({ spell, caster, target }: Cast): { target: Guid; caster: Guid; spell: number } {
  return { target: target.guid, caster: caster.guid, spell: spell.id };
}

/** A wand's shot is of the wand's school. */
export function blowOf({ spell, caster, target }: Cast): Blow {
  const weapon = isAutoRepeat(spell) ? weaponsOf.of(caster)[Hand.RANGED]?.item : undefined;
  return { attacker: caster, victim: target, spell, school: weapon?.damages[0].school ?? spell.school };
}

/** A shot cannot be dodged or parried, and some abilities can only miss. */
function abilityTable(world: World, { spell, caster, target }: Cast, hand: Hand): AttackTable {
  const table = attackTable(asAttacker(world, caster, target, hand, spell), asDefender(target, caster));
  if (spell.attributes & SpellAttribute.UNAVOIDABLE) return { miss: table.miss, crit: table.crit };
  return hand === Hand.RANGED ? { ...table, dodge: 0, parry: 0 } : table;
}

/** What a shield takes off an ability that has hit. */
function rollBlock(world: World, cast: Cast): number {
  const hand = handOf(cast.spell);
  if (hand === undefined || cast.spell.attributesEx3 & SpellAttributeEx3.BLOCKED_WHOLE) return 0;
  return world.random.chance(abilityTable(world, cast, hand).block ?? 0)
    ? chancesOf.of(cast.target).blockValue
    : 0;
}

/** The chance that a unit throws off a spell for its kind, whoever casts it. */
function resolveAgainst(unit: Unit, spell: Spell): number {
  return auraTotal(
    unit,
    A.MOD_MECHANIC_RESISTANCE,
    (mechanic) => mechanic !== 0 && hasMechanic(spell, mechanic),
  ) +
    (spell.dispel && auraTotal(unit, A.MOD_DEBUFF_RESISTANCE, about(spell.dispel)));
}
