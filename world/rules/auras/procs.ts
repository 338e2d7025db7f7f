/** Auras that react to what their bearer does and suffers. */
import {
  AuraType,
  Modifier,
  ProcFlag,
  ProcOutcome,
  School,
  SpellAttributeEx3,
} from "../../../data/client/spell_codes.ts";
import { ItemClass } from "../../../data/content/items.ts";
import type { ProcRule } from "../../../data/content/spell_rules.ts";
import { MINUTE_MS } from "../../../lib/time.ts";
import type { Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_SPELLDAMAGESHIELD } from "../../protocol/messages/spells.ts";
import { dealDamage, type Strike, struck, unitDied } from "../combat/damage.ts";
import { isImmuneToDamage } from "../combat/immunity.ts";
import { triggerSpell } from "../spells/cast.ts";
import { affects, isModifier, modified } from "../spells/modifiers.ts";
import { strikeWithSpell } from "../spells/outcomes.ts";
import { scriptOf } from "../spells/scripts.ts";
import { spellLanded } from "../spells/state.ts";
import { Hand, isInFamily, ruleOf, suits } from "../spells/traits.ts";
import { FISTS } from "../stats/base.ts";
import { weaponsOf } from "../stats/weapons.ts";
import { useCharge } from "./auras.ts";
import { addSummedKinds, auraKinds } from "./kinds.ts";
import { type Aura, type AuraEffect, auraEffects, aurasOn } from "./state.ts";

const A = AuraType;
const LANDED = ProcOutcome.HIT | ProcOutcome.CRIT;
/** The deeds that have a receiving end. */
const TWO_SIDED = 0x5_5554;

export function procs(world: World): void {
  const kinds = auraKinds.of(world);
  kinds.set(A.PROC_TRIGGER_SPELL, {
    proc: (_, { aura, effect }, other) =>
      triggerSpell(world, effect.triggerSpell, {
        caster: aura.bearer,
        target: other,
        isProc: true,
        triggeredBy: aura.spell,
      }),
  });
  kinds.set(A.PROC_TRIGGER_DAMAGE, {
    proc(_world: World, { aura: { spell, bearer }, amount }: AuraEffect, other: Unit): void {
      if (other !== bearer) {
        strikeWithSpell(
          world,
          {
            spell,
            caster: bearer,
            target: other,
            comboPoints: 0,
            isCritical: false,
            tally: { damage: 0, outcome: 0 },
          },
          amount,
          0,
        );
      }
    },
  });
  addSummedKinds(world, [A.DAMAGE_SHIELD, A.ADD_TARGET_TRIGGER, A.DUMMY, A.OVERRIDE_CLASS_SCRIPTS]);

  world.on(struck, (strike) => {
    const { attacker, victim, deed, damage, spell } = strike;
    if (strike.isProc) return;
    if (!(spell && spell.attributesEx3 & SpellAttributeEx3.NO_CASTER_PROCS)) {
      react(world, attacker, victim, deed, strike);
    }
    const suffered = (deed & TWO_SIDED) << 1 | (damage > 0 ? ProcFlag.ANY_DAMAGE_TAKEN : 0);
    if (!(spell && spell.attributesEx3 & SpellAttributeEx3.NO_TARGET_PROCS)) {
      react(world, victim, attacker, suffered, strike);
    }
    if (deed & (ProcFlag.MELEE_SWING | ProcFlag.MELEE_ABILITY) && strike.outcome & LANDED) {
      sting(world, victim, attacker);
    }
  });
  world.on(unitDied, ({ killer, victim }) => {
    if (killer !== victim) {
      react(world, killer, victim, ProcFlag.KILL, {
        attacker: killer,
        victim,
        deed: ProcFlag.KILL,
        outcome: ProcOutcome.HIT,
        damage: 0,
      });
    }
  });
  world.on(spellLanded, ({ spell, caster, target, isProc }) => {
    for (const each of isProc ? [] : auraEffects(caster, A.ADD_TARGET_TRIGGER)) {
      if (affects(world, each, spell) && world.random.chance(each.amount)) {
        triggerSpell(world, each.effect.triggerSpell, { caster, target, isProc: true });
      }
    }
  });
}

function react(world: World, unit: Unit, other: Unit, deed: number, strike: Strike): void {
  for (const aura of isAlive(unit) ? aurasOn.find(unit) ?? [] : []) {
    const rule = ruleOf(world.content, aura.spell, "proc");
    if (
      !((rule?.flags || aura.spell.procFlags) & deed) || !fits(aura, rule, strike) ||
      world.now < aura.procsFrom
    ) continue;
    const script = scriptOf(world, aura.spell);
    if (script.mayProc?.(aura, strike) === false) continue;
    if (!aurasOn.of(unit).includes(aura) || !world.random.chance(chanceOf(world, aura, rule, strike))) {
      continue;
    }
    aura.procsFrom = world.now + (rule?.cooldownMs ?? 0);
    if (script.onProc) script.onProc(aura, other, strike);
    else {for (const each of aura.effects) {
        auraKinds.of(world).get(each.effect.aura)?.proc?.(world, each, other);
      }}
    // A modifier's charges go with the casts that it changes.
    if (!aura.effects.some(isModifier)) useCharge(world, aura);
  }
}

function fits(
  { spell: own, bearer }: Aura,
  rule: ProcRule | undefined,
  { attacker, spell, hand, outcome }: Strike,
): boolean {
  if (spell === own || !(outcome & (rule?.outcomes || LANDED))) return false;
  if (
    attacker === bearer && own.equippedItemClass === ItemClass.WEAPON &&
    !suits(own, weaponsOf.of(bearer)[hand ?? Hand.MAIN]?.item)
  ) return false;
  if (rule?.schoolMask && !(rule.schoolMask & 1 << (spell?.school ?? School.PHYSICAL))) return false;
  if (rule?.familyMask.some(Boolean)) {
    return spell !== undefined && isInFamily(spell, rule.family || own.family, rule.familyMask);
  }
  return !rule?.family || spell?.family === rule.family;
}

function chanceOf(
  world: World,
  { spell, bearer }: Aura,
  rule: ProcRule | undefined,
  { attacker, hand }: Strike,
): number {
  const swingMs = (weaponsOf.of(bearer)[hand ?? Hand.MAIN] ?? FISTS).attackTimeMs;
  const plain = rule?.perMinute && attacker === bearer
    ? 100 * rule.perMinute * swingMs / MINUTE_MS
    : rule?.chance || spell.procChance;
  return modified(world, bearer, spell, Modifier.PROC_CHANCE, plain);
}

/** Thorns and their like hurt whoever strikes their bearer. */
function sting(world: World, bearer: Unit, attacker: Unit): void {
  for (const { aura: { spell }, amount } of auraEffects(bearer, A.DAMAGE_SHIELD)) {
    if (isImmuneToDamage(attacker, spell.school, spell)) continue;
    world.broadcast(bearer, SMSG_SPELLDAMAGESHIELD, {
      bearer: bearer.guid,
      attacker: attacker.guid,
      damage: amount,
      school: spell.school,
    });
    dealDamage(world, {
      attacker: bearer,
      victim: attacker,
      amount: Math.max(0, amount),
      spell,
      isPeriodic: true,
    });
  }
}
