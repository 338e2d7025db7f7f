/** Walks the table of routes, so a new route is tested as soon as it is in it. */
import assert from "node:assert/strict";
import { ROUTES } from "../../auth/portal/routes.ts";
import type { Visitor } from "../support/portal.ts";
import type { Stage } from "./stage.ts";

/** Written out, so that opening a route to strangers takes a change here too. */
const PUBLIC = ["/", "/online", "/connect", "/register", "/login", "/logout"];
const SECRET = "the owner's own words";
/** What would make each form succeed. */
const FIELDS = {
  name: "new",
  password: "pw",
  confirm: "pw",
  current: "owner",
  kind: "bug",
  deed: "reply",
  text: "hi",
};

export async function checkGuards(t: Deno.TestContext, stage: Stage) {
  const owner = await stage.member("owner"), other = await stage.member("other");
  const filed = await owner.post("/tickets/new", { kind: "help", text: SECRET });
  const id = filed.location!.match(/\d+/)![0];
  const routes = ROUTES.map(({ method, path }) => ({ method, path: path.replace(":id", id), pattern: path }));
  const posts = routes.filter(({ method }) => method === "POST");
  const staffRoutes = routes.filter(({ path }) => path.startsWith("/staff"));
  const open = (visitor: Visitor, { method, path }: typeof routes[number]) =>
    method === "GET" ? visitor.get(path) : visitor.post(path, FIELDS);
  const changingNothing = (name: string, work: () => Promise<void>) =>
    t.step(name, async () => {
      const before = await stage.contents();
      await work();
      assert.equal(await stage.contents(), before);
    });
  const master = await stage.member("master", 2), moderator = await stage.member("moderator", 1);

  await changingNothing("every route that is not public sends a stranger to log in", async () => {
    for (const route of routes.filter(({ path }) => !PUBLIC.includes(path))) {
      const forger = stage.visitor();
      forger.cookie = `mangosaur=${"ab".repeat(32)}`;
      const { status, location, html } = await open(forger, route);
      assert.deepEqual([status, location, html], [303, `/login?next=${encodeURIComponent(route.path)}`, ""]);
    }
  });

  await changingNothing(
    "every form is refused without its token, with another's, or from another site",
    async () => {
      const theirs = await other.token(), ours = await master.token();
      for (const { path } of posts) {
        for (const token of ["", theirs]) {
          assert.equal(
            (await master.post(path, { ...FIELDS, token })).status,
            403,
            path,
          );
        }
        assert.equal((await stage.visitor().post(path, { ...FIELDS, token: ours })).status, 403, path);
        for (
          const header of [["origin", "http://elsewhere.test"], ["origin", "null"], [
            "sec-fetch-site",
            "same-site",
          ]]
        ) {
          master.headers = Object.fromEntries([header]);
          assert.equal((await master.post(path, { ...FIELDS, token: ours })).status, 403, path);
        }
        master.headers = {};
      }
    },
  );

  await changingNothing("no route shows or changes another account's ticket", async () => {
    for (const route of routes.filter(({ method, pattern }) => method === "GET" || pattern.includes(":"))) {
      const { status, html } = await open(other, route);
      assert.ok(!html.includes("own words") && !html.includes("OWNER"), route.path);
      if (route.pattern.includes(":")) {
        assert.equal(status, staffRoutes.includes(route) ? 403 : 404, route.path);
      }
    }
    assert.match((await owner.get(`/tickets/${id}`)).html, /own words/);
  });

  await changingNothing("every staff route refuses a player and a moderator", async () => {
    for (const route of staffRoutes) {
      for (const visitor of [owner, moderator]) {
        assert.equal((await open(visitor, route)).status, 403, route.path);
      }
    }
  });

  await t.step("a game master is let in, until it is banned or its level is lowered", async () => {
    const { accounts } = stage.services, masterId = await stage.idOf("master");
    const statuses = () => Array.fromAsync(staffRoutes, async (route) => (await open(master, route)).status);
    assert.deepEqual(await statuses(), [200, 200, 303]);
    await accounts.banAccount(masterId, Infinity);
    assert.deepEqual(await statuses(), [403, 403, 403]);
    assert.match((await master.get("/tickets/new")).html, /banned from the game for good/);
    await accounts.banAccount(masterId, 0);
    await accounts.setLevel(masterId, 1);
    assert.deepEqual(await statuses(), [403, 403, 403]);
  });

  await t.step(
    "every page has the policy, is never cached, and holds no script or inline style",
    async () => {
      for (
        const path of [...routes.map((route) => route.path), "/nowhere", "/tickets/x", "/tickets/99999999999"]
      ) {
        const { status, headers, html } = await owner.get(path);
        assert.ok([200, 403, 404].includes(status), `${path}: ${status}`);
        assert.match(headers.get("content-security-policy")!, /^default-src 'none'.*frame-ancestors 'none'/);
        assert.equal(headers.get("cache-control"), "no-store");
        assert.doesNotMatch(html, /<script|<style| style=| on\w+=/);
      }
    },
  );
}
