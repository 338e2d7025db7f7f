/** A plugin while it runs: its calls, what follows from them, and its faults. */
import { MINUTE_MS } from "../../../lib/time.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import type { GameMap, Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import type { Caller, Mood } from "../contract/call.ts";
import { LIMITS } from "../contract/limits.ts";
import type { Manifest } from "../contract/manifest.ts";
import { GuestFault, type Sandbox } from "../sandbox/sandbox.ts";
import type { Source } from "../source.ts";
import type { Deeds } from "./deeds.ts";
import { Engine } from "./engine.ts";
import { Holdings } from "./holdings.ts";
import { type Ledger, LOG_FOR_PLUGIN, type PluginLogLine, RUN_QUERY } from "./orders.ts";
import { CALLBACK } from "./requests.ts";
import { Declarations, Run, type Sequel } from "./run.ts";

export interface PluginPorts {
  /** One that has run nothing. Whoever gives an order to load has made one first. */
  takeSandbox(): Sandbox;
  /** Milliseconds of real time. */
  stopwatch(): number;
  /** Hears how long a call took. Nothing may come of that but an order. */
  onCallTimed(plugin: string, ms: number): void;
}

export interface Surroundings {
  readonly world: World;
  readonly ports: PluginPorts;
  readonly deeds: Deeds;
  /** It has stopped taking calls, and should be disabled. */
  onBroken(plugin: Plugin, cause: string): void;
}

export class Plugin implements Caller {
  readonly manifest: Manifest;
  readonly creations: Holdings;
  declarations = new Declarations();
  readonly #engine: Engine;
  readonly #timers = new Set<Timer>();
  #rounds: Timer[] = [];
  #queries = 0;
  #faultTimes: number[] = [];
  #isStopped = false;

  constructor(private readonly around: Surroundings, source: Source, readonly storageId: number) {
    this.manifest = source.manifest;
    this.creations = new Holdings(around.world);
    this.#engine = new Engine(around.world, this, source, around.ports.takeSandbox());
  }

  get hasFuelToSpare(): boolean {
    return this.#engine.hasFuelToSpare;
  }

  /** Runs its top level, which changes nothing. Gives the fault, if there is one. */
  load(): string | undefined {
    try {
      const { declarations, logLines } = this.#engine.load();
      this.declarations = declarations;
      for (const line of logLines) this.log("info", line);
    } catch (error) {
      if (error instanceof GuestFault) return this.#engine.describe(error);
      throw error;
    }
  }

  start(earlier: Ledger): void {
    const { world } = this.around;
    this.creations.establish(this.declarations, earlier);
    this.#rounds = this.declarations.rounds.map(({ key, ms, trace }) =>
      world.every(ms, undefined, () => this.attempt(this.begin("acting"), [CALLBACK, key], trace))
    );
  }

  stop(): void {
    this.#isStopped = true;
    for (const timer of [...this.#rounds, ...this.#timers]) timer.cancel();
    this.creations.remove();
  }

  begin(mood: Mood, subject?: Player): Run {
    return new Run(this.around.world, this, mood, subject);
  }

  /** Gives the code's answer once all its effects are in hand, or undefined with none of them. */
  attempt(
    run: Run,
    message: readonly unknown[],
    trace?: string,
    map: GameMap | undefined = run.subject?.map,
  ): string | undefined {
    if (this.#isStopped) return undefined;
    const { ports, deeds, world } = this.around, began = ports.stopwatch();
    run.map = map;
    run.waiting.timers = this.#timers.size;
    run.waiting.queries = this.#queries;
    let reply: string;
    try {
      reply = this.#engine.call(map, JSON.stringify(message), run);
      if (run.deeds.length > 0 && deeds.chain >= LIMITS.chainedActions) {
        throw new GuestFault("Its actions set each other off without end");
      }
    } catch (error) {
      if (!(error instanceof GuestFault)) world.guard(undefined, () => raise(error));
      else if (!run.isMoot(error)) this.#fault(this.#engine.describe(error, trace));
      return undefined;
    } finally {
      for (const line of run.logLines) this.log("info", line);
      ports.onCallTimed(this.manifest.name, ports.stopwatch() - began);
    }
    run.commit();
    deeds.add(run.deeds);
    for (const sequel of run.sequels) this.#arrange(sequel, map, trace);
    return reply;
  }

  log(level: PluginLogLine["level"], text: string): void {
    this.around.world.errands.ask(LOG_FOR_PLUGIN, { plugin: this.manifest.name, level, text });
  }

  /** Its callback is in the scope's memory, and is lost with it. */
  #arrange(sequel: Sequel, map: GameMap | undefined, trace: string | undefined): void {
    const { world } = this.around, scope = this.#engine.scopeOf(map);
    const callBack = (...values: unknown[]): void => {
      if (this.#engine.scopeOf(map) === scope) {
        this.attempt(this.begin("acting"), [CALLBACK, sequel.key, ...values], trace, map);
      }
    };
    if ("afterMs" in sequel) {
      const timer: Timer = world.after(
        sequel.afterMs,
        undefined,
        () => this.#timers.delete(timer) && callBack(),
      );
      return void this.#timers.add(timer);
    }
    this.#queries++;
    world.errands.ask(RUN_QUERY, sequel.query, (outcome) => {
      this.#queries--;
      if (outcome.ok) callBack(JSON.parse(outcome.answer));
      else callBack([], outcome.cause);
    });
  }

  #fault(cause: string): void {
    const { now } = this.around.world;
    this.#faultTimes = [
      ...this.#faultTimes.filter((at) => now - at < MINUTE_MS * LIMITS.minutesThatFaultsCount),
      now,
    ];
    if (this.#faultTimes.length < LIMITS.faultsThatDisable) return this.log("warn", `Lost a call. ${cause}`);
    this.#isStopped = true;
    this.around.onBroken(
      this,
      `It had ${LIMITS.faultsThatDisable} faults within ${LIMITS.minutesThatFaultsCount} minutes. The last: ${cause}`,
    );
  }
}

function raise(error: unknown): never {
  throw error;
}
