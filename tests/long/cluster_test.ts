import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { LOOPBACK } from "../../app/addresses.ts";
import { Visitor } from "../support/portal.ts";
import { needsPostgres, startPostgres } from "../support/postgres.ts";
import { Site, until } from "../support/processes.ts";
import { enterOverTcp } from "../support/tcp_player.ts";

const LONGER_THAN_A_LEASE_MS = 22_000;

Deno.test("two realms, two auth processes and two portals on one Postgres", needsPostgres, async (t) => {
  await using postgres = await startPostgres();
  await using stack = new AsyncDisposableStack();
  const siteWith = (variables = {}) => stack.use(new Site({ DATABASE_URL: postgres.url, ...variables }));
  const realms = Object.fromEntries(["East", "West"].map((name, at) => [
    name,
    siteWith({ MANGOSAUR_REALM__ID: String(at + 1), MANGOSAUR_REALM__NAME: name }),
  ]));
  const fronts = [siteWith(), siteWith()];
  const startWorlds = () => Promise.all(Object.values(realms).map((site) => site.serve(["--only", "world"])));
  const worlds = await startWorlds();
  const served = await Promise.all(fronts.map((site) => site.serve(["--only", "auth,portal"])));
  const visitors = fronts.map(({ ports }) =>
    new Visitor((request) => fetch(request), "", `http://${LOOPBACK}:${ports.portal}`)
  );

  async function enter(front, account, realm, character) {
    const auth = { host: LOOPBACK, port: fronts[front].ports.auth };
    const client = await enterOverTcp({
      auth,
      account,
      password: account,
      realm,
      character,
      allowGm: () => true,
    });
    stack.defer(() => client.close());
    return client;
  }
  const online = async (realm) =>
    (await realms[realm].admin("--realm", realm, "online-list")).map(({ name }) => name).sort();
  async function pay(client, copper) {
    const expected = client.view.self.money + copper;
    client.act("say", { text: `.modify money ${copper}` });
    await until("the player sees the money", () => client.view.self.money === expected);
  }
  let ann, annWest, bob;

  await t.step("an account from either portal plays on either realm, through either auth", async () => {
    await visitors[0].register("ann");
    await visitors[1].register("bob");
    for (const name of ["ann", "bob"]) await fronts[0].admin("account", "level", name, "gamemaster");
    ann = await enter(1, "ann", "East", "Ann");
    annWest = await enter(0, "ann", "West", "Ann");
    bob = await enter(0, "bob", "East", "Bob");
    assert.deepEqual([await online("East"), await online("West")], [["Ann", "Bob"], ["Ann"]]);
  });

  await t.step("an account is never in one realm twice", async () => {
    const attempts = await Promise.allSettled(
      [0, 1].map((front) => enter(front, "ann", "East", `Twin${"ab"[front]}`)),
    );
    const clients = [ann, ...attempts.flatMap(({ value }) => value ?? [])];
    await until("one is left", () => clients.filter(({ isOpen }) => isOpen).length <= 1);
    assert.ok((await online("East")).filter((name) => name !== "Bob").length <= 1);
    for (const client of clients) client.close();
    ann = await enter(0, "ann", "East", "Ann");
    assert.deepEqual([await online("East"), annWest.isOpen], [["Ann", "Bob"], true]);
  });

  await t.step("stopping one auth and portal drops no player, and no login on the portal", async () => {
    assert.equal((await served[0].task.stop()).code, 0);
    await pay(ann, 1);
    await pay(bob, 20);
    await pay(annWest, 300);
    visitors[1].cookie = visitors[0].cookie;
    assert.match((await visitors[1].get("/characters")).html, /Ann.*East.*Ann.*West/s);
  });

  await t.step("Postgres crashes and comes back, and what was played meanwhile is kept", async () => {
    await postgres.restart(async () => {
      await pay(ann, 4000);
      await pay(annWest, 50_000);
      await delay(LONGER_THAN_A_LEASE_MS);
    });
    await until("the portal is back", () => visitors[1].isLoggedIn());
    await pay(bob, 600_000);
    assert.deepEqual([ann, annWest, bob].map(({ isOpen }) => isOpen), [true, true, true]);

    for (const { task } of worlds) assert.equal((await task.stop()).code, 0);
    await startWorlds();
    const again = [
      await enter(1, "ann", "East", "Ann"),
      await enter(1, "ann", "West", "Ann"),
      await enter(1, "bob", "East", "Bob"),
    ];
    assert.deepEqual(again.map(({ view }) => view.self.money), [4001, 50_300, 600_020]);
  });
});
