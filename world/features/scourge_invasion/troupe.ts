import type { Pose } from "../../../lib/geometry.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { conductOf, despawn, summonCreature, type Summons, Temper } from "../creatures/api.ts";

/** What the invasion wants to hear of one of its creatures. */
export interface Cues {
  onDeath?(): void;
  onHurt?(): void;
}

export const cuesOf = new Component<Cues>();

/** Creatures and timers that go together. */
export class Troupe {
  #members: Unit[] = [];
  readonly #timers = new Set<Timer>();

  constructor(private readonly world: World, private readonly map: number) {}

  summon(entry: number, pose: Pose, cues?: Cues, more?: Partial<Summons>): Unit | undefined {
    const unit = summonCreature(this.world, { entry, map: this.world.map(this.map), pose, ...more });
    if (!unit) return undefined;
    cuesOf.set(unit, cues);
    this.#members = [...this.#members.filter(({ isGone }) => !isGone), unit];
    return unit;
  }

  /** One that never fights, and whose health nothing but the invasion changes. */
  summonFixture(entry: number, pose: Pose, showHealth: (unit: Unit) => void): Unit | undefined {
    const unit: Unit | undefined = this.summon(entry, pose, { onHurt: () => showHealth(unit!) });
    if (!unit) return undefined;
    Object.assign(conductOf(unit), { temper: Temper.PASSIVE, rooted: "always" });
    showHealth(unit);
    return unit;
  }

  /** Again and again, after a pause of so many seconds each time. */
  repeat([least, most]: readonly [number, number], action: () => void): void {
    const timer = this.world.after(1000 * this.world.random.int(least, most), undefined, () => {
      this.#timers.delete(timer);
      this.repeat([least, most], action);
      action();
    });
    this.#timers.add(timer);
  }

  /** Corpses stay, to be looted. */
  disband(): void {
    for (const timer of this.#timers) timer.cancel();
    for (const unit of this.#members.splice(0)) {
      cuesOf.set(unit, undefined);
      if (isAlive(unit)) despawn(this.world, unit);
    }
  }
}
