/** Players' health and power coming back, and rage ebbing. */
import { AuraType, Power, Stat } from "../../data/client/spell_codes.ts";
import type { Player } from "../kernel/entity.ts";
import { entering } from "../kernel/events.ts";
import { isAlive } from "../kernel/units.ts";
import type { World } from "../kernel/world.ts";
import { addSummedKinds } from "./auras/kinds.ts";
import { about, auraMultiplier, auraTotal, hasAura } from "./auras/state.ts";
import { isInCombat } from "./combat/threat.ts";
import { isStanding } from "./posture.ts";
import { manaSpentAt } from "./spells/state.ts";
import { along, classRulesOf } from "./stats/classes.ts";
import { statOf } from "./stats/base.ts";
import { addPower, healthOf, setHealth } from "./vitals.ts";

const PULSE_SECONDS = 2;
const SITTING_BONUS = 1.5;
/** Spirit gives no mana for this long after mana was spent. */
export const MANA_PAUSE_MS = 5000;
/** Auras state their mana for this many seconds. */
export const AURA_PERIOD_SECONDS = 5;
const RAGE_LOSS_PER_PULSE = 25;
const ENERGY_PER_PULSE = 20;

const A = AuraType;

export function regeneration(world: World): void {
  addSummedKinds(world, [
    A.MOD_POWER_REGEN,
    A.MOD_POWER_REGEN_PERCENT,
    A.MOD_MANA_REGEN_INTERRUPT,
    A.MOD_HEALTH_REGEN_PERCENT,
    A.MOD_REGEN_DURING_COMBAT,
    A.MOD_HEALTH_REGEN_IN_COMBAT,
    A.INTERRUPT_REGEN,
  ]);
  world.on(entering.done, (player) => world.every(1000 * PULSE_SECONDS, player, () => pulse(world, player)));
}

function pulse(world: World, player: Player): void {
  if (!isAlive(player)) return;
  const { healthRegen, manaRegen } = classRulesOf(player), spirit = statOf(player, Stat.SPIRIT);
  const rateOf = (power: number): number => auraMultiplier(player, A.MOD_POWER_REGEN_PERCENT, about(power));

  const healthShare = isInCombat(player)
    ? auraTotal(player, A.MOD_REGEN_DURING_COMBAT) / 100
    : auraMultiplier(player, A.MOD_HEALTH_REGEN_PERCENT);
  const perSecond = Math.max(0, along(healthRegen, spirit)) * healthShare *
    (isStanding(player) ? 1 : SITTING_BONUS);
  setHealth(
    player,
    healthOf(player) +
      PULSE_SECONDS * Math.max(0, perSecond + auraTotal(player, A.MOD_HEALTH_REGEN_IN_COMBAT)),
  );

  if (!isInCombat(player) && !hasAura(player, A.INTERRUPT_REGEN)) {
    addPower(player, Power.RAGE, -RAGE_LOSS_PER_PULSE * rateOf(Power.RAGE));
  }
  addPower(player, Power.ENERGY, ENERGY_PER_PULSE * rateOf(Power.ENERGY));
  if (!manaRegen) return;
  const steadyMana = auraTotal(player, A.MOD_POWER_REGEN, about(Power.MANA)) * PULSE_SECONDS /
    AURA_PERIOD_SECONDS;
  const isPaused = world.now - manaSpentAt.of(player) < MANA_PAUSE_MS;
  const manaShare = isPaused ? Math.min(1, auraTotal(player, A.MOD_MANA_REGEN_INTERRUPT) / 100) : 1;
  addPower(
    player,
    Power.MANA,
    along(manaRegen, spirit) * rateOf(Power.MANA) * manaShare + steadyMana,
  );
}
