/** Totems: creatures that stand where they are put and cast for their owner, one for each element. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { flatDistance, stepFrom } from "../../../lib/geometry.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { minionsOf, roleOf } from "../../rules/ownership.ts";
import { addEffectKinds, type EffectKind } from "../../rules/spells/effects.ts";
import { baseStats, recomputeStats } from "../../rules/stats/stats.ts";
import { restoreVitals } from "../../rules/vitals.ts";
import { conductOf, onGroundAt, summonBySpell, Temper } from "../creatures/api.ts";
import { withdraw } from "../spawns/api.ts";
import { placedTotems, totemIn, TotemSlot } from "./api.ts";
import { setToWork } from "./work.ts";

const E = SpellEffectType;
/** Where the spell names no place, each element has its own corner around the owner. */
const CORNER_YARDS = 2;

export function totems(world: World): void {
  addEffectKinds(world, {
    [E.SUMMON_TOTEM]: placing(undefined),
    [E.SUMMON_TOTEM_SLOT1]: placing(TotemSlot.FIRE),
    [E.SUMMON_TOTEM_SLOT2]: placing(TotemSlot.EARTH),
    [E.SUMMON_TOTEM_SLOT3]: placing(TotemSlot.WATER),
    [E.SUMMON_TOTEM_SLOT4]: placing(TotemSlot.AIR),
    [E.DESTROY_ALL_TOTEMS]: (_, { caster }) => {
      for (const unit of minionsOf(caster)) if (roleOf(unit) === "totem") withdraw(world, unit);
    },
  });
}

/** The effect's amount is the totem's health. A totem with no slot displaces none. */
function placing(slot: number | undefined): EffectKind {
  return (world, hit, health, { miscValue: entry }) => {
    const { caster, destination } = hit;
    const old = slot === undefined ? undefined : totemIn(caster, slot);
    if (old) withdraw(world, old);
    const corner = caster.orientation + Math.PI / 4 - (slot ?? 0) * Math.PI / 2;
    const isPlaced = destination && flatDistance(caster, destination) > 0;
    const place = onGroundAt(caster, isPlaced ? destination : stepFrom(caster, corner, CORNER_YARDS));
    const totem = summonBySpell(world, hit, entry, place, "totem");
    if (!totem) return;
    if (slot !== undefined) placedTotems.of(caster).set(slot, totem);
    if (health > 0) setMaxHealth(world, totem, health);
    const conduct = conductOf(totem);
    conduct.temper = Temper.PASSIVE;
    conduct.rooted = "always";
    setToWork(world, totem);
  };
}

function setMaxHealth(world: World, totem: Unit, baseHealth: number): void {
  baseStats.set(totem, { ...baseStats.of(totem), baseHealth });
  recomputeStats(world, totem);
  restoreVitals(totem, 1);
}
