/** Four players who trade and send letters through a realm's bridge, and come back whenever they are cut off. */
import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import postgres from "postgres";
import { connect, leaseAccount, type Sdk } from "../../../bridge/sdk/mod.ts";
import { Random } from "../../../lib/random.ts";
import { type Site, until, type Variables } from "../processes.ts";
import { audit, type Holdings } from "./audit.ts";

const PAIRS = [["Ann", "Bob"], ["Cal", "Dee"]];
const NAMES = PAIRS.flat();
const THEIR_INVENTORIES = `name = 'inventory' and character_id in (
  select id from characters.characters where name in ('${NAMES.join("', '")}'))`;
const SECRET = "an-operator-secret-for-this-test-alone";
const POSTAGE = 30;
/** Slow enough that no mailbox fills up. */
const PAUSE_MS = 200;

/** What their site needs. */
export const DEALING: Variables = {
  MANGOSAUR_BRIDGE__SECRET: SECRET,
  MANGOSAUR_WORLD__MAIL_DELAY_SECONDS: "0",
  MANGOSAUR_WORLD__LOGOUT_SECONDS: "0",
  MANGOSAUR_WORLD__CREATURES_ATTACK: "false",
};

export class Dealers implements AsyncDisposable {
  /** How often a pair has entered the world to deal. */
  sittings = 0;
  readonly #subjects: string[] = [];
  /** By pair. */
  readonly #trades = PAIRS.map(() => 0);
  readonly #random = new Random(5);
  readonly #stop = new AbortController();
  #atFirst: Holdings | undefined;
  #dealing: Promise<unknown> | undefined;

  /** The embedded database has another URL after each `serve`. */
  constructor(private readonly site: Site, private readonly databaseUrl: () => string) {}

  /** The realm must be running. */
  async start(): Promise<void> {
    this.site.write("accounts.csv", ["name,password", ...NAMES.map((name) => `${name},${name}`)].join("\n"));
    await this.site.admin("account", "import", "accounts.csv");
    await Promise.all(NAMES.map(async (name) => {
      using sdk = await this.#enter(name, this.#stop.signal);
      assert.ok((await sdk.logout()).ok);
    }));
    await this.query(
      `update characters.parts set json = jsonb_set(json::jsonb, '{money}', '100000')::text where ${THEIR_INVENTORIES}`,
    );
    this.#atFirst = await this.#count();
    this.#dealing = Promise.all(PAIRS.map((_, pair) => this.#keepDealing(pair)));
    await this.dealAgain();
  }

  /** Resolves once each pair has been told of two more trades, of which the second began after this call. */
  async dealAgain(): Promise<void> {
    const before = [...this.#trades];
    await until("both pairs deal", () => this.#trades.every((count, pair) => count >= before[pair] + 2));
  }

  /** Of all that they have been told is done. */
  get confirmed(): number {
    return this.#subjects.length + this.#trades[0] + this.#trades[1];
  }

  /** The database has every letter and trade that was confirmed, and the items and coins that it began with. */
  async assertNothingLostOrDoubled(): Promise<void> {
    assert.deepEqual(await this.#count(), this.#atFirst);
  }

  async query(text: string): Promise<postgres.Row[]> {
    const sql = postgres(this.databaseUrl(), { max: 1, fetch_types: false });
    return await sql.unsafe(text).finally(() => sql.end({ timeout: 0 }));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#stop.abort();
    await this.#dealing;
  }

  /** Letters are never deleted here, so each stands for its postage. Each trade moves money one way. */
  async #count(): Promise<Holdings> {
    const subjects = [...this.#subjects], trades = this.#trades[0] + this.#trades[1];
    const rows = await this.query(`
      select name as kind, json from characters.parts where ${THEIR_INVENTORIES}
      union all select kind, json from characters.records where kind = 'letter'
      union all select kind, '{}' from characters.trade_log where kind = 'trade' and money > 0`);
    const saved = rows.filter(({ kind }) => kind === "letter").map(({ json }) => JSON.parse(json).subject);
    assert.deepEqual(subjects.filter((subject) => !saved.includes(subject)), []);
    assert.equal(new Set(saved).size, saved.length);
    assert.ok(rows.filter(({ kind }) => kind === "trade").length >= trades);
    const { coins, items } = audit(rows.map(({ json }) => json));
    return { coins: coins + POSTAGE * saved.length, items };
  }

  async #enter(name: string, signal: AbortSignal): Promise<Sdk> {
    const url = `http://127.0.0.1:${this.site.ports.bridge}`;
    const lease = await leaseAccount({ url, operatorSecret: SECRET, account: name, password: name });
    using stack = new DisposableStack();
    const sdk = stack.use(await connect({ ...lease, signal }));
    await sdk.createSession({ character: name, race: "human", class: "warrior" });
    await sdk.moveTo(await sdk.waitForNearby(({ goType }) => goType === "mailbox"));
    stack.move();
    return sdk;
  }

  async #keepDealing(pair: number): Promise<void> {
    // Whatever ends a sitting, the next one is tried. A realm that never comes back fails `dealAgain`.
    while (!this.#stop.signal.aborted) await this.#sit(pair).catch(() => delay(PAUSE_MS));
  }

  async #sit(pair: number): Promise<void> {
    const cutOff = new AbortController(), signal = AbortSignal.any([cutOff.signal, this.#stop.signal]);
    using stack = new DisposableStack();
    const players: Sdk[] = [];
    for (const name of PAIRS[pair]) players.push(stack.use(await this.#enter(name, signal)));
    this.sittings++;
    const isThere = (sdk: Sdk): Promise<boolean> => sdk.health().then(() => sdk.state.inWorld, () => false);
    stack.adopt(
      setInterval(
        async () => (await Promise.all(players.map(isThere))).includes(false) && cutOff.abort(),
        PAUSE_MS,
      ),
      clearInterval,
    );
    for (;; players.reverse()) {
      // A wait for the database may outlast the SDK's patience, which ends no sitting.
      await this.#deal(pair, players).catch(() => players[0].cancelTrade().catch(() => {}));
      await delay(PAUSE_MS, undefined, { signal });
    }
  }

  async #deal(pair: number, [one, other]: readonly Sdk[]): Promise<void> {
    const random = this.#random, subject = crypto.randomUUID();
    const anyItem = ({ state }: Sdk) =>
      random.pick([undefined, ...state.bag().items.filter(({ bound }) => !bound)]);
    const sent = await one.sendMail(random.pick(NAMES), subject, {
      item: anyItem(one),
      money: random.int(0, 99),
    });
    if (sent.ok) this.#subjects.push(subject);
    const inbox = await other.mailList();
    for (const { mailId, item, money } of inbox.ok ? inbox.mails : []) {
      if (item || money) await other.takeMail(mailId);
    }
    await one.openTrade(other.state.self.name);
    const item = anyItem(other);
    const [offered] = await Promise.all([one.offerMoney(random.int(1, 99)), item && other.offerItem(item)]);
    const [traded] = await Promise.all([one, other].map((sdk) => sdk.acceptTrade({ timeout: 1000 })));
    if (traded.status !== "traded") await one.cancelTrade();
    else if (offered.ok) this.#trades[pair]++;
  }
}
