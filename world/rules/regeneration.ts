/** Players' health and power coming back, and rage ebbing. */
import { AuraType, Power, Stat } from "../../data/client/spell_codes.ts";
import type { Player } from "../kernel/entity.ts";
import { entering } from "../kernel/events.ts";
import { isAlive } from "../kernel/units.ts";
import type { World } from "../kernel/world.ts";
import { auraTotal } from "./auras/state.ts";
import { isInCombat } from "./combat/threat.ts";
import { isStanding } from "./posture.ts";
import { manaSpentAt } from "./spells/state.ts";
import { along, classRulesOf } from "./stats/classes.ts";
import { statOf } from "./stats/stats.ts";
import { addPower, healthOf, setHealth } from "./vitals.ts";

const PULSE_SECONDS = 2;
const SITTING_BONUS = 1.5;
/** Spirit gives no mana for this long after mana was spent. */
const MANA_PAUSE_MS = 5000;
/** Auras state their mana for this many seconds. */
const AURA_PERIOD_SECONDS = 5;
const RAGE_LOSS_PER_PULSE = 25;
const ENERGY_PER_PULSE = 20;

export function regeneration(world: World): void {
  world.on(entering.done, (player) => world.every(1000 * PULSE_SECONDS, player, () => pulse(world, player)));
}

function pulse(world: World, player: Player): void {
  if (!isAlive(player)) return;
  const { healthRegen, manaRegen } = classRulesOf(player), spirit = statOf(player, Stat.SPIRIT);
  if (!isInCombat(player)) {
    const perSecond = Math.max(0, along(healthRegen, spirit)) * (isStanding(player) ? 1 : SITTING_BONUS);
    setHealth(player, healthOf(player) + PULSE_SECONDS * perSecond);
    addPower(player, Power.RAGE, -RAGE_LOSS_PER_PULSE);
  }
  addPower(player, Power.ENERGY, ENERGY_PER_PULSE);
  if (!manaRegen) return;
  const fromSpirit = world.now - manaSpentAt.of(player) < MANA_PAUSE_MS ? 0 : along(manaRegen, spirit);
  const fromAuras = auraTotal(player, AuraType.MOD_POWER_REGEN, (power) => power === Power.MANA);
  addPower(player, Power.MANA, fromSpirit + fromAuras * PULSE_SECONDS / AURA_PERIOD_SECONDS);
}
