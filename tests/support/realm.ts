/** The real logon server, lobby and simulation in one process, on in-memory twins and a virtual clock. */
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { accountErrands } from "../../app/realm/account_errands.ts";
import { MemoryAccounts } from "../../auth/accounts/memory.ts";
import { createAccount } from "../../auth/accounts/rules.ts";
import { MemoryRealms } from "../../auth/realms/memory.ts";
import { startAuthServer } from "../../auth/server.ts";
import { Deadline } from "../../bridge/client/login/deadline.ts";
import { logOn } from "../../bridge/client/login/logon.ts";
import type { Account } from "../../bridge/client/options.ts";
import { openClientData } from "../../data/client/open.ts";
import type { ClientData } from "../../data/client/tables.ts";
import type { Content } from "../../data/content/content.ts";
import { starterContent } from "../../data/starter/content.ts";
import { prepareStarterData } from "../../data/starter/prepare.ts";
import { type Point, pointOf } from "../../lib/geometry.ts";
import { MemoryNetwork } from "../../lib/net/memory.ts";
import type { Address } from "../../lib/net/network.ts";
import { VirtualClock } from "../../lib/virtual_clock.ts";
import type { Player } from "../../world/kernel/entity.ts";
import type { WorldSettings } from "../../world/kernel/ports.ts";
import { Simulation } from "../../world/kernel/simulation.ts";
import { TICK_MS, type World } from "../../world/kernel/world.ts";
import { ClassId, RaceId } from "../../world/protocol/codes/units.ts";
import type { Guid } from "../../world/protocol/guid.ts";
import {
  CharacterResult,
  CMSG_CHAR_CREATE,
  CMSG_CHAR_ENUM,
  SMSG_CHAR_CREATE,
  SMSG_CHAR_ENUM,
} from "../../world/protocol/messages/characters.ts";
import { AuthResult } from "../../world/protocol/messages/session.ts";
import { teleport } from "../../world/rules/motion/orders.ts";
import { startWorldServer, type WorldServer, type WorldServerOptions } from "../../world/server.ts";
import { MemoryStore } from "../../world/store/memory.ts";
import { watchTables } from "./exercised.ts";
import { WireClient } from "./wire_client.ts";

export interface RealmOptions {
  readonly seed?: number;
  readonly settings?: Partial<WorldSettings>;
  /** Changes the starter valley's content for this realm. */
  readonly content?: (starter: Content) => Partial<Content>;
  readonly onTick?: WorldServerOptions["onTick"];
  readonly plugins?: WorldServerOptions["plugins"];
  readonly errands?: (realm: TestRealm) => WorldServerOptions["errands"];
}

export interface PlayerOptions {
  readonly name?: string;
  readonly race?: number;
  readonly class?: number;
  /** Its account's level of access. */
  readonly access?: number;
  /** Where it is put once it has entered. */
  readonly at?: Point;
}

export const DATA_FOLDER = fileURLToPath(new URL("../../.cache/starter", import.meta.url));
const SETTINGS: WorldSettings = {
  logoutSeconds: 20,
  creaturesAttack: true,
  mailDelaySeconds: 3600,
  auctionBotLots: 0,
  charterSignatures: 9,
  motd: "Welcome.",
};
const WORLD_ADDRESS: Address = { host: "127.0.0.1", port: 8085 };
const PLAIN_LOOKS = { skin: 0, face: 0, hairStyle: 0, hairColour: 0, facialHair: 0 };
const LOGON_MS = 10_000;

let starterData: Promise<ClientData> | undefined;

/** Use it with `await using`, which also fails the test if the world's own code threw. */
export async function startRealm(options: RealmOptions = {}): Promise<TestRealm> {
  starterData ??= prepareStarterData(DATA_FOLDER).then(() => openClientData(DATA_FOLDER));
  const realm = new TestRealm(options, await starterData),
    { network, clock, accounts, auth: address } = realm;
  const realms = new MemoryRealms();
  await realms.registerRealm({ id: 1, name: "Test", port: WORLD_ADDRESS.port });
  await startAuthServer({ network, clock, address, accounts, realms });
  await realm.startWorld();
  return realm;
}

export class TestRealm {
  readonly clock = new VirtualClock();
  readonly network = new MemoryNetwork();
  readonly auth: Address = { host: "127.0.0.1", port: 3724 };
  readonly accounts: MemoryAccounts = new MemoryAccounts(this.clock);
  readonly store = new MemoryStore();
  readonly content: Content;
  /** With the same changes to its tables as the content has. */
  readonly clientData: ClientData;
  /** What the world's own code threw. A test that expects a fault takes it out. */
  readonly faults: unknown[] = [];
  #server!: WorldServer;
  #accountCount = 0;

  constructor(private readonly options: RealmOptions, { geography }: ClientData) {
    const starter = starterContent();
    this.content = { ...starter, ...options.content?.(starter) };
    this.clientData = { geography, tables: this.content };
  }

  get server(): WorldServer {
    return this.#server;
  }

  get simulation(): Simulation {
    return this.#server.simulation;
  }

  /** True state, for arranging a test. Assert on what a client is told wherever that can be done. */
  get world(): World {
    return this.#server.simulation.world;
  }

  /** The world's own entity for a client's character. */
  playerOf({ guid }: { guid: Guid | string }): Player {
    return this.world.players.get(Number(guid))!;
  }

  async startWorld(): Promise<void> {
    const { network, clock, content, accounts, store, options: { seed = 1, settings, onTick, plugins } } =
      this;
    this.#server = await startWorldServer({
      network,
      clock,
      content,
      accounts,
      store,
      seed,
      onTick,
      plugins,
      errands: [...accountErrands(accounts), ...this.options.errands?.(this) ?? []],
      address: WORLD_ADDRESS,
      geography: this.clientData.geography,
      settings: { ...SETTINGS, ...settings },
      onFault: (error) => this.faults.push(error),
      onLeaseLost: (error) => this.faults.push(error),
    });
    watchTables(this.world);
  }

  stopWorld(): Promise<void> {
    return this.clock.run(this.#server.stop());
  }

  /** Stops it so that all is lost which has not been committed. */
  async crashWorld(): Promise<void> {
    const { store } = this, { save } = store;
    store.save = () => Promise.resolve();
    await this.stopWorld();
    store.save = save;
  }

  /** Its password is its name. */
  async addAccount(access: number = 0): Promise<Account> {
    const account = `TEST${++this.#accountCount}`;
    await createAccount(this.accounts, account, account);
    if (access) await this.accounts.setLevel((await this.accounts.lookUp(account, "")).account!.id, access);
    return { account, password: account };
  }

  /** Logs on, and returns the session key. */
  async logOn(account: string): Promise<Uint8Array> {
    const deadline = new Deadline(this.clock, LOGON_MS);
    const { sessionKey } = await this.clock.run(logOn(this, { account, password: account }, deadline));
    deadline.cancel();
    return sessionKey;
  }

  /** A connection to the world on which nothing has been sent. */
  async dial(account: string): Promise<WireClient> {
    let client!: WireClient;
    await this.network.connect(WORLD_ADDRESS, (link) => client = new WireClient(link, this.clock, account));
    return client;
  }

  /** A client at the character screen, by default of a new account. */
  async lobby(account?: string): Promise<WireClient> {
    account ??= (await this.addAccount()).account;
    const sessionKey = await this.logOn(account), client = await this.dial(account);
    assert.equal(await client.handshake(sessionKey), AuthResult.OK);
    return client;
  }

  /** A new character, by default a human warrior, standing in the world. */
  async player(
    { name, race = RaceId.HUMAN, class: classId = ClassId.WARRIOR, at, access }: PlayerOptions = {},
  ): Promise<WireClient> {
    const client = await this.lobby((await this.addAccount(access)).account);
    client.name = name ??
      `Tester${[...String(this.#accountCount)].map((digit) => "abcdefghij"[Number(digit)]).join("")}`;
    const wanted = {
      name: client.name,
      race,
      class: classId,
      gender: 0,
      appearance: PLAIN_LOOKS,
    };
    assert.equal(
      (await client.ask(CMSG_CHAR_CREATE, wanted, SMSG_CHAR_CREATE)).result,
      CharacterResult.CREATED,
    );
    await client.enter((await client.ask(CMSG_CHAR_ENUM, {}, SMSG_CHAR_ENUM)).characters[0].guid);
    if (at) await this.teleport(client, at);
    return client;
  }

  async teleport(client: { guid: Guid | string }, to: Point): Promise<void> {
    teleport(this.world, this.playerOf(client), { ...pointOf(to), orientation: 0 });
    await this.clock.advance(2 * TICK_MS);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.stopWorld();
    if (this.faults.length > 0) throw this.faults[0];
  }
}
