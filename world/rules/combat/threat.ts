/** Who is fighting whom. A unit is in combat while it hates someone or is hated. */
import { AuraType, Modifier, School, SpellAttributeEx } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { auraEffects, auraMultiplier, auraTotal, ofSchool } from "../auras/state.ts";
import { ownerOf, roleOf } from "../ownership.ts";
import { modified } from "../spells/modifiers.ts";
import { ruleOf } from "../spells/traits.ts";
import { isInMeleeReach } from "./targets.ts";

interface Feuds {
  /** A creature's enemies, and the threat of each. */
  readonly threat: Map<Unit, number>;
  readonly hatedBy: Set<Unit>;
  /** A creature on its way home, which nothing can touch. */
  isEvading: boolean;
}

export const feuds = new Component<Feuds>(() => ({
  threat: new Map(),
  hatedBy: new Set(),
  isEvading: false,
}));

/** A creature was attacked or noticed an enemy, whether or not it was fighting already. */
export const provoked = new GameEvent<Unit>();

/** How much more threat it takes to draw a creature off its victim, from within its reach and from outside. */
const MELEE_TAKEOVER = 1.1;
const RANGED_TAKEOVER = 1.3;

export function isInCombat(unit: Unit): boolean {
  return unit.fields.hasFlag(UnitField.FLAGS, UnitFlag.IN_COMBAT);
}

export function isEvading(unit: Unit): boolean {
  return feuds.find(unit)?.isEvading ?? false;
}

export function addThreat(world: World, creature: Unit, enemy: Unit, amount: number): void {
  if (isPlayer(creature) || isEvading(creature) || !isAlive(creature) || !isAlive(enemy) || enemy.isGone) {
    return;
  }
  if (roleOf(creature) === "totem") return;
  const owner = ownerOf(enemy);
  const { threat } = feuds.of(creature);
  threat.set(enemy, (threat.get(enemy) ?? 0) + amount);
  feuds.of(enemy).hatedBy.add(creature);
  showCombat(creature);
  showCombat(enemy);
  world.emit(provoked, creature);
  if (owner && !threat.has(owner)) addThreat(world, creature, owner, 0);
}

/** What a deed of this size is worth in threat, from this unit. */
export function threatOf(world: World, unit: Unit, amount: number, spell?: Spell): number {
  const plain = amount *
    auraMultiplier(unit, AuraType.MOD_THREAT, ofSchool(spell?.school ?? School.PHYSICAL));
  if (!spell) return plain;
  if (spell.attributesEx & SpellAttributeEx.NO_THREAT) return 0;
  return modified(
    world,
    unit,
    spell,
    Modifier.THREAT,
    plain * (ruleOf(world.content, spell, "threat")?.multiplier ?? 1),
  );
}

/** Helping a unit angers those who hate it, and they share the threat. */
export function addThreatForHelping(world: World, helper: Unit, helped: Unit, amount: number): void {
  const haters = [...feuds.find(helped)?.hatedBy ?? []];
  for (const creature of haters) addThreat(world, creature, helper, amount / haters.length);
}

/** Whom a creature should attack, given whom it attacks now. */
export function mostHated(creature: Unit, current: Unit | undefined): Unit | undefined {
  const taunter = auraEffects(creature, AuraType.MOD_TAUNT).at(-1)?.aura.caster;
  if (taunter && feuds.of(creature).threat.has(taunter)) return taunter;
  // Auras such as Fade lower threat only while they last.
  const threat = new Map(
    [...feuds.of(creature).threat].map((
      [enemy, amount],
    ) => [enemy, amount + auraTotal(enemy, AuraType.MOD_TOTAL_THREAT)]),
  );
  const toBeat = current && threat.get(current);
  let chosen = toBeat === undefined ? undefined : current, highest = -Infinity;
  for (const [enemy, amount] of threat) {
    const margin = isInMeleeReach(creature, enemy) ? MELEE_TAKEOVER : RANGED_TAKEOVER;
    if (amount <= highest || (toBeat !== undefined && amount <= toBeat * margin)) continue;
    chosen = enemy;
    highest = amount;
  }
  return chosen;
}

/** Ends every feud that the unit has a part in. */
export function leaveCombat(unit: Unit): void {
  const own = feuds.find(unit);
  if (!own) return;
  for (const other of [...own.threat.keys(), ...own.hatedBy]) {
    feuds.of(other).threat.delete(unit);
    feuds.of(other).hatedBy.delete(unit);
    showCombat(other);
  }
  own.threat.clear();
  own.hatedBy.clear();
  showCombat(unit);
}

function showCombat(unit: Unit): void {
  const { threat, hatedBy } = feuds.of(unit);
  unit.fields.setFlag(UnitField.FLAGS, UnitFlag.IN_COMBAT, threat.size + hatedBy.size > 0);
}
