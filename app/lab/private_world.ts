/** One episode: a world of its own, the characters of its task, and all that can be done to it from outside. */
import type { DecisionListener } from "../../bridge/bots/mind.ts";
import type { PlayerBot } from "../../bridge/bots/mod.ts";
import type { Lease } from "../../bridge/sdk/link.ts";
import type { Sdk } from "../../bridge/sdk/mod.ts";
import type { Bridge } from "../../bridge/server/bridge.ts";
import { IN_PROCESS_URL } from "../../bridge/server/in_process.ts";
import { leaseIdOf } from "../../bridge/server/secrets.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import type { Moment } from "../../lib/virtual_clock.ts";
import type { Standing } from "../../mcp/task.ts";
import { GAME } from "../../world/game.ts";
import type { Input } from "../../world/kernel/simulation.ts";
import { TICK_MS, World } from "../../world/kernel/world.ts";
import { type Baseline, PLAYERS } from "./agents.ts";
import { Chronicle, type Episode, type Outcome, type SeatOutcome, type Spectator } from "./chronicle.ts";
import { Company } from "./company.ts";
import { shortHash } from "./fingerprints.ts";
import type { Ground } from "./ground.ts";
import { chooseSeat, chooseSeats, lineupOf, type Seat, type SeatChoice } from "./lineup.ts";
import { Pace, type Speed } from "./pace.ts";
import { Referee } from "./referee.ts";
import { type Character, LAB_SETTINGS, Stage, tokenFor } from "./stage.ts";
import type { Assignment } from "./task_format.ts";
import type { Happening } from "./trajectory.ts";
import { vary } from "./variation.ts";

export interface WorldSpec {
  readonly seed: number;
  readonly assignment: Assignment;
  readonly speed: Speed;
  /** Of the character in the first seat that an agent takes. */
  readonly name?: string;
  /** Those that agents take; the first unless given. */
  readonly seats?: readonly SeatChoice[];
}

/** A request to the bridge, without the secret, so that a fork can make it again. */
export interface BridgeCall {
  readonly method: string;
  readonly path: string;
  readonly body?: string;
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
  /** All that was done to it from outside, which a fork does again. */
  readonly #deeds: { readonly at: Moment; readonly ticks: number; readonly deed: Deed }[] = [];
  readonly #company: Company;
  readonly #takenAtFirst: readonly Seat[];
  #taken: readonly Seat[];
  #stage!: Stage;
  #pace!: Pace;
  #chronicle!: Chronicle;

  private constructor(private readonly ground: Ground, readonly spec: WorldSpec) {
    const { content } = ground, { assignment, seats = [1] } = spec;
    // Until the seats are chosen, the given name stands for the first.
    const choices = seats.map((choice) => choice === spec.name ? 1 : choice);
    const numbers = chooseSeats(lineupOf(content, assignment), choices).map(({ number }) => number);
    const named = spec.name === undefined ? undefined : { number: numbers[0] ?? 1, name: spec.name };
    const lineup = this.lineup = lineupOf(content, assignment, named);
    this.#taken = this.#takenAtFirst = numbers.map((number) => lineup[number - 1]);
    const { name, race, class: calling } = this.lead = this.#taken[0] ?? lineup[0];
    this.character = { name, race, class: calling };
    this.#company = new Company({
      lineup,
      seed: parseInt(shortHash(AGENT_SEED_SALT, String(spec.seed)).slice(0, 8), 16),
      goal: assignment.goal,
      onFailure: (reason) => this.#fail(reason),
    });
    this.ended = this.#ending.promise;
    this.#referee = new Referee(assignment);
  }

  /** The characters stand in the world by the time that it resolves. */
  static async create(ground: Ground, spec: WorldSpec): Promise<PrivateWorld> {
    return (await new PrivateWorld(ground, spec).#open()).#start();
  }

  /** The seats that agents have, and bots have not. */
  get taken(): readonly Seat[] {
    return this.#taken;
  }

  /** The seats for which a stepped world stands still. */
  get thinking(): Seat[] {
    return this.#pace.thinking.map((number) => this.lineup[number - 1]);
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
    const lab = {
      speed: this.spec.speed,
      seed,
      unixMs,
      ...this.#takenAtFirst.length > 1 && { isShared: true },
    };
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
    return this.#chronicle.outcome;
  }

  get standing(): Standing {
    return this.standingOf(this.lead);
  }

  /** All that a seat's agent may know of its task. */
  standingOf({ side }: Seat): Standing {
    const { goal, budget_minutes } = this.spec.assignment, { outcome } = this;
    const secondsLeft = Math.max(0, Math.floor(60 * budget_minutes - this.gameSeconds));
    const verdict = outcome && { success: outcome.success, reason: outcome.reason };
    return { goal, secondsLeft, verdict, ...side !== this.lineup[0].side && { isRival: true } };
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

  /** For the trajectory. */
  note(happening: Happening, seat?: Seat): void {
    this.#chronicle.note(happening, seat);
  }

  /** Another world, in which all has gone as here, up to now or to an earlier tick. */
  fork(tick?: number): Promise<PrivateWorld> {
    return this.#pace.inTurn(async () => {
      if (this.outcome && !(tick !== undefined && tick < this.#chronicle.ticks)) {
        throw new UserError(`The episode ended at tick ${this.#chronicle.ticks}. Fork it at an earlier one.`);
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
      this.#fail(reason);
      await this.#stage.close();
    });
    return this.#chronicle.episode;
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
      onTick: (inputs) => this.#chronicle.afterTick(inputs),
      inputOrder: (one, other) => characterOf(one) - characterOf(other),
      audit: {
        write: (id, { kind, action, args, refused }) =>
          followed.has(id) && kind === "action" && action !== "sync" &&
          this.note({ type: "action", action, args, refused } as Happening, followed.get(id)),
        flush: () => {},
      },
    });
    this.#pace = new Pace(stage.clock, speed);
    this.#chronicle = this.#openChronicle();
    await this.#company.enter(stage);
    if (this.#referee.objection) {
      await stage.close();
      throw new UserError(this.#referee.objection);
    }
    for (const seat of lineup) if (!this.#taken.includes(seat)) this.#company.startBot(seat);
    this.#waitForAgents();
    return this;
  }

  #openChronicle(): Chronicle {
    const { seed, assignment } = this.spec, unixMs = this.#stage.clock.startUnixMs;
    return new Chronicle({
      world: this.world,
      referee: this.#referee,
      origin: { ...this.ground.fingerprint, seed, assignment, settings: LAB_SETTINGS, plugins: [], unixMs },
      lead: this.lead,
      playedBy: (number) => this.#playerOf(this.lineup[number - 1]),
      onTick: () => this.spectator?.onTick(),
      onNote: (happening) => this.spectator?.onNote(happening),
      onVerdict: (outcome) => {
        this.#ending.resolve(outcome);
        this.#waitForAgents();
      },
    });
  }

  #playerOf(seat: Seat): SeatOutcome["playedBy"] {
    if (this.#taken.includes(seat)) return "agent";
    return this.#takenAtFirst.includes(seat) ? "both" : "bot";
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
      .catch((error) => this.#fail(`the agent failed: ${messageOf(error)}`));
  }

  /** After the verdict, agents leave when they like, so none waits for another. */
  #waitForAgents(): void {
    this.#pace.waitFor(this.outcome ? [] : this.#taken.map(({ number }) => number));
  }

  #perform<T>(deed: Deed<T>): Promise<T> {
    return this.#pace.perform(() => this.#begin(deed));
  }

  #begin<T>(deed: Deed<T>): Promise<T> {
    if (!this.outcome) this.#deeds.push({ at: this.#stage.clock.moment, ticks: this.ticks, deed });
    return deed(this);
  }

  #fail(reason: string): void {
    this.#chronicle.finish({ success: false, reason });
  }
}

/** Inputs are taken by seat, since which agent's request came first within a tick is up to the machine. */
function characterOf(input: Input): number {
  return "characterId" in input ? input.characterId : "character" in input ? input.character.id : 0;
}
