/** When each creature thinks next. A tick looks only at those whose turn it is. */
import { Resource } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import { TICK_MS, type World } from "../../kernel/world.ts";
import { creatureState } from "./state.ts";

const agendas = new Resource(() => ({ byTime: new Map<number, Unit[]>(), takenUpTo: 0 }));

/** Has it think as soon as it can, seen or not. */
export function wake(world: World, unit: Unit): void {
  thinkBy(world, unit, world.now);
}

/** Has it think in the first tick from `time` on, unless it will sooner. */
export function thinkBy(world: World, unit: Unit, time: number): void {
  const { byTime, takenUpTo } = agendas.of(world), creature = creatureState.of(unit);
  const at = Math.max(TICK_MS * Math.ceil(time / TICK_MS), world.now, takenUpTo + TICK_MS);
  if (at >= creature.thinksAt) return;
  creature.thinksAt = at;
  const due = byTime.get(at);
  if (due) due.push(unit);
  else byTime.set(at, [unit]);
}

/** Calls for each whose turn has come. It sleeps from then on, unless it is given another. */
export function takeTurns(world: World, think: (unit: Unit) => void): void {
  const agenda = agendas.of(world), { now } = world, due = agenda.byTime.get(now);
  agenda.takenUpTo = now;
  if (!due) return;
  agenda.byTime.delete(now);
  for (const unit of due) {
    const creature = creatureState.of(unit);
    if (creature.thinksAt !== now) continue;
    creature.thinksAt = Infinity;
    think(unit);
  }
}
