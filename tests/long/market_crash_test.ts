import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import postgres from "postgres";
import { connect, leaseAccount } from "../../bridge/sdk/mod.ts";
import { Random } from "../../lib/random.ts";
import { audit } from "../support/ledger/audit.ts";
import { needsPostgres, startPostgres } from "../support/postgres.ts";
import { kill, needsProc, Site } from "../support/processes.ts";

const NAMES = ["Ann", "Bob", "Cal", "Dee"];
const SECRET = "an-operator-secret-for-this-test-alone";
const KILLS = 6;
const POSTAGE = 30;

Deno.test("trades and letters outlast kill -9 of the realm, on a Postgres server", {
  ignore: needsPostgres.ignore || needsProc.ignore,
}, async () => {
  await using server = await startPostgres();
  await using site = new Site({
    DATABASE_URL: server.url,
    MANGOSAUR_BRIDGE__SECRET: SECRET,
    MANGOSAUR_WORLD__MAIL_DELAY_SECONDS: "0",
    MANGOSAUR_WORLD__CREATURES_ATTACK: "false",
  });
  const sql = postgres(server.url), random = new Random(5), confirmed = { subjects: [], trades: 0 };
  site.cleanUp.defer(() => sql.end());
  site.write("accounts.csv", ["name,password", ...NAMES.map((name) => `${name},${name}`)].join("\n"));
  await site.admin("account", "import", "accounts.csv");

  let round = new AbortController();

  async function enter(name) {
    const url = `http://127.0.0.1:${site.ports.bridge}`;
    const lease = await leaseAccount({ url, operatorSecret: SECRET, account: name, password: name }),
      { signal } = round;
    const sdk = await connect({ ...lease, signal: () => signal });
    await sdk.createSession({ character: name, race: "human", class: "warrior" });
    await sdk.moveTo(await sdk.waitForNearby(({ goType }) => goType === "mailbox"));
    return sdk;
  }

  /** Letters are never deleted here, so each that a player sent stands for its postage. */
  async function count() {
    const rows = await sql`
      select json, null as kind from characters.parts where name = 'inventory'
      union all select json, kind from characters.records where kind = 'letter'`;
    const subjects = rows.filter(({ kind }) => kind).map(({ json }) => JSON.parse(json).subject);
    const { coins, items } = audit(rows.map(({ json }) => json));
    assert.deepEqual(confirmed.subjects.filter((subject) => !subjects.includes(subject)), []);
    return { coins: coins + POSTAGE * subjects.length, items };
  }

  async function deal([one, other]) {
    const anyItem = ({ state }) =>
      random.pick([undefined, ...state.bag().items.filter(({ bound }) => !bound)]);
    while (true) {
      [one, other] = [other, one];
      const subject = crypto.randomUUID();
      const sent = await one.sendMail(random.pick(NAMES), subject, {
        item: anyItem(one),
        money: random.int(0, 99),
      });
      if (sent.ok) confirmed.subjects.push(subject);
      for (const { mailId, item, money } of (await other.mailList()).mails ?? []) {
        if (item || money) await other.takeMail(mailId);
      }
      await one.openTrade(other.state.self.name);
      await Promise.all([one.offerMoney(random.int(1, 99)), other.offerItem(anyItem(other))]);
      const [traded] = await Promise.all([one, other].map((sdk) => sdk.acceptTrade({ timeout: 1000 })));
      if (traded.status === "traded") confirmed.trades++;
      else await one.cancelTrade();
    }
  }

  let realm = await site.serve(), players = await Promise.all(NAMES.map(enter));
  assert.equal((await realm.task.stop()).code, 0);
  for (const sdk of players) sdk.close();
  await sql`update characters.parts set json = jsonb_set(json::jsonb, '{money}', '100000')::text where name = 'inventory'`;
  const atFirst = await count();

  for (let kills = 0; kills < KILLS; kills++) {
    round = new AbortController();
    realm = await site.serve();
    players = await Promise.all(NAMES.map(enter));
    const dealing = Promise.allSettled([players.slice(0, 2), players.slice(2)].map(deal));
    await delay(random.int(2000, 5000));
    await kill([realm.pid, ...Object.values(realm.pids)]);
    for (const sdk of players) sdk.close();
    round.abort();
    await dealing;
    assert.deepEqual(await count(), atFirst);
  }
  assert.ok(confirmed.subjects.length >= KILLS && confirmed.trades > 0, JSON.stringify(confirmed));
});
