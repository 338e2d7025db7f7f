/** Some control can be shaken off before its time: the target tries again to resist it. */
import { SpellAttribute } from "../../../data/client/spell_codes.ts";
import type { World } from "../../kernel/world.ts";
import { removeAura } from "../auras/auras.ts";
import type { Aura } from "../auras/state.ts";
import { missChanceOf } from "../spells/outcomes.ts";
import type { Cast } from "../spells/state.ts";

const SHORTEST_BEAT_MS = 1000;

/** The first try is halfway. Each earlier spell of its kind makes the tries likelier and more frequent. */
export function startHeartbeat(world: World, cast: Cast, aura: Aura, fullMs: number, earlier: number): void {
  if (!(cast.spell.attributes & SpellAttribute.RESISTED_BY_HEARTBEAT)) return;
  const chance = missChanceOf(world, cast) * (1 + earlier);
  const beatMs = Math.max(SHORTEST_BEAT_MS, Math.floor(fullMs / (2 + earlier)));
  aura.ticks.push(
    world.every(beatMs, aura.bearer, () => world.random.chance(chance) && removeAura(world, aura)),
  );
}
