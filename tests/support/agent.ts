/** A test realm with the real bridge and SDK in front of it, all in one process and on its virtual clock. */
import assert from "node:assert/strict";
import { connect, type Lease, leaseAccount, type Sdk, type State } from "../../bridge/sdk/mod.ts";
import { type Bridge, createBridge } from "../../bridge/server/bridge.ts";
import type { Account } from "../../bridge/client/options.ts";
import { IN_PROCESS_URL, socketTo } from "../../bridge/server/in_process.ts";
import type { VirtualClock } from "../../lib/virtual_clock.ts";
import { type RealmOptions, startRealm, type TestRealm } from "./realm.ts";

export const OPERATOR_SECRET = "the-operator-secret-of-a-test-realm";
export const LONGEST_PLAY_MS = 3_600_000;
const LONGEST_FIGHT_MS = 90_000;

export interface AgentOptions {
  /** Tess, unless given. */
  readonly name?: string;
  /** A warrior, unless given. */
  readonly class?: string;
  /** A human, unless given. */
  readonly race?: string;
  readonly allowGm?: boolean;
}

export interface Agent {
  readonly realm: TestRealm;
  readonly clock: VirtualClock;
  readonly sdk: Sdk;
  readonly state: State;
  /** Every hint that its outcomes have carried. */
  readonly hints: readonly string[];
  addAgent(options: AgentOptions): Promise<Agent>;
  /** Cuts its event stream, as a network would. */
  dropStream(): void;
  /** Ends its lease and enters again under a new one, whose events are numbered afresh. */
  renewLease(): Promise<void>;
}

/** Declares a test that plays a new character. The clock runs by itself meanwhile: `play` awaits, and never advances it. */
export function agentTest(
  name: string,
  options: AgentOptions & RealmOptions,
  play: (agent: Agent) => Promise<void>,
): void {
  Deno.test(name, async () => {
    await using stage = await startStage(options);
    await stage.clock.run(stage.addAgent(options).then(play), LONGEST_PLAY_MS);
  });
}

/** The realm and its bridge, for a test that moves the clock itself. Use it with `await using`. */
export async function startStage(options: RealmOptions = {}): Promise<Stage> {
  return new Stage(await startRealm(options));
}

export class Stage {
  readonly clock: VirtualClock;
  readonly #accounts = new Map<string, Promise<Account>>();
  bridge: Bridge;

  constructor(readonly realm: TestRealm) {
    this.clock = realm.clock;
    this.bridge = this.restartBridge();
  }

  /** Puts a new bridge, which knows no lease, in place of one that was closed. */
  restartBridge(): Bridge {
    const { network, clock, clientData, auth } = this.realm;
    return this.bridge = createBridge({ network, clock, clientData, auth, operatorSecret: OPERATOR_SECRET });
  }

  /** The same name gives the same account and token. */
  async lease(name: string, allowGm?: boolean): Promise<Lease & AsyncDisposable> {
    if (!this.#accounts.has(name)) this.#accounts.set(name, this.realm.addAccount());
    const account = await this.#accounts.get(name)!, token = name.padEnd(32, "-");
    const { clock, bridge: { fetch } } = this;
    return await leaseAccount({
      ...account,
      url: IN_PROCESS_URL,
      operatorSecret: OPERATOR_SECRET,
      token,
      allowGm,
      fetch,
      clock,
    });
  }

  async addAgent(
    { name = "Tess", class: class_ = "warrior", race = "human", allowGm }: AgentOptions,
  ): Promise<Agent> {
    const { realm, clock, bridge } = this, hints: string[] = [];
    let socket: { close(): void };
    const sdk = await connect({
      ...await this.lease(name, allowGm),
      clock,
      fetch: bridge.fetch,
      openSocket: (...args) => socket = socketTo(bridge)(...args),
      onHint: (hint) => hints.push(hint),
    });
    await sdk.createSession({ character: name, race, class: class_ });
    const addAgent = this.addAgent.bind(this), dropStream = (): void => socket.close();
    const renewLease = async (): Promise<void> => {
      await (await this.lease(name))[Symbol.asyncDispose]();
      await sdk.useLease(await this.lease(name));
      await sdk.createSession({ character: name });
    };
    return { realm, clock, sdk, state: sdk.state, hints, addAgent, dropStream, renewLease };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.clock.run(this.bridge.close());
    await this.realm[Symbol.asyncDispose]();
  }
}

/** Gives the outcome back, or fails with all that it says. */
export function expectStatus<Outcome extends object>(outcome: Outcome, status: string): Outcome {
  assert.equal((outcome as { status?: string }).status, status, `Not ${status}: ${JSON.stringify(outcome)}`);
  return outcome;
}

export function countOf(state: State, name: string): number {
  return state.bag().items.filter((item) => item.name === name).reduce((sum, { count }) => sum + count, 0);
}

/** Kills and loots the nearest creature of a kind. */
export async function hunt(sdk: Sdk, entry: number): Promise<void> {
  const foe = await sdk.waitForNearby({ entry, alive: true }, { timeout: LONGEST_PLAY_MS });
  expectStatus(await sdk.killTarget(foe, { timeout: LONGEST_FIGHT_MS }), "killed");
  await sdk.lootCorpse(foe);
}
