/** Who is fighting whom. A unit is in combat while it hates someone, is hated, or has a rival. */
import { AuraType, Modifier, School, SpellAttributeEx } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { auraEffects, auraMultiplier, auraTotal, ofSchool } from "../auras/state.ts";
import { masterOf, ownerOf, roleOf, takesOrders } from "../ownership.ts";
import { modified } from "../spells/modifiers.ts";
import { ruleOf } from "../spells/traits.ts";
import { canAttack, isInMeleeReach } from "./targets.ts";

interface Feuds {
  /** A creature's enemies, and the threat of each. */
  readonly threat: Map<Unit, number>;
  readonly hatedBy: Set<Unit>;
  /** Where neither keeps threat, as with two players: those whom it has lately fought, and when that is forgotten. */
  readonly rivals: Map<Unit, Timer>;
  /** A creature on its way home, which nothing can touch. */
  isEvading: boolean;
}

export const feuds = new Component<Feuds>(() => ({
  threat: new Map(),
  hatedBy: new Set(),
  rivals: new Map(),
  isEvading: false,
}));

/** A creature was attacked or noticed an enemy, whether or not it was fighting already. */
export const provoked = new GameEvent<Unit>();

/** How much more threat it takes to draw a creature off its victim, from within its reach and from outside. */
const MELEE_TAKEOVER = 1.1;
const RANGED_TAKEOVER = 1.3;
const RIVALRY_MS = 5000;

export function isInCombat(unit: Unit): boolean {
  return unit.fields.hasFlag(UnitField.FLAGS, UnitFlag.IN_COMBAT);
}

export function isEvading(unit: Unit): boolean {
  return feuds.find(unit)?.isEvading ?? false;
}

export function addThreat(world: World, creature: Unit, enemy: Unit, amount: number): void {
  if (isEvading(creature) || !isAlive(creature) || !isAlive(enemy) || enemy.isGone) return;
  if (!keepsThreat(creature)) {
    if (!keepsThreat(enemy) && canAttack(world, enemy, creature)) clash(world, creature, enemy);
    return;
  }
  const owner = ownerOf(enemy);
  const { threat } = feuds.of(creature);
  threat.set(enemy, (threat.get(enemy) ?? 0) + amount);
  feuds.of(enemy).hatedBy.add(creature);
  showCombat(creature);
  showCombat(enemy);
  world.emit(provoked, creature);
  if (owner && !threat.has(owner)) addThreat(world, creature, owner, 0);
}

/** All with whom the unit is in a fight. */
export function foesOf(unit: Unit): Unit[] {
  const { threat, hatedBy, rivals } = feuds.of(unit);
  return [...threat.keys(), ...hatedBy, ...rivals.keys()];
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
  if (masterOf(helper) === masterOf(helped)) return;
  for (const rival of [...feuds.find(helped)?.rivals.keys() ?? []]) makeRivals(world, helper, rival);
}

/** Whom a creature should attack, given whom it attacks now. Those that it spares are its last resort. */
export function mostHated(
  creature: Unit,
  current: Unit | undefined,
  spares?: (enemy: Unit) => boolean,
): Unit | undefined {
  const taunter = auraEffects(creature, AuraType.MOD_TAUNT).at(-1)?.aura.caster;
  if (taunter && feuds.of(creature).threat.has(taunter)) return taunter;
  const enemies = [...feuds.of(creature).threat];
  const preferred = enemies.length > 1 ? enemies.filter(([enemy]) => !spares?.(enemy)) : enemies;
  // Auras such as Fade lower threat only while they last.
  const threat = new Map(
    (preferred.length > 0 ? preferred : enemies).map((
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
  for (const other of foesOf(unit)) endFeud(unit, other);
  showCombat(unit);
}

export function endFeud(one: Unit, other: Unit): void {
  feuds.of(one).rivals.get(other)?.cancel();
  for (const [unit, foe] of [[one, other], [other, one]]) {
    const { threat, hatedBy, rivals } = feuds.of(unit);
    for (const kept of [threat, hatedBy, rivals]) kept.delete(foe);
    showCombat(unit);
  }
}

function keepsThreat(unit: Unit): boolean {
  return !isPlayer(unit) && !takesOrders(unit) && roleOf(unit) !== "totem";
}

/** Their masters are drawn in too. */
function clash(world: World, one: Unit, other: Unit): void {
  makeRivals(world, one, other);
  const [first, second] = [masterOf(one), masterOf(other)];
  if (isPlayer(first) && isPlayer(second)) makeRivals(world, first, second);
}

function makeRivals(world: World, one: Unit, other: Unit): void {
  if (one === other || !isAlive(one) || !isAlive(other)) return;
  feuds.of(one).rivals.get(other)?.cancel();
  const timer = world.after(RIVALRY_MS, undefined, () => endFeud(one, other));
  for (const [unit, rival] of [[one, other], [other, one]]) {
    feuds.of(unit).rivals.set(rival, timer);
    showCombat(unit);
  }
}

function showCombat(unit: Unit): void {
  const { threat, hatedBy, rivals } = feuds.of(unit);
  unit.fields.setFlag(UnitField.FLAGS, UnitFlag.IN_COMBAT, threat.size + hatedBy.size + rivals.size > 0);
}
