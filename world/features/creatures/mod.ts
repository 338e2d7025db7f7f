/** The world's creatures. One that nobody sees, and that has nothing to finish, sleeps and costs nothing. */
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { firstSighted, thinking } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { DynamicFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { SMSG_PARTYKILLLOG } from "../../protocol/messages/combat.ts";
import { damageTaken, unitDied } from "../../rules/combat/damage.ts";
import { provoked } from "../../rules/combat/threat.ts";
import { addSpawns } from "../spawns/api.ts";
import { creatureKilled } from "./api.ts";
import { fight, provoke, returnHome } from "./fighting.ts";
import { idle } from "./idling.ts";
import { decayAndRespawn, makeCreature } from "./spawning.ts";
import { type Creature, creatureState, setTapper } from "./state.ts";

const MODES = {
  idle: { think: idle, everyMs: 500 },
  fighting: { think: fight, everyMs: 200 },
  returning: { think: returnHome, everyMs: 200 },
} as const;

export function creatures(world: World): void {
  const awake = new Set<Unit>();
  world.on(firstSighted, (entity) => creatureState.find(entity) && awake.add(entity as Unit));
  world.on(provoked, (unit) => {
    provoke(world, unit, creatureState.of(unit));
    awake.add(unit);
  });
  world.on(thinking, () => {
    for (const unit of awake) {
      const creature = creatureState.of(unit);
      if (world.now < creature.thinksAt) continue;
      if (!isAlive(unit) || unit.isGone || (creature.mode === "idle" && unit.viewers.length === 0)) {
        awake.delete(unit);
      } else world.guard(unit, () => think(world, unit, creature));
    }
  });

  world.on(damageTaken, ({ attacker, victim }) => {
    if (isPlayer(attacker) && creatureState.find(victim)?.tapper === NO_GUID) {
      setTapper(victim, attacker.guid);
    }
  });
  world.replication.personalise(
    UnitField.DYNAMIC_FLAGS,
    (flags, unit, viewer) =>
      creatureState.find(unit)?.tapper === viewer.guid ? flags & ~DynamicFlag.TAPPED : flags,
  );
  world.on(unitDied, ({ victim }) => {
    const creature = creatureState.find(victim);
    if (creature) die(world, victim, creature);
  });

  addSpawns(
    world,
    "creature",
    world.content.creatureSpawns,
    (spawn, entry) => makeCreature(world, spawn, entry),
  );
}

function think(world: World, unit: Unit, creature: Creature): void {
  creature.thinksAt = world.now + MODES[creature.mode].everyMs;
  MODES[creature.mode].think(world, unit, creature);
}

function die(world: World, unit: Unit, creature: Creature): void {
  decayAndRespawn(world, unit, creature);
  const player = world.entities.get(creature.tapper);
  if (!player || !isPlayer(player)) return;
  world.send(player, SMSG_PARTYKILLLOG, { killer: player.guid, victim: unit.guid });
  world.emit(creatureKilled, { creature: unit, template: creature.template, player });
}
