import type { TickMeter } from "../net/tick_meter.ts";
import type { WorldServer } from "../server.ts";

/** A running world in numbers. */
export interface WorldFigures {
  readonly players: number;
  readonly connections: number;
  readonly entities: number;
  readonly isSaving: boolean;
  readonly faults: number;
  readonly unsupported: number;
  readonly phaseMs: Readonly<Record<string, number>>;
  readonly meter: TickMeter;
}

export function figuresOf(server: WorldServer): WorldFigures {
  const { simulation: { world, phaseMs }, meter } = server;
  return {
    ...server.counts(),
    players: world.players.size,
    entities: world.entities.size,
    isSaving: world.saving.isWorking,
    unsupported: world.unsupported.values().reduce((sum, count) => sum + count, 0),
    phaseMs,
    meter,
  };
}
