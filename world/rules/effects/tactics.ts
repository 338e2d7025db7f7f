/** Spell effects that steer a fight: threat, interrupts, dispels, combo points and further spells. */
import { AuraType, Modifier, Prevention, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { SpellEffect } from "../../../data/client/tables.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { DynamicFlag, UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { SMSG_SPELLDISPELLOG } from "../../protocol/messages/spells.ts";
import { removeAuras, removeStack } from "../auras/auras.ts";
import { addShownKinds, auraKinds } from "../auras/kinds.ts";
import { type AuraEffect, aurasOn, hasAura } from "../auras/state.ts";
import { addExtraSwings, startAttack, stopAttack } from "../combat/auto_attack.ts";
import { comboPointsOn, dropComboPoints, setComboPoints } from "../combat/combo.ts";
import { canAssist } from "../combat/targets.ts";
import { addThreat, feuds, leaveCombat, threatOf } from "../combat/threat.ts";
import { durationOf } from "../spells/amounts.ts";
import { interruptCast, triggerSpell } from "../spells/cast.ts";
import { lockSchool } from "../spells/cooldowns.ts";
import { addEffectKinds, type EffectKind } from "../spells/effects.ts";
import { modified } from "../spells/modifiers.ts";
import { casting, type Hit } from "../spells/state.ts";
import { hasMechanic, isHarmful, isPassive } from "../spells/traits.ts";

const E = SpellEffectType;
const ANY_DISPEL = 7;
/** Magic, curse, disease and poison. */
const ORDINARY_DISPELS = [1, 2, 3, 4];

/** Knowing such a spell, or seeing it cast, is all there is to it. */
export const MARKER_EFFECTS: readonly number[] = [
  E.DODGE,
  E.EVADE,
  E.BLOCK,
  E.WEAPON,
  E.DEFENSE,
  E.SPELL_DEFENSE,
  E.SPAWN,
  E.TRADE_SKILL,
];

const NOTHING_MORE: EffectKind = () => {};

export function tactics(world: World): void {
  addEffectKinds(world, {
    ...Object.fromEntries(MARKER_EFFECTS.map((type) => [type, NOTHING_MORE])),

    [E.ATTACK]: (_, { caster, target }) => startAttack(world, caster, target),
    [E.ADD_EXTRA_ATTACKS]: (_, { target }, amount) => addExtraSwings(world, target, amount),
    [E.ADD_COMBO_POINTS]: (_, { caster, target }, amount) =>
      setComboPoints(caster, target, comboPointsOn(caster, target) + amount),
    [E.TRIGGER_SPELL]: trigger,
    [E.TRIGGER_MISSILE]: trigger,
    [E.THREAT]: (_, { spell, caster, target }, amount) =>
      changeThreat(world, target, caster, (old) => old + threatOf(world, caster, amount, spell)),
    [E.MODIFY_THREAT_PERCENT]: (_, { caster, target }, amount) =>
      changeThreat(world, target, caster, (old) => old * (1 + amount / 100)),
    [E.ATTACK_ME]: (_, { caster, target }) =>
      changeThreat(world, target, caster, () => Math.max(0, ...feuds.of(target).threat.values())),
    [E.SANCTUARY]: (_, { target }) => slipAway(world, target),
    [E.INTERRUPT_CAST]: (_, { spell, caster, target }) => {
      const current = casting.find(target)?.cast.spell;
      if (current?.preventionType !== Prevention.SILENCE) return;
      interruptCast(world, target);
      lockSchool(world, target, current.school, durationOf(world, spell, caster));
    },
    [E.DISPEL]: dispel,
    [E.DISPEL_MECHANIC]: (_, { target }, _amount, { miscValue }) =>
      removeAuras(world, target, ({ spell }) => hasMechanic(spell, miscValue)),
  });
  addShownKinds(world, [AuraType.MOD_UNATTACKABLE], (_, unit) => {
    const isOn = hasAura(unit, AuraType.MOD_UNATTACKABLE);
    unit.fields.setFlag(UnitField.FLAGS, UnitFlag.UNTARGETABLE, isOn);
    if (isOn) slipAway(world, unit);
  });
  // The points that its spell gave are lost if they are not spent in time.
  auraKinds.of(world).set(AuraType.RETAIN_COMBO_POINTS, {
    remove(_world: World, { aura: { bearer, endsAt }, amount }: AuraEffect): void {
      if (world.now >= endsAt) dropComboPoints(bearer, amount);
    },
  });
  addShownKinds(world, [AuraType.FEIGN_DEATH], (_, unit) => {
    const isFeigning = hasAura(unit, AuraType.FEIGN_DEATH);
    unit.fields.setFlag(UnitField.DYNAMIC_FLAGS, DynamicFlag.LOOKS_DEAD, isFeigning);
    if (isFeigning && isPlayer(unit)) slipAway(world, unit);
  });
}

function trigger(
  world: World,
  { caster, target, destination, isProc }: Hit,
  _amount: number,
  effect: SpellEffect,
): void {
  triggerSpell(world, effect.triggerSpell, { caster, target, destination, isProc });
}

function changeThreat(world: World, creature: Unit, enemy: Unit, change: (old: number) => number): void {
  const old = feuds.of(creature).threat.get(enemy) ?? 0;
  if (creature !== enemy) addThreat(world, creature, enemy, Math.max(0, change(old)) - old);
}

function slipAway(world: World, unit: Unit): void {
  stopAttack(world, unit);
  leaveCombat(unit);
}

/** Takes harmful auras off a friend, and helpful ones off an enemy, a stack at a time. */
function dispel(
  world: World,
  { caster, target }: Hit,
  count: number,
  { miscValue: kind }: SpellEffect,
): void {
  const kinds = kind === ANY_DISPEL ? ORDINARY_DISPELS : [kind],
    isFriend = canAssist(world, caster, target),
    spells: number[] = [];
  for (let tries = Math.max(1, count); tries > 0; tries--) {
    const candidates = aurasOn.of(target).filter(({ spell }) =>
      kinds.includes(spell.dispel) && !isPassive(spell) && isHarmful(spell) === isFriend
    );
    if (candidates.length === 0) break;
    const aura = world.random.pick(candidates);
    if (world.random.chance(modified(world, aura.caster, aura.spell, Modifier.DISPEL_RESISTANCE, 0))) {
      continue;
    }
    removeStack(world, aura);
    spells.push(aura.spell.id);
  }
  if (spells.length > 0) {
    world.broadcast(caster, SMSG_SPELLDISPELLOG, { target: target.guid, caster: caster.guid, spells });
  }
}
