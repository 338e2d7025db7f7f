/** A whole realm in one process: logon server, world and bridge, on in-memory twins and a virtual clock. */
import { MemoryAccounts } from "../../auth/accounts/memory.ts";
import { MemoryRealms } from "../../auth/realms/memory.ts";
import { startAuthServer } from "../../auth/server.ts";
import { Fleet, type FleetOptions, type Recruit } from "../../bridge/bots/fleet.ts";
import type { Lease } from "../../bridge/sdk/link.ts";
import { connect, type Sdk } from "../../bridge/sdk/mod.ts";
import { leaseAccount } from "../../bridge/sdk/operator.ts";
import type { Audit } from "../../bridge/server/audit.ts";
import { type Bridge, type BridgeOptions, createBridge } from "../../bridge/server/bridge.ts";
import { IN_PROCESS_URL, socketTo } from "../../bridge/server/in_process.ts";
import type { ClientData } from "../../data/client/tables.ts";
import { randomSecret } from "../../lib/crypto.ts";
import { MemoryNetwork } from "../../lib/net/memory.ts";
import type { Address } from "../../lib/net/network.ts";
import { VirtualClock } from "../../lib/virtual_clock.ts";
import type { WorldSettings } from "../../world/kernel/ports.ts";
import type { World } from "../../world/kernel/world.ts";
import { startWorldServer, type WorldServer, type WorldServerOptions } from "../../world/server.ts";
import { MemoryStore } from "../../world/store/memory.ts";
import { createAccount } from "../../auth/accounts/rules.ts";

export const LAB_SETTINGS: WorldSettings = {
  logoutSeconds: 20,
  creaturesAttack: true,
  mailDelaySeconds: 3600,
  auctionBotLots: 0,
  charterSignatures: 9,
  motd: "",
};

const AUTH: Address = { host: "127.0.0.1", port: 3724 };
const WORLD: Address = { host: "127.0.0.1", port: 8085 };
const TOKEN_CHARACTERS = 32;

export interface StageOptions extends
  Pick<
    WorldServerOptions,
    "content" | "seed" | "features" | "plugins" | "onTick" | "onFault" | "inputOrder"
  > {
  readonly clientData: ClientData;
  readonly audit?: Audit;
  /** When its calendar starts. */
  readonly unixMs?: number;
}

export interface Character {
  readonly name: string;
  readonly race: string;
  readonly class: string;
}

export class Stage {
  readonly #operatorSecret = randomSecret();
  readonly #closing = new AbortController();
  readonly bridge: Bridge;

  private constructor(
    readonly clock: VirtualClock,
    readonly server: WorldServer,
    private readonly accounts: MemoryAccounts,
    options: Pick<BridgeOptions, "network" | "clientData" | "audit">,
  ) {
    this.bridge = createBridge({ ...options, clock, auth: AUTH, operatorSecret: this.#operatorSecret });
  }

  static async open({ clientData, audit, unixMs, ...options }: StageOptions): Promise<Stage> {
    const clock = new VirtualClock(unixMs),
      network = new MemoryNetwork(),
      accounts = new MemoryAccounts(clock),
      realms = new MemoryRealms();
    await realms.registerRealm({ id: 1, name: "Lab", port: WORLD.port });
    await startAuthServer({ network, clock, address: AUTH, accounts, realms });
    const server = await startWorldServer({
      ...options,
      network,
      clock,
      accounts,
      address: WORLD,
      geography: clientData.geography,
      settings: LAB_SETTINGS,
      store: new MemoryStore(),
      onLeaseLost: () => {},
    });
    return new Stage(clock, server, accounts, { network, clientData, audit });
  }

  get world(): World {
    return this.server.simulation.world;
  }

  /** Makes an account for this name, and leases it. */
  async lease(name: string, allowGm?: boolean): Promise<Lease> {
    const password = randomSecret().slice(0, 16), { clock, bridge: { fetch } } = this;
    await createAccount(this.accounts, name, password);
    const terms = { account: name, password, token: tokenFor(name), operatorSecret: this.#operatorSecret };
    const { url, token, secret } = await leaseAccount({
      ...terms,
      allowGm,
      url: IN_PROCESS_URL,
      fetch,
      clock,
    });
    return { url, token, secret };
  }

  /** Makes their accounts, and sets them playing. Dispose of the fleet before the stage closes. */
  async launch(recruits: readonly Recruit[], onError: FleetOptions["onError"]): Promise<Fleet> {
    const { clock, bridge } = this, operatorSecret = this.#operatorSecret;
    for (const { account, password } of recruits) await createAccount(this.accounts, account, password);
    const way = { url: IN_PROCESS_URL, fetch: bridge.fetch, openSocket: socketTo(bridge) };
    return new Fleet({ ...way, clock, operatorSecret, recruits, onError });
  }

  /** The clock must run meanwhile. The SDK's waits are aborted when the stage closes. */
  async enter(lease: Lease, { name, ...kind }: Character): Promise<Sdk> {
    const { clock, bridge } = this;
    const sdk = await connect({
      ...lease,
      clock,
      fetch: bridge.fetch,
      openSocket: socketTo(bridge),
      signal: this.#closing.signal,
    });
    await sdk.createSession({ character: name, ...kind });
    return sdk;
  }

  /** Nothing outlasts it, so nothing is saved. */
  async close(): Promise<void> {
    this.#closing.abort();
    await this.clock.run(this.bridge.close());
  }
}

export function tokenFor(name: string): string {
  return `lab-${name}`.padEnd(TOKEN_CHARACTERS, "-");
}
