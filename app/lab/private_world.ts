/** One episode: a world of its own, the characters of its task, and the record of what comes of them. */
import type { DecisionListener } from "../../bridge/bots/mind.ts";
import type { PlayerBot } from "../../bridge/bots/mod.ts";
import type { Lease } from "../../bridge/sdk/link.ts";
import type { Sdk } from "../../bridge/sdk/mod.ts";
import type { Bridge } from "../../bridge/server/bridge.ts";
import { IN_PROCESS_URL } from "../../bridge/server/in_process.ts";
import { leaseIdOf } from "../../bridge/server/secrets.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import type { Moment } from "../../lib/virtual_clock.ts";
import { GAME } from "../../world/game.ts";
import type { Input } from "../../world/kernel/simulation.ts";
import { TICK_MS, World } from "../../world/kernel/world.ts";
import { type Baseline, PLAYERS } from "./agents.ts";
import { Company } from "./company.ts";
import { shortHash } from "./fingerprints.ts";
import type { Ground } from "./ground.ts";
import { chooseSeat, chooseSeats, lineupOf, type Seat, type SeatChoice } from "./lineup.ts";
import { Pace, type Speed } from "./pace.ts";
import { formatRecord, RECORD_FORMAT, RECORD_VERSION } from "./record.ts";
import { Recorder } from "./recorder.ts";
import type { Standing } from "../../mcp/task.ts";
import { Referee, type Verdict } from "./referee.ts";
import { type Character, LAB_SETTINGS, Stage, tokenFor } from "./stage.ts";
import type { Assignment } from "./task_format.ts";
import { type Happening, Trajectory, TRAJECTORY_VERSION } from "./trajectory.ts";
import { vary } from "./variation.ts";

export interface WorldSpec {
  readonly seed: number;
  readonly assignment: Assignment;
  readonly speed: Speed;
  /** The first seat's; Tess unless given. */
  readonly name?: string;
  /** Those that agents take; the first unless given. */
  readonly seats?: readonly SeatChoice[];
}

export interface Outcome extends Verdict {
  readonly task: string;
  readonly seed: number;
  readonly gameSeconds: number;
  readonly deaths: number;
  readonly stateHash: string;
}

export interface Episode {
  readonly outcome: Outcome;
  /** The texts of the two files. */
  readonly record: string;
  readonly trajectory: string;
}

/** A request to the bridge, without the secret, so that a fork can make it again. */
export interface BridgeCall {
  readonly method: string;
  readonly path: string;
  readonly body?: string;
}

/** Looks on until the verdict, and changes nothing. */
export interface Spectator {
  onTick(): void;
  /** Hears what is noted for the trajectory. */
  onNote(happening: Happening): void;
}

type Deed<T = unknown> = (world: PrivateWorld) => Promise<T>;

/** So that an agent cannot work the world's seed out from its own. */
const AGENT_SEED_SALT = "the agent's randomness";

export class PrivateWorld {
  readonly lineup: readonly Seat[];
  /** The first seat that an agent took, which the trajectory follows. */
  readonly lead: Seat;
  readonly character: Character;
  /** Resolves at the verdict. The world can be played on after it, with no record. */
  readonly ended: Promise<Outcome>;
  spectator: Spectator | undefined;
  readonly #ending = Promise.withResolvers<Outcome>();
  readonly #referee: Referee;
  readonly #trajectory: Trajectory;
  /** All that was done to it from outside, which a fork does again. */
  readonly #deeds: { readonly at: Moment; readonly ticks: number; readonly deed: Deed }[] = [];
  readonly #company: Company;
  readonly #isShared: boolean;
  #taken: readonly Seat[];
  #stage!: Stage;
  #pace!: Pace;
  #recorder!: Recorder;
  #episode: Omit<Episode, "trajectory"> | undefined;

  private constructor(private readonly ground: Ground, readonly spec: WorldSpec) {
    const lineup = this.lineup = lineupOf(ground.content, spec.assignment, spec.name);
    this.#taken = chooseSeats(lineup, spec.seats ?? [1]);
    this.#isShared = this.#taken.length > 1;
    const { name, race, class: calling, number } = this.lead = this.#taken[0] ?? lineup[0];
    this.character = { name, race, class: calling };
    this.#company = new Company({
      lineup,
      seed: parseInt(shortHash(AGENT_SEED_SALT, String(spec.seed)).slice(0, 8), 16),
      goal: spec.assignment.goal,
      onFailure: (reason) => this.#finish({ success: false, reason }),
    });
    this.ended = this.#ending.promise;
    this.#referee = new Referee(spec.assignment);
    this.#trajectory = new Trajectory(this.#referee, number);
  }

  /** The characters stand in the world by the time that it resolves. */
  static async create(ground: Ground, spec: WorldSpec): Promise<PrivateWorld> {
    return (await new PrivateWorld(ground, spec).#open()).#start();
  }

  /** The seats that agents have, and bots have not. */
  get taken(): readonly Seat[] {
    return this.#taken;
  }

  /** The bots, by name. */
  get companions(): ReadonlyMap<string, PlayerBot> {
    return this.#company.bots;
  }

  get lease(): Lease {
    return this.leaseOf(this.lead);
  }

  /** An agent's side of the bridge. Its `url` is for whoever serves that bridge to fill in. */
  leaseOf(seat: Seat): Lease {
    const { seed } = this.#company.botOptionsOf(seat), unixMs = this.#stage.clock.unixMs();
    const lab = { speed: this.spec.speed, seed, unixMs, ...this.#isShared && { isShared: true } };
    return { ...this.#company.leaseOf(seat), lab };
  }

  takenSeat(choice: SeatChoice): Seat {
    const seat = chooseSeat(this.lineup, choice);
    if (!this.#taken.includes(seat)) throw new UserError(`A bot plays seat ${seat.number}, ${seat.name}.`);
    return seat;
  }

  /** True state. No agent may see it. */
  get world(): World {
    return this.#stage.world;
  }

  get openStream(): Bridge["openStream"] {
    return this.#stage.bridge.openStream;
  }

  get ticks(): number {
    return this.world.now / TICK_MS;
  }

  get gameSeconds(): number {
    return this.#referee.elapsedMs / 1000;
  }

  get outcome(): Outcome | undefined {
    return this.#episode?.outcome;
  }

  /** All that the agent may know of its task. */
  get standing(): Standing {
    const { goal, budget_minutes } = this.spec.assignment, { outcome } = this;
    const secondsLeft = Math.max(0, Math.floor(60 * budget_minutes - this.gameSeconds));
    return { goal, secondsLeft, verdict: outcome && { success: outcome.success, reason: outcome.reason } };
  }

  /** In a stepped world, time passes for as long as the bridge holds an answer back from every agent. */
  call({ method, path, body }: BridgeCall, { number }: Seat = this.lead): Promise<Response> {
    const deed: Deed<Response> = (world) => {
      const headers = { authorization: `Bearer ${world.#company.leaseOf(world.lineup[number - 1]).secret}` };
      return world.#stage.bridge.fetch(new URL(path, IN_PROCESS_URL), { method, body, headers });
    };
    return this.#pace.request(number, () => this.#begin(deed));
  }

  /** Runs a script of this process, with an SDK for each seat that is taken. Time passes whenever it waits. */
  run<T>(script: (...sdks: Sdk[]) => Promise<T>): Promise<T> {
    return this.#perform((world) => script(...world.#taken.map((seat) => world.#company.sdkOf(seat))));
  }

  /** Has a baseline play each seat that is taken, until the verdict. */
  async play(baseline: Baseline): Promise<Outcome> {
    return await this.#perform((world) => {
      for (const seat of world.#taken) world.#startBaseline(baseline, seat);
      return world.ended;
    });
  }

  /** Gives a seat to a bot, so that the other agents wait for it no longer. */
  async leave(choice: SeatChoice): Promise<void> {
    const { number } = this.takenSeat(choice);
    await this.#perform(async (world) => {
      const seat = world.takenSeat(number), sdk = world.#company.sdkOf(seat);
      world.#taken = world.#taken.filter((each) => each !== seat);
      world.#waitForAgents();
      if (!sdk.state.inWorld) await sdk.createSession({ character: seat.name });
      world.#company.startBot(seat);
    });
  }

  step(ms: number): Promise<void> {
    return this.#pace.inTurn(() => this.#stage.clock.advance(ms));
  }

  /** The call that wins, and the bill, are reported after the verdict. */
  note(given: Happening, seat: Seat = this.lead): void {
    const happening = seat === this.lead ? given : { ...given, seat: seat.name };
    if (!this.#episode || happening.type === "call" || happening.type === "usage") {
      this.#trajectory.add(happening);
      this.spectator?.onNote(happening);
    }
  }

  /** Another world, in which all has gone as here, up to now or to an earlier tick. */
  fork(tick?: number): Promise<PrivateWorld> {
    return this.#pace.inTurn(async () => {
      if (this.#episode && !(tick !== undefined && tick < this.#recorder.ticks)) {
        throw new UserError(`The episode ended at tick ${this.#recorder.ticks}. Fork it at an earlier one.`);
      }
      if (tick !== undefined && tick > this.ticks) {
        throw new UserError(`The world is at tick ${this.ticks}, not yet at ${tick}.`);
      }
      const twin = await new PrivateWorld(this.ground, this.spec).#open(), { clock } = twin.#stage;
      for (const each of this.#deeds.filter(({ ticks }) => ticks < (tick ?? Infinity))) {
        await clock.advanceTo(each.at);
        twin.#deeds.push(each);
        each.deed(twin).catch(() => {});
      }
      if (tick === undefined) await clock.advanceTo(this.#stage.clock.moment);
      else await clock.until(() => twin.ticks >= tick, Infinity);
      return twin.#start();
    });
  }

  /** Where there is no verdict yet, the episode fails for this reason. */
  async close(reason: string = "stopped"): Promise<Episode> {
    this.#pace.stop();
    await this.#pace.inTurn(async () => {
      this.#finish({ success: false, reason });
      await this.#stage.close();
    });
    return { ...this.#episode!, trajectory: String(this.#trajectory) };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.close();
  }

  async #open(): Promise<this> {
    const { ground, spec: { seed, speed, assignment }, lineup, lead } = this;
    const followed = new Map([lead, ...this.#taken].map((seat) => [leaseIdOf(tokenFor(seat.name)), seat]));
    const stage = this.#stage = await Stage.open({
      seed,
      content: vary(ground, assignment, seed),
      clientData: ground.clientData,
      features: [...GAME, this.#referee.feature],
      onTick: (inputs) => this.#afterTick(inputs),
      inputOrder: (one, other) => characterOf(one) - characterOf(other),
      audit: {
        write: (id, { kind, action, args, refused }) =>
          followed.has(id) && kind === "action" && action !== "sync" &&
          this.note({ type: "action", action, args, refused } as Happening, followed.get(id)),
        flush: () => {},
      },
    });
    this.#recorder = new Recorder(stage.world);
    this.#pace = new Pace(stage.clock, speed);
    this.note({
      type: "start",
      version: TRAJECTORY_VERSION,
      task: assignment.name,
      seed,
      goal: assignment.goal,
      ...lead !== lineup[0] && { follows: lead.number },
    });
    await this.#company.enter(stage);
    if (this.#referee.objection) {
      await stage.close();
      throw new UserError(this.#referee.objection);
    }
    for (const seat of lineup) if (!this.#taken.includes(seat)) this.#company.startBot(seat);
    this.#waitForAgents();
    return this;
  }

  #start(): this {
    if (this.spec.speed !== "stepped") void this.#pace.keepRunning(this.spec.speed);
    return this;
  }

  #startBaseline(baseline: Baseline, seat: Seat): void {
    const onDecision: DecisionListener = (layer, { what, why }) =>
      this.note({ type: "decision", layer, what, why }, seat);
    const onDrop = (layer: string): void => this.note({ type: "dropped", layer }, seat);
    PLAYERS[baseline](this.#company.sdkOf(seat), { ...this.#company.botOptionsOf(seat), onDecision, onDrop })
      .catch((error) => this.#finish({ success: false, reason: `the agent failed: ${messageOf(error)}` }));
  }

  /** After the verdict, agents leave when they like, so none waits for another. */
  #waitForAgents(): void {
    this.#pace.waitFor(this.#episode ? [] : this.#taken.map(({ number }) => number));
  }

  #perform<T>(deed: Deed<T>): Promise<T> {
    return this.#pace.perform(() => this.#begin(deed));
  }

  #begin<T>(deed: Deed<T>): Promise<T> {
    if (!this.#episode) this.#deeds.push({ at: this.#stage.clock.moment, ticks: this.ticks, deed });
    return deed(this);
  }

  #afterTick(inputs: readonly Input[]): void {
    if (this.#episode) return;
    this.#recorder.note(inputs);
    const verdict = this.#referee.judge();
    this.#trajectory.watch(this.world, verdict !== undefined);
    this.spectator?.onTick();
    if (verdict) this.#finish(verdict);
  }

  #finish(verdict: Verdict): void {
    if (this.#episode) return;
    const { seed, assignment } = this.spec, recorder = this.#recorder, stateHash = recorder.checkpoint();
    const origin = {
      ...this.ground.fingerprint,
      seed,
      assignment,
      settings: LAB_SETTINGS,
      plugins: [],
      unixMs: this.#stage.clock.startUnixMs,
    };
    this.note({ type: "end", ...verdict });
    this.#episode = {
      outcome: {
        task: assignment.name,
        seed,
        ...verdict,
        gameSeconds: this.gameSeconds,
        deaths: this.#referee.deathsOf(this.lead.number),
        stateHash,
      },
      record: formatRecord({ format: RECORD_FORMAT, version: RECORD_VERSION, ...origin }, recorder.entries, {
        ticks: recorder.ticks,
        stateHash,
        ...verdict,
      }),
    };
    this.#ending.resolve(this.#episode.outcome);
    this.#waitForAgents();
  }
}

/** Inputs are taken by seat, since which agent's request came first within a tick is up to the machine. */
function characterOf(input: Input): number {
  return "characterId" in input ? input.characterId : "character" in input ? input.character.id : 0;
}
