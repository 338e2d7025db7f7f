/** The state machine: which fronts and cities are attacked when, and what a victory brings. */
import type { City, Front, Invasion } from "../../../data/content/invasion.ts";
import type { Pose } from "../../../lib/geometry.ts";
import { MINUTE_MS } from "../../../lib/time.ts";
import { removeFrom } from "../../kernel/grid.ts";
import type { World } from "../../kernel/world.ts";
import { Alarm } from "../../rules/alarm.ts";
import { holdEvents, StateBoard } from "../world_events/api.ts";
import { type CampSite, type Necropolis, necropolisesOf } from "./layout.ts";
import { type Director, Stage } from "./stage.ts";
import { INVASION, type SavedCamp, type SavedInvasion, THE_INVASION, without } from "./state.ts";

/** Once a battle has been won. Until then, every front is attacked at once. */
const MOST_ATTACKS = 2;

export class Campaign implements Director {
  readonly invasion: Invasion;
  readonly #layouts = new Map<Front, Necropolis[]>();
  readonly #alarm: Alarm;
  readonly #board: StateBoard;
  readonly #stage: Stage;

  constructor(private readonly world: World) {
    this.invasion = world.content.invasion;
    this.#alarm = new Alarm(world, () => this.#review());
    this.#board = new StateBoard(world);
    this.#stage = new Stage(world, this);
    if (!this.saved) return;
    this.#publish();
    // Nothing is placed before the first tick.
    world.after(0, undefined, () => this.#review());
  }

  get saved(): SavedInvasion | undefined {
    return this.world.records.of(INVASION).get(THE_INVASION);
  }

  get isBeaten(): boolean {
    return (this.saved?.battlesWon ?? 0) >= this.invasion.milestones.at(-1)!.battles;
  }

  necropolisesOf(front: Front): readonly Necropolis[] {
    return this.#layouts.getOrInsertComputed(front, () => necropolisesOf(this.world.content, front));
  }

  campsOf(front: Front): CampSite[] {
    return this.necropolisesOf(front).flatMap(({ camps }) => camps);
  }

  /** Those that have a camp left. */
  standingAt(front: Front): Necropolis[] {
    const attack = this.saved?.attacks[front.event];
    return attack
      ? this.necropolisesOf(front).filter(({ camps }) => camps.some(({ circle }) => attack[circle.id]))
      : [];
  }

  start(): void {
    this.#change({
      since: this.world.unixMs,
      battlesWon: 0,
      attacks: {},
      lulls: {},
      lastFreed: 0,
      raids: {},
    });
  }

  stop(): void {
    this.world.records.of(INVASION).delete(THE_INVASION);
    this.#review();
  }

  setBattlesWon(battlesWon: number): void {
    this.#change({ battlesWon });
  }

  attack(front: Front): void {
    const { random } = this.world, chosen = [...this.necropolisesOf(front)];
    while (chosen.length > front.necropolises) removeFrom(chosen, random.pick(chosen));
    const attack = Object.fromEntries(
      chosen.flatMap(({ camps }) => camps).map(({ circle }) => {
        return [circle.id, { garrison: random.int(0, this.invasion.camps.garrisons.length - 1), damage: 0 }];
      }),
    );
    this.#change({ attacks: { ...this.saved!.attacks, [front.event]: attack } });
  }

  raid({ zone, gates }: City): void {
    const raid = { nextAt: this.#afterLull(), gate: this.world.random.int(0, gates.length - 1) };
    this.#change({ raids: { ...this.saved!.raids, [zone]: raid } });
  }

  beatRaid({ zone }: City, fellAt: Pose): void {
    const { raids } = this.saved!;
    this.#change({ raids: { ...raids, [zone]: { ...raids[zone], nextAt: this.#afterLull(), fellAt } } });
  }

  saveCamp({ event }: Front, circle: number, camp: SavedCamp | undefined): void {
    const { attacks } = this.saved!, others = without(attacks[event], circle);
    this.#change({ attacks: { ...attacks, [event]: camp ? { ...others, [circle]: camp } : others } });
  }

  /** Fronts that have had to wait for room begin their lull with it. */
  win(front: Front): void {
    const { attacks, lulls, battlesWon } = this.saved!, wasFull = Object.keys(attacks).length >= MOST_ATTACKS;
    const resting = this.invasion.fronts.filter((each) =>
      each === front || (wasFull && !attacks[each.event])
    );
    this.#stage.concede(front);
    this.#change({
      battlesWon: battlesWon + 1,
      lastFreed: front.event,
      attacks: without(attacks, front.event),
      lulls: { ...lulls, ...Object.fromEntries(resting.map(({ event }) => [event, this.#afterLull()])) },
    });
  }

  #afterLull(): number {
    const [least, most] = this.invasion.lullMinutes;
    return this.world.unixMs + this.world.random.int(least * MINUTE_MS, most * MINUTE_MS);
  }

  #change(change: Partial<SavedInvasion>): void {
    this.world.records.of(INVASION).set(THE_INVASION, { ...this.saved!, ...change });
    this.#review();
  }

  /** Takes the one step that is due, which reviews again, or else shows how things stand. */
  #review(): void {
    const { saved, world: { unixMs }, invasion: { fronts, lullMinutes } } = this;
    const freed = fronts.find((front) => saved?.attacks[front.event] && this.standingAt(front).length === 0);
    if (freed) return this.win(freed);
    if (this.isBeaten && Object.keys({ ...saved!.attacks, ...saved!.raids }).length > 0) {
      return this.#change({ attacks: {}, raids: {} });
    }
    const steps = saved && !this.isBeaten ? this.#steps(saved) : [];
    // One that is further off than any lull was set before the calendar went back.
    const due = steps.find(({ at }) => at <= unixMs || at > unixMs + lullMinutes[1] * MINUTE_MS);
    if (due) return due.take();
    this.#alarm.set(Math.min(...steps.map(({ at }) => at)));
    if (!saved && this.#layouts.size === 0) return;
    this.#publish();
    this.#stage.show();
  }

  /** The earliest first. */
  #steps({ attacks, lulls, lastFreed, battlesWon, raids }: SavedInvasion): { at: number; take(): void }[] {
    const fronts = this.invasion.fronts.filter((front) => this.necropolisesOf(front).length > 0);
    const hasRoom = battlesWon === 0 || Object.keys(attacks).length < MOST_ATTACKS;
    const open = fronts.filter(({ event }) =>
      hasRoom && !attacks[event] && (event !== lastFreed || fronts.length === 1)
    );
    return [
      ...open.map((front) => ({ at: lulls[front.event] ?? 0, take: () => this.attack(front) })),
      ...this.invasion.cities.map((city) => ({
        at: raids[city.zone]?.nextAt ?? 0,
        take: () => this.raid(city),
      })),
    ].sort((one, other) => one.at - other.at);
  }

  /** Its world states and events, and the spawns of all that has fallen. */
  #publish(): void {
    const { saved, invasion: { event, fronts, milestones, battlesWonState } } = this;
    const attacked = fronts.filter(({ event }) => saved?.attacks[event]);
    const fallen = attacked.flatMap((front) => [
      ...this.necropolisesOf(front).filter((each) => !this.standingAt(front).includes(each)),
      ...this.campsOf(front).filter(({ circle }) => !saved!.attacks[front.event][circle.id]),
    ]);
    const reached = saved && milestones.findLast(({ battles }) => battles <= saved.battlesWon);
    const states = fronts.flatMap((front): [number, number][] => {
      const left = this.standingAt(front).length;
      return [[front.attackState, Math.sign(left)], [front.remainingState, left]];
    });
    this.#board.show(new Map(saved ? [...states, [battlesWonState, saved.battlesWon]] : []));
    holdEvents(this.world, {
      command: "invasion",
      since: saved?.since ?? 0,
      events: [
        ...saved && !this.isBeaten ? [event] : [],
        ...attacked.map(({ event }) => event),
        ...reached?.events ?? [],
      ],
      hides: {
        creature: fallen.flatMap(({ parts }) => parts.creature),
        gameObject: fallen.flatMap(({ parts }) => parts.gameObject),
      },
    });
  }
}
