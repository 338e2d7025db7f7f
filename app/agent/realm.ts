/** Where an agent plays: the realm of a state folder, or a bridge elsewhere. */
import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { CREATE_ACCOUNT } from "../../auth/control/accounts.ts";
import { sleep, systemClock } from "../../lib/clock.ts";
import { controlClient } from "../../lib/control/client.ts";
import { UserError } from "../../lib/errors.ts";
import type { Address } from "../../lib/net/network.ts";
import { addressOfUrl, dialled, formatAddress } from "../addresses.ts";
import type { ContentKind } from "../content/choice.ts";
import { DIRECT_SECRET } from "../control/direct.ts";
import { Child } from "../process/child.ts";
import { throughDatabase } from "../realm/administer.ts";
import { addressOf } from "../realm/plan.ts";
import { spareBridgePort } from "../realm/ports.ts";
import { type Holder, POLL_MS, StateFolder } from "../realm/state_folder.ts";
import type { Setup } from "../settings/load.ts";

/** Two realms that start at once can pick the same ports. The loser then finds them taken, and steps aside. */
const START_TRIES = 3;
const LOG_FILE = "realm.log";

export interface Reached {
  readonly url: string;
  readonly operatorSecret: string;
  /** Unknown for a bridge elsewhere. */
  readonly content?: ContentKind;
  /** Absent where the realm's database is out of reach. */
  createAccount?(name: string, password: string): Promise<unknown>;
}

export interface AgentRealm {
  /** Where its bridge is, or may turn out to be. */
  readonly bridges: readonly Address[];
  reach(): Promise<Reached>;
  leave(): Promise<void>;
}

export function realmAt(url: string, operatorSecret: string): AgentRealm {
  const address = addressOfUrl(url, /^https/i.test(url) ? 443 : 80);
  if (!address || !/^https?:\/\/[^/@]+\/?$/i.test(url)) {
    throw new UserError("--url takes a bridge's address, such as http://127.0.0.1:8086.");
  }
  if (!operatorSecret) throw new UserError("--url needs that bridge's secret in MANGOSAUR_BRIDGE__SECRET.");
  return {
    bridges: [address],
    reach: () => Promise.resolve({ url: new URL(url).origin, operatorSecret }),
    leave: () => Promise.resolve(),
  };
}

export class LocalRealm implements AgentRealm {
  readonly bridges: readonly Address[];
  readonly #state: StateFolder;
  readonly #left = new AbortController();
  #use: Promise<Disposable> | undefined;
  #started: Child | undefined;
  #isOperators = false;

  constructor(readonly setup: Setup) {
    this.#state = new StateFolder(setup.stateDir);
    const usual = dialled(addressOf(setup.settings.bridge)), current = this.#state.holder()?.bridge?.address;
    this.bridges = [current ?? usual, usual, { ...usual, port: spareBridgePort(setup.stateDir) }];
  }

  async reach(): Promise<Reached> {
    await (this.#use ??= this.#state.use());
    const { bridge, databaseUrl, content } = await this.#runningRealm(), { level } = this.setup.settings.log;
    if (!bridge) {
      throw new UserError(`The \`serve\` of ${this.#state.path} runs no bridge. Add bridge to its --only.`);
    }
    const address = formatAddress(bridge.address);
    if (!this.bridges.map(formatAddress).includes(address)) {
      throw new UserError(`The bridge has moved to ${address}. Start this MCP server again to follow it.`);
    }
    const reached = { url: `http://${address}`, operatorSecret: bridge.secret, content };
    if (!databaseUrl) return reached;
    const call = controlClient(throughDatabase(databaseUrl, level), { secret: DIRECT_SECRET });
    return { ...reached, createAccount: (name, password) => call(CREATE_ACCOUNT, { name, password }) };
  }

  /** The last agent to leave waits until the realm has saved and gone. */
  async leave(): Promise<void> {
    this.#left.abort();
    (await this.#use)?.[Symbol.dispose]();
    let isOursRunning = this.#started !== undefined;
    void this.#started?.ended.then(() => isOursRunning = false);
    while ((isOursRunning || this.#state.holder()?.command === "mcp") && !this.#state.hasUsers()) {
      await sleep(systemClock, POLL_MS);
    }
  }

  async #runningRealm(): Promise<Holder> {
    for (let failures = 0;; await sleep(systemClock, POLL_MS)) {
      this.#left.signal.throwIfAborted();
      const holder = this.#state.holder();
      if (holder?.isUp && holder.command !== "admin") {
        this.#isOperators = holder.command === "serve";
        return holder;
      }
      if (holder) continue;
      // A realm of our own would keep the operator from starting theirs again.
      if (this.#isOperators) throw new UserError("The realm has stopped. Run `deno task serve` again.");
      await this.#start().catch((error: unknown) => {
        if (++failures === START_TRIES) throw error;
      });
    }
  }

  /** Its log goes to a file, since it may outlive this process and whoever reads this one's stderr. */
  #start(): Promise<unknown> {
    const logFile = openSync(join(this.#state.path, LOG_FILE), "a");
    this.#started = new Child("supervisor", this.setup, { logLevel: this.setup.settings.log.level, logFile });
    closeSync(logFile);
    return this.#started.go();
  }
}
