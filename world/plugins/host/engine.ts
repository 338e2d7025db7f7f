/** One plugin's code in its sandbox: a scope for each map, its share of fuel, and where a fault lies. */
import type { GameMap } from "../../kernel/entity.ts";
import { TICK_MS, type World } from "../../kernel/world.ts";
import type { Caller } from "../contract/call.ts";
import { COSTS, LIMITS } from "../contract/limits.ts";
import sdkSource from "../guest/sdk.ts" with { type: "text" };
import { GuestFault, type Sandbox, type Scope, type Turn } from "../sandbox/sandbox.ts";
import { type Source, withoutTypes } from "../source.ts";
import { answer } from "./requests.ts";
import { Declarations, Run } from "./run.ts";

/** Past this many, all begin afresh. */
const MAX_SCOPES = 64;
const MAX_CAUSE_CHARACTERS = 300;

let sdk: string | undefined;

export class Engine {
  /** By map id, so the copies of a map share one. That of undefined is the realm's, in which `every` runs. */
  readonly #scopes = new Map<number | undefined, Scope>();
  #generation = 0;
  #fuel: number = LIMITS.fuelSavedUp;
  #fuelledAt: number;

  constructor(
    private readonly world: World,
    private readonly caller: Caller,
    private readonly source: Source,
    private readonly sandbox: Sandbox,
  ) {
    this.#fuelledAt = world.now;
  }

  /** What players can ask for at will is the first to go, so that they cannot starve a veto. */
  get hasFuelToSpare(): boolean {
    return this.#refuel() > LIMITS.fuelSavedUp / 2;
  }

  /** Runs the top level in a new scope. Throws a `GuestFault`. */
  load(map?: GameMap): Run & { readonly declarations: Declarations } {
    const run = Object.assign(new Run(this.world, this.caller, "declaring"), {
      declarations: new Declarations(),
    });
    if (this.#current().size >= MAX_SCOPES) this.sandbox.wipe();
    const program = { ...this.source, sdk: sdk ??= withoutTypes("sdk.ts", sdkSource) };
    const scope = this.sandbox.open(program, this.#turn(run, LIMITS.fuelPerLoad));
    this.#current().set(map?.id, scope);
    return run;
  }

  /** Undefined before the map's first event, and once the memory has been wiped. */
  scopeOf(map: GameMap | undefined): Scope | undefined {
    return this.#current().get(map?.id);
  }

  /** Gives the code's answer, or throws a `GuestFault`. */
  call(map: GameMap | undefined, message: string, run: Run): string {
    if (this.#refuel() <= 0) throw new GuestFault("It has used up its share of the ticks");
    if (!this.scopeOf(map)) this.load(map);
    try {
      return this.sandbox.call(this.scopeOf(map)!, message, this.#turn(run, LIMITS.fuelPerCall));
    } finally {
      this.#fuel -= this.sandbox.fuelUsed + COSTS.call;
    }
  }

  /** Such as `hello.ts:12: TypeError: not a function`. `otherwise` is the trace of the handler's declaration. */
  describe({ message, trace }: GuestFault, otherwise: string = ""): string {
    const { file } = this.source, [, place] = `${trace}${otherwise}`.split(`${file}:`);
    const cause = message.replace(/^Error: /, "").replace(/\p{Cc}/gu, " ").slice(0, MAX_CAUSE_CHARACTERS);
    return `${file}:${parseInt(place) || 1}: ${cause.replace(/\.$/, "")}.`;
  }

  #current(): Map<number | undefined, Scope> {
    if (this.#generation !== this.sandbox.generation) this.#scopes.clear();
    this.#generation = this.sandbox.generation;
    return this.#scopes;
  }

  #refuel(): number {
    const { now } = this.world, ticks = (now - this.#fuelledAt) / TICK_MS;
    this.#fuelledAt = now;
    return this.#fuel = Math.min(LIMITS.fuelSavedUp, this.#fuel + ticks * LIMITS.fuelGainedPerTick);
  }

  #turn(run: Run, fuel: number): Turn {
    run.burn = this.sandbox.burn;
    return { unixMs: this.world.unixMs, fuel, answer: (request) => answer(run, request) };
  }
}
