/** The world's creatures. One that nobody sees, and that has nothing to finish, sleeps and costs nothing. */
import { AuraType } from "../../../data/client/spell_codes.ts";
import type { Unit } from "../../kernel/entity.ts";
import { firstSighted, thinking } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { addSummedKinds } from "../../rules/auras/kinds.ts";
import { damageTaken, unitDied } from "../../rules/combat/damage.ts";
import { provoked } from "../../rules/combat/threat.ts";
import { canAct } from "../../rules/control/state.ts";
import { takesOrders } from "../../rules/ownership.ts";
import { healthOf, setHealth } from "../../rules/vitals.ts";
import { menuOpening } from "../gossip/api.ts";
import { addSpawns, spawned } from "../spawns/api.ts";
import { takeTurns, thinkBy, wake } from "./agenda.ts";
import { creatureConditions } from "./conditions.ts";
import { distraction } from "./distraction.ts";
import { creatureThinking, deathPrevented } from "./events.ts";
import { fight, provoke, returnHome } from "./fighting.ts";
import { idle } from "./idling.ts";
import { creditKill, tapping } from "./kills.ts";
import { stopToTalk } from "./routines.ts";
import { decayAndRespawn, makeFromSpawn, settleIn } from "./spawning.ts";
import { type Creature, creatureState, isCreature } from "./state.ts";
import { summoningSpells } from "./summoning_spells.ts";
import { summonedCreatures } from "./summons.ts";

const MODES = {
  idle: { think: idle, everyMs: 500 },
  fighting: { think: fight, everyMs: 200 },
  returning: { think: returnHome, everyMs: 200 },
} as const;

export function creatures(world: World): void {
  distraction(world);
  world.on(spawned, ({ entity }) => isCreature(entity) && settleIn(world, entity));
  world.on(firstSighted, (entity) => isCreature(entity) && wake(world, entity));
  world.on(provoked, (unit) => provoke(world, unit, creatureState.of(unit)));
  world.on(thinking, () => takeTurns(world, (unit) => world.guard(unit, () => think(world, unit))));

  tapping(world);
  world.on(damageTaken, ({ attacker, victim }) => {
    const creature = creatureState.find(victim);
    if (!creature?.conduct.cannotDie || healthOf(victim) > 0) return;
    setHealth(victim, 1);
    world.emit(deathPrevented, { creature: victim, attacker });
  });
  world.on(unitDied, ({ victim, killer }) => {
    const creature = creatureState.find(victim);
    if (!creature) return;
    decayAndRespawn(world, victim, creature);
    creditKill(world, victim, killer);
  });

  world.on(menuOpening, ({ npc }) => isCreature(npc) && stopToTalk(world, npc));
  summonedCreatures(world);
  summoningSpells(world);
  addSummedKinds(world, [AuraType.MOD_DETECT_RANGE, AuraType.MOD_DETECTED_RANGE]);
  creatureConditions(world);
  addSpawns(
    world,
    "creature",
    [...world.content.creatureSpawns, ...world.content.eventSpawns.creature],
    (spawn, entry, map) => makeFromSpawn(world, spawn, entry, map),
  );
}

function maySleep({ viewers }: Unit, { mode, errand, conduct }: Creature): boolean {
  return mode === "idle" && viewers.length === 0 && !errand && !conduct.isActive;
}

function think(world: World, unit: Unit): void {
  const creature = creatureState.of(unit);
  if (!isAlive(unit) || unit.isGone || takesOrders(unit) || maySleep(unit, creature)) return;
  thinkBy(world, unit, world.now + MODES[creature.mode].everyMs);
  if (!creature.hasAppeared) return wake(world, unit);
  world.emit(creatureThinking, unit);
  if (isAlive(unit) && canAct(unit)) MODES[creature.mode].think(world, unit, creature);
}
