/** One episode: a world of its own, an agent's character in it, and the record of what comes of them. */
import type { DecisionListener } from "../../bridge/bots/mind.ts";
import { createBot, type PlayerBot } from "../../bridge/bots/mod.ts";
import type { Lease } from "../../bridge/sdk/link.ts";
import type { Sdk } from "../../bridge/sdk/mod.ts";
import type { Bridge } from "../../bridge/server/bridge.ts";
import { IN_PROCESS_URL } from "../../bridge/server/in_process.ts";
import { leaseIdOf } from "../../bridge/server/secrets.ts";
import type { Content } from "../../data/content/content.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import type { Moment } from "../../lib/virtual_clock.ts";
import { GAME } from "../../world/game.ts";
import type { Input } from "../../world/kernel/simulation.ts";
import { TICK_MS, World } from "../../world/kernel/world.ts";
import { teamOfRace } from "../../world/rules/places.ts";
import { CLASSES, RACES } from "../agent/character.ts";
import { type Baseline, PLAYERS } from "./agents.ts";
import { shortHash } from "./fingerprints.ts";
import type { Ground } from "./ground.ts";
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
  /** The character's; Tess unless given. */
  readonly name?: string;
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

const COMPANION_NAMES = ["Aldous", "Brenna", "Corin", "Dilys"];
/** So that an agent cannot work the world's seed out from its own. */
const AGENT_SEED_SALT = "the agent's randomness";

export class PrivateWorld {
  readonly character: Character;
  /** Resolves at the verdict. The world can be played on after it, with no record. */
  readonly ended: Promise<Outcome>;
  /** By name. */
  readonly companions: Map<string, PlayerBot> = new Map();
  spectator: Spectator | undefined;
  readonly #ending = Promise.withResolvers<Outcome>();
  readonly #referee: Referee;
  readonly #trajectory: Trajectory;
  /** All that was done to it from outside, which a fork does again. */
  readonly #deeds: { readonly at: Moment; readonly ticks: number; readonly deed: Deed }[] = [];
  #stage!: Stage;
  #pace!: Pace;
  #recorder!: Recorder;
  #lease!: Lease;
  #sdk!: Sdk;
  #episode: Omit<Episode, "trajectory"> | undefined;

  private constructor(private readonly ground: Ground, readonly spec: WorldSpec) {
    const { race, class: calling } = spec.assignment.start;
    this.character = { name: spec.name ?? "Tess", race, class: calling };
    this.ended = this.#ending.promise;
    this.#referee = new Referee(spec.assignment);
    this.#trajectory = new Trajectory(this.#referee);
  }

  /** The character stands in the world by the time that it resolves. */
  static async create(ground: Ground, spec: WorldSpec): Promise<PrivateWorld> {
    return (await new PrivateWorld(ground, spec).#open()).#start();
  }

  /** The agent's side of the bridge. Its `url` is for whoever serves that bridge to fill in. */
  get lease(): Lease {
    const seed = parseInt(shortHash(AGENT_SEED_SALT, String(this.spec.seed)).slice(0, 8), 16);
    return { ...this.#lease, lab: { speed: this.spec.speed, seed, unixMs: this.#stage.clock.unixMs() } };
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

  /** In a stepped world, time passes for as long as the bridge holds its answer back. */
  call({ method, path, body }: BridgeCall): Promise<Response> {
    return this.#perform((world) => {
      const headers = { authorization: `Bearer ${world.#lease.secret}` };
      return world.#stage.bridge.fetch(new URL(path, IN_PROCESS_URL), { method, body, headers });
    });
  }

  /** Runs a script of this process against the world, with time passing whenever it waits. */
  run<T>(script: (sdk: Sdk) => Promise<T>): Promise<T> {
    return this.#perform((world) => script(world.#sdk));
  }

  /** Has a baseline play until the verdict. */
  async play(baseline: Baseline): Promise<Outcome> {
    return await this.#perform((world) => {
      const onDecision: DecisionListener = (layer, { what, why }) =>
        world.note({ type: "decision", layer, what, why });
      const onDrop = (layer: string): void => world.note({ type: "dropped", layer });
      PLAYERS[baseline](world.#sdk, { seed: world.lease.lab!.seed, onDecision, onDrop })
        .catch((error) => world.#finish({ success: false, reason: `the agent failed: ${messageOf(error)}` }));
      return world.ended;
    });
  }

  step(ms: number): Promise<void> {
    return this.#pace.inTurn(() => this.#stage.clock.advance(ms));
  }

  /** The call that wins, and the bill, are reported after the verdict. */
  note(happening: Happening): void {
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
    const { ground, spec: { seed, speed, assignment }, character } = this,
      leaseId = leaseIdOf(tokenFor(character.name));
    const stage = this.#stage = await Stage.open({
      seed,
      content: vary(ground, assignment.start, seed),
      clientData: ground.clientData,
      features: [...GAME, this.#referee.feature],
      onTick: (inputs) => this.#afterTick(inputs),
      audit: {
        write: (id, { kind, action, args, refused }) =>
          id === leaseId && kind === "action" && action !== "sync" &&
          this.note({ type: "action", action, args, refused } as Happening),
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
    });
    this.#lease = await stage.lease(character.name);
    this.#sdk = await stage.clock.run(stage.enter(this.#lease, character));
    for (const [i, calling] of assignment.start.companions.entries()) {
      await stage.clock.run(this.#addCompanion(i, calling));
    }
    return this;
  }

  #start(): this {
    if (this.spec.speed !== "stepped") void this.#pace.keepRunning(this.spec.speed);
    return this;
  }

  async #addCompanion(index: number, calling: string): Promise<void> {
    const name = COMPANION_NAMES[index], race = raceFor(this.world.content, calling, this.character.race);
    const sdk = await this.#stage.enter(await this.#stage.lease(name), { name, race, class: calling });
    await this.#sdk.inviteToGroup(name);
    await sdk.acceptGroupInvite();
    const bot = createBot(sdk, { seed: this.lease.lab!.seed + index + 1 });
    this.companions.set(name, bot);
    bot.play()
      .catch((error) =>
        this.#finish({ success: false, reason: `the companion ${name} failed: ${messageOf(error)}` })
      );
  }

  #perform<T>(deed: Deed<T>): Promise<T> {
    return this.#pace.perform(() => {
      if (!this.#episode) this.#deeds.push({ at: this.#stage.clock.moment, ticks: this.ticks, deed });
      return deed(this);
    });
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
        deaths: Math.max(0, this.#referee.deaths),
        stateHash,
      },
      record: formatRecord({ format: RECORD_FORMAT, version: RECORD_VERSION, ...origin }, recorder.entries, {
        ticks: recorder.ticks,
        stateHash,
        ...verdict,
      }),
    };
    this.#ending.resolve(this.#episode.outcome);
  }
}

/** One that has this class, on the same side. */
function raceFor(content: Content, calling: string, leadersRace: string): string {
  const team = teamOfRace(content, RACES.indexOf(leadersRace) + 1);
  const start = content.playerStarts.find((each) =>
    CLASSES[each.class - 1] === calling && teamOfRace(content, each.race) === team
  );
  if (!start) throw new UserError(`No ${calling} can join the party of a ${leadersRace}.`);
  return RACES[start.race - 1];
}
