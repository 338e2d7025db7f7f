/** A stretch of time, such as a phase, a fight or an escort. Its timers end with it, and its adds if it fails. */
import type { Range } from "../../../data/content/spawns.ts";
import { type Point, pointOf, type Pose } from "../../../lib/geometry.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { conductOf, summonCreature, type Summons } from "../../features/creatures/api.ts";
import { summonObject } from "../../features/game_objects/api.ts";
import { withdraw } from "../../features/spawns/api.ts";
import { Component } from "../../kernel/component.ts";
import { type Entity, type GameMap, isUnit, type Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { owned } from "./faults.ts";
import { Puppet } from "./puppet.ts";

/** In milliseconds. A range is rolled afresh each time. */
export type Delay = number | Range;
/** One that returns false is tried again soon. */
export type Action = () => unknown;
/** A wait, or something to do. */
export type SceneStep = Delay | (() => void);

export interface AddOptions
  extends Pick<Summons, "despawnAfterMs" | "despawnIdleMs" | "despawnCorpseMs" | "path" | "level"> {
  readonly attacks?: Unit;
  readonly runs?: boolean;
}

/** As often as a creature in a fight thinks. */
const RETRY_MS = 200;
const MAX_ADDS = 200;

/** The adds among which it counts. */
const companyOf = new Component<Set<Entity>>();

export class Span {
  #isOver = false;
  readonly #timers = new Set<Timer>();
  readonly #farewells: (() => void)[] = [];
  readonly #brought: Set<Entity>;

  /** `host` summons its adds, and its timers go with the host. A span within another shares that one's adds. */
  constructor(readonly world: World, readonly map: GameMap, private readonly host?: Unit, within?: Span) {
    this.#brought = within ? within.#brought : new Set();
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  /** The living ones. */
  get adds(): Puppet[] {
    return [...this.#brought].filter(isUnit).map((unit) => new Puppet(this.world, unit))
      .filter((add) => add.isAlive);
  }

  after(delay: Delay, action: () => void): void {
    if (this.#isOver) return;
    const { world } = this, run = owned(world, action);
    const ms = typeof delay === "number" ? delay : world.random.int(...delay);
    const timer = world.after(ms, this.host ?? this.map, () => {
      this.#timers.delete(timer);
      run();
    });
    this.#timers.add(timer);
  }

  every(first: Delay, repeat: Delay, action: Action): void {
    this.after(first, () => this.every(action() === false ? RETRY_MS : repeat, repeat, action));
  }

  /** Once, as soon as the condition holds. */
  when(condition: () => boolean, action: Action): void {
    this.after(RETRY_MS, () => {
      if (!condition() || action() === false) this.when(condition, action);
    });
  }

  /** Once, as soon as none of its adds is left alive. */
  whenClear(action: Action): void {
    this.when(() => this.adds.length === 0, action);
  }

  /** Takes the steps in turn. Those before the first wait happen at once. */
  scene(...steps: readonly SceneStep[]): void {
    for (const [index, step] of steps.entries()) {
      if (this.#isOver) return;
      if (typeof step !== "function") return this.after(step, () => this.scene(...steps.slice(index + 1)));
      step();
    }
  }

  /** Undefined where the content has no such creature, or there are too many. Both are counted. */
  summon(entry: number, place: Point | Pose, options: AddOptions = {}): Puppet | undefined {
    const { world, map, host: summoner } = this, { attacks, runs, ...summons } = options;
    if (!this.#hasRoomFor(entry)) return undefined;
    const unit = summonCreature(world, { ...summons, entry, map, pose: facingSomewhere(place), summoner });
    if (!unit) return undefined;
    this.adopt(unit);
    if (runs) conductOf(unit).pace = "run";
    const add = new Puppet(world, unit);
    add.attack(attacks);
    return add;
  }

  summonObject(entry: number, place: Point | Pose, despawnAfterMs?: number): Entity | undefined {
    const { world, map } = this;
    const object = this.#hasRoomFor(entry)
      ? summonObject(world, entry, map, facingSomewhere(place))
      : undefined;
    if (!object) return undefined;
    this.adopt(object);
    if (despawnAfterMs !== undefined) world.after(despawnAfterMs, object, () => withdraw(world, object));
    return object;
  }

  /** One at each place. Those that could not be summoned are left out. */
  summonAll(entry: number, places: readonly (Point | Pose)[], options?: AddOptions): Puppet[] {
    return places.flatMap((place) => this.summon(entry, place, options) ?? []);
  }

  adopt(add: Entity): void {
    join(this.#brought, add);
  }

  /** Corpses stay, to be looted. */
  dismissAdds(): void {
    const { world } = this;
    for (const add of this.#brought) {
      if (!isUnit(add) || isAlive(add)) world.after(0, add, () => withdraw(world, add));
    }
    this.#brought.clear();
  }

  /** However it ends. */
  onEnd(action: () => void): void {
    this.#farewells.push(owned(this.world, action));
  }

  end(): void {
    this.#isOver = true;
    for (const timer of this.#timers) timer.cancel();
    this.#timers.clear();
    for (const farewell of this.#farewells.splice(0)) farewell();
  }

  #hasRoomFor(entry: number): boolean {
    for (const add of this.#brought) if (add.isGone) this.#brought.delete(add);
    const hasRoom = this.#brought.size < MAX_ADDS;
    if (!hasRoom) this.world.countUnsupported(`summoning of ${entry} by a script, which loops`);
    return hasRoom && !this.#isOver;
  }
}

/** What an add summons is an add too. */
export function adoptBrood(summoner: Entity, creature: Unit): void {
  const company = companyOf.find(summoner);
  if (company) join(company, creature);
}

function join(company: Set<Entity>, add: Entity): void {
  companyOf.find(add)?.delete(add);
  companyOf.set(add, company.add(add));
}

function facingSomewhere(place: Point | Pose): Pose {
  return { ...pointOf(place), orientation: "orientation" in place ? place.orientation : 0 };
}
