import type { Supply, WarEffort } from "../../../data/content/war_effort.ts";
import type { World } from "../../kernel/world.ts";
import { Alarm } from "../../rules/alarm.ts";
import { holdEvents, StateBoard } from "../world_events/api.ts";
import {
  countOf,
  endOf,
  isMet,
  nextTurn,
  NOT_BEGUN,
  Phase,
  type Progress,
  statesOf,
  THE_EFFORT,
  tiersOf,
  WAR_EFFORT,
} from "./state.ts";

/** The most that a world state can show. */
const MAX_COUNT = 0x7fff_ffff;

/** The state machine. All that the world shows of it is worked out afresh from its one record. */
export class Campaign {
  readonly #alarm: Alarm;
  readonly #board: StateBoard;

  constructor(private readonly world: World, readonly effort: WarEffort) {
    this.#alarm = new Alarm(world, () => this.#review());
    this.#board = new StateBoard(world, effort.zones);
    this.#review();
  }

  get progress(): Progress {
    return this.world.records.of(WAR_EFFORT).get(THE_EFFORT) ?? NOT_BEGUN;
  }

  get isGathered(): boolean {
    return this.effort.supplies.every((supply) => isMet(this.progress, supply));
  }

  /** A gathering goes on from where the last one stopped, unless that was complete. */
  enter(phase: number, since: number = this.world.unixMs): void {
    const counts = phase === Phase.GATHERING && this.isGathered ? {} : this.progress.counts;
    this.#change({ phase, since, counts, fallen: [] });
  }

  give(supply: Supply, amount: number): void {
    const count = Math.min(countOf(this.progress, supply) + amount, MAX_COUNT);
    this.#change({ counts: { ...this.progress.counts, [supply.state]: Math.max(0, count) } });
  }

  noteFall(entry: number): void {
    this.#change({ fallen: [...this.progress.fallen, entry] });
  }

  #change(change: Partial<Progress>): void {
    this.world.records.of(WAR_EFFORT).set(THE_EFFORT, { ...this.progress, ...change });
    this.#review();
  }

  #review(): void {
    const { world: { unixMs }, effort, progress } = this, end = endOf(effort, progress);
    if (progress.phase === Phase.GATHERING && this.isGathered) return this.enter(Phase.TRANSPORT);
    if (end <= unixMs) return this.enter(progress.phase + 1, end);
    // A calendar that has gone back must not make a phase last longer than its whole length.
    if (end < Infinity && progress.since > unixMs) return this.#change({ since: unixMs });
    this.#alarm.set(nextTurn(effort, progress, unixMs));
    this.#board.show(statesOf(effort, progress, unixMs));
    this.#hold();
  }

  #hold(): void {
    const { world, effort, progress } = this, { phase, since, fallen } = progress;
    const champions = effort.champions.filter(({ entry }) => fallen.includes(entry));
    const shown = effort.piles.flatMap((pile) => tiersOf(pile, effort, progress, world.unixMs));
    holdEvents(world, {
      command: "wareffort",
      since,
      events: phase === Phase.OFF ? [] : [effort.events[phase - 1], ...champions.map(({ event }) => event)],
      shows: { gameObject: shown },
      hides: {
        gameObject: effort.piles.flatMap(({ tiers }) => tiers).filter((id) => !shown.includes(id)),
        creature: world.content.eventSpawns.creature.filter(({ entry }) => fallen.includes(entry))
          .map(({ id }) => id),
      },
    });
  }
}
