/** What is written down of an episode, tick by tick up to its verdict: the record, the trajectory and the outcome. */
import type { Input } from "../../world/kernel/simulation.ts";
import type { World } from "../../world/kernel/world.ts";
import type { Seat } from "./lineup.ts";
import { formatRecord, type Header, RECORD_FORMAT, RECORD_VERSION } from "./record.ts";
import { Recorder } from "./recorder.ts";
import type { Referee, Verdict } from "./referee.ts";
import type { SeatTally } from "./tally.ts";
import { type Happening, Trajectory, TRAJECTORY_VERSION } from "./trajectory.ts";

export interface Outcome extends Verdict {
  readonly task: string;
  readonly seed: number;
  readonly gameSeconds: number;
  /** Of the first seat that an agent took. */
  readonly deaths: number;
  readonly stateHash: string;
  readonly seats: readonly SeatOutcome[];
}

export interface SeatOutcome extends SeatTally {
  /** It is `both` where an agent left its seat to a bot. */
  readonly playedBy: "agent" | "bot" | "both";
}

export interface Episode {
  readonly outcome: Outcome;
  /** The texts of the two files. */
  readonly record: string;
  readonly trajectory: string;
}

/** Looks on until the verdict, and changes nothing. */
export interface Spectator {
  onTick(): void;
  /** Hears what is noted for the trajectory. */
  onNote(happening: Happening): void;
}

export interface ChronicleOptions extends Spectator {
  readonly world: World;
  readonly referee: Referee;
  readonly origin: Omit<Header, "format" | "version">;
  /** The seat that the trajectory follows. */
  readonly lead: Seat;
  playedBy(seat: number): SeatOutcome["playedBy"];
  onVerdict(outcome: Outcome): void;
}

export class Chronicle {
  readonly #recorder: Recorder;
  readonly #trajectory: Trajectory;
  #closed: Omit<Episode, "trajectory"> | undefined;

  constructor(private readonly options: ChronicleOptions) {
    const { world, referee, lead, origin: { seed, assignment: { name, goal } } } = options;
    this.#recorder = new Recorder(world);
    this.#trajectory = new Trajectory(referee, lead.number);
    const follows = lead.number > 1 ? lead.number : undefined;
    this.note({ type: "start", version: TRAJECTORY_VERSION, task: name, seed, goal, follows });
  }

  get outcome(): Outcome | undefined {
    return this.#closed?.outcome;
  }

  /** Only after the verdict. */
  get episode(): Episode {
    return { ...this.#closed!, trajectory: String(this.#trajectory) };
  }

  /** It stops counting at the verdict. */
  get ticks(): number {
    return this.#recorder.ticks;
  }

  /** The call that wins, and the bill, are reported after the verdict. */
  note(given: Happening, seat: Seat = this.options.lead): void {
    if (this.#closed && given.type !== "call" && given.type !== "usage") return;
    const happening = seat === this.options.lead ? given : { ...given, seat: seat.name };
    this.#trajectory.add(happening);
    this.options.onNote(happening);
  }

  afterTick(inputs: readonly Input[]): void {
    if (this.#closed) return;
    this.#recorder.note(inputs);
    const verdict = this.options.referee.judge();
    this.#trajectory.watch(this.options.world, verdict !== undefined);
    this.options.onTick();
    if (verdict) this.finish(verdict);
  }

  /** The first verdict stands. */
  finish(verdict: Verdict): void {
    if (this.#closed) return;
    const { referee, origin, lead, playedBy, onVerdict } = this.options;
    const stateHash = this.#recorder.checkpoint(), { entries, ticks } = this.#recorder;
    this.note({ type: "end", ...verdict });
    const outcome = {
      task: origin.assignment.name,
      seed: origin.seed,
      ...verdict,
      gameSeconds: referee.elapsedMs / 1000,
      deaths: referee.deathsOf(lead.number),
      stateHash,
      seats: referee.tallies.map((tally) => ({ ...tally, playedBy: playedBy(tally.number) })),
    };
    const header: Header = { format: RECORD_FORMAT, version: RECORD_VERSION, ...origin };
    this.#closed = { outcome, record: formatRecord(header, entries, { ticks, stateHash, ...verdict }) };
    onVerdict(outcome);
  }
}
