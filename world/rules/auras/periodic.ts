/** Auras that do something every few seconds. The caster's bonuses are fixed as the aura lands. */
import { healingDone, spellDamageDone } from "../combat/bonuses.ts";
import { AuraType, Power, ProcFlag, ProcOutcome } from "../../../data/client/spell_codes.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import type { BodyOf } from "../../protocol/message.ts";
import { SMSG_PERIODICAURALOG, SMSG_SPELLHEALLOG } from "../../protocol/messages/spells.ts";
import { victimOf } from "../combat/auto_attack.ts";
import { type Application, damageReceived, healingReceived, shareOf } from "../combat/bonuses.ts";
import { dealDamage, heal, struck } from "../combat/damage.ts";
import { isImmuneToDamage } from "../combat/immunity.ts";
import { mitigate } from "../combat/mitigation.ts";
import { isEvading } from "../combat/threat.ts";
import { triggerSpell } from "../spells/cast.ts";
import { blowOf, logged } from "../spells/outcomes.ts";
import { casting } from "../spells/state.ts";
import { addPower, healthOf, maxHealthOf, maxPowerOf, setHealth, takePower } from "../vitals.ts";
import { type AuraKind, auraKinds } from "./kinds.ts";
import type { AuraEffect } from "./state.ts";

const A = AuraType;
const MEAL_PERIOD_MS = 5000;

export function periodicAuras(world: World): void {
  const withBonus =
    (bonus: typeof spellDamageDone): AuraKind["amount"] => (_, plain, effect, spell, caster, target) =>
      bonus(world, { spell, effect, caster, target }, plain);
  const kinds: Readonly<Record<number, AuraKind>> = {
    [A.PERIODIC_DAMAGE]: {
      amount: withBonus(spellDamageDone),
      tick: (_, each) => void hurt(world, each, each.amount),
    },
    [A.PERIODIC_DAMAGE_PERCENT]: {
      tick: (_, each) => void hurt(world, each, maxHealthOf(each.aura.bearer) * each.amount / 100),
    },
    [A.PERIODIC_LEECH]: { amount: withBonus(spellDamageDone), tick: leech },
    [A.PERIODIC_HEALTH_FUNNEL]: { amount: withBonus(spellDamageDone), tick: leech },
    [A.PERIODIC_HEAL]: { amount: withBonus(healingDone), tick: (_, each) => mend(world, each, each.amount) },
    [A.OBS_MOD_HEALTH]: {
      tick: (_, each) => mend(world, each, maxHealthOf(each.aura.bearer) * each.amount / 100),
    },
    [A.PERIODIC_ENERGIZE]: { tick: (_, each) => energize(world, each, each.effect.miscValue, each.amount) },
    [A.OBS_MOD_MANA]: {
      periodMs: 1000,
      tick: (_, each) =>
        energize(world, each, Power.MANA, maxPowerOf(each.aura.bearer, Power.MANA) * each.amount / 100),
    },
    [A.PERIODIC_MANA_LEECH]: { tick: drain },
    [A.POWER_BURN_MANA]: {
      tick: (_, each) =>
        void hurt(
          world,
          each,
          takePower(each.aura.bearer, each.effect.miscValue, each.amount) * each.effect.multipleValue,
        ),
    },
    [A.MOD_REGEN]: {
      periodMs: MEAL_PERIOD_MS,
      tick: (_, { aura: { bearer }, amount }) => setHealth(bearer, healthOf(bearer) + amount),
    },
    [A.PERIODIC_TRIGGER_SPELL]: { tick: trigger },
  };
  for (const [type, kind] of Object.entries(kinds)) auraKinds.of(world).set(Number(type), kind);
}

/** Returns the health that it took. */
function hurt(world: World, each: AuraEffect, plain: number): number {
  const tick = tickOf(each), { spell, caster, target } = tick, blow = blowOf(tick), { school } = blow;
  if (isImmuneToDamage(target, school, spell) || isEvading(target)) return 0;
  const { damage, ...lost } = mitigate(
    world,
    blow,
    Math.round(damageReceived(target, plain, school, undefined, shareOf(world, tick))),
  );
  const taken = Math.min(damage, healthOf(target));
  log(world, each, { aura: A.PERIODIC_DAMAGE, amount: damage, damage: { school, ...lost } });
  dealDamage(world, { attacker: caster, victim: target, amount: damage, spell, isPeriodic: true });
  world.emit(struck, {
    attacker: caster,
    victim: target,
    spell,
    damage,
    deed: ProcFlag.PERIODIC,
    outcome: ProcOutcome.HIT,
  });
  return taken;
}

function leech(world: World, each: AuraEffect): void {
  const { spell, caster } = each.aura,
    amount = Math.floor(hurt(world, each, each.amount) * (each.effect.multipleValue || 1));
  if (amount === 0 || !isAlive(caster)) return;
  world.broadcast(caster, SMSG_SPELLHEALLOG, {
    ...logged({ spell, caster, target: caster }),
    amount,
    isCritical: false,
  });
  heal(world, caster, caster, amount, spell);
}

function mend(world: World, each: AuraEffect, plain: number): void {
  const tick = tickOf(each), amount = Math.round(healingReceived(world, tick, plain));
  log(world, each, { aura: each.effect.aura, amount });
  heal(world, tick.caster, tick.target, amount, tick.spell);
}

function energize(world: World, each: AuraEffect, power: number, amount: number): void {
  log(world, each, { aura: each.effect.aura, power, amount });
  addPower(each.aura.bearer, power, amount);
}

function drain(world: World, each: AuraEffect): void {
  const { miscValue: power, multipleValue } = each.effect,
    amount = takePower(each.aura.bearer, power, each.amount);
  log(world, each, { aura: A.PERIODIC_MANA_LEECH, power, amount, leechMultiplier: multipleValue });
  addPower(each.aura.caster, power, amount * multipleValue);
}

/** A channel's spell goes at what is being channelled at; any other is cast by the bearer. */
function trigger(world: World, { aura: { spell, caster, bearer }, effect }: AuraEffect): void {
  const channel = casting.find(caster)?.cast;
  if (channel?.spell === spell) {
    triggerSpell(world, effect.triggerSpell, {
      caster,
      target: channel.target,
      destination: channel.destination,
    });
  } else triggerSpell(world, effect.triggerSpell, { caster: bearer, target: victimOf(bearer) ?? bearer });
}

function tickOf({ aura: { spell, caster, bearer }, effect }: AuraEffect): Application {
  return { spell, effect, caster, target: bearer };
}

function log(
  world: World,
  each: AuraEffect,
  tick: BodyOf<typeof SMSG_PERIODICAURALOG>["ticks"][number],
): void {
  world.broadcast(each.aura.bearer, SMSG_PERIODICAURALOG, { ...logged(tickOf(each)), ticks: [tick] });
}
