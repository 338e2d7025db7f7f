/** Gives ids to the lines, paths and scripts that hubs write in place, and keeps them as the tables want them. */
import type { AiEvent, BroadcastText } from "../../content/behaviour.ts";
import type { Waypoint } from "../../content/creatures.ts";
import type { ScriptStep, ScriptTable } from "../../content/db_scripts.ts";
import { type Line, type Reflex, speaking, type Step, type Stop } from "../builders/behaviour.ts";
import { onGround } from "../places.ts";

const FIRST_ID = 500_001;

export class ScriptTables {
  readonly broadcastTexts = new Map<number, BroadcastText>();
  readonly sharedPaths = new Map<number, Waypoint[]>();
  readonly dbScripts: Partial<Record<ScriptTable, Map<number, ScriptStep[]>>> = {};
  #nextId = FIRST_ID;

  events(reflexes: readonly Reflex[]): AiEvent[] {
    return reflexes.map((reflex) => ({
      ...reflex,
      id: this.#nextId++,
      actions: reflex.actions.map((action) => "text" in action ? speaking(this.#line(action)) : action),
    }));
  }

  waypoints(route: readonly Stop[]): Waypoint[] {
    return route.map((stop, i) => ({
      ...onGround(stop),
      order: i + 1,
      waitMs: 1000 * (stop.waitSeconds ?? 0),
      script: this.script("creature_movement", stop.onArrival) || undefined,
    }));
  }

  /** Returns its id, or 0 where there are no steps. */
  script(table: ScriptTable, steps: readonly Step[] | undefined): number {
    if (!steps) return 0;
    const rows = steps.map((step, priority) => ({ ...this.#step(step), priority })), id = this.#nextId++;
    (this.dbScripts[table] ??= new Map()).set(id, rows);
    return id;
  }

  #step({ line, route, ...step }: Step): ScriptStep {
    if (line) return { ...step, extras: step.extras.with(0, this.#line(line)) };
    if (!route) return step;
    const id = this.#nextId++;
    this.sharedPaths.set(id, this.waypoints(route));
    return { ...step, values: step.values.with(1, id) };
  }

  #line(line: Line): number {
    this.broadcastTexts.set(this.#nextId, { ...line, femaleText: "", language: 0, emote: 0, sound: 0 });
    return this.#nextId++;
  }
}
