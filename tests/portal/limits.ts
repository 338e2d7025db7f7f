import assert from "node:assert/strict";
import { LIMITS } from "../../auth/portal/limits.ts";
import type { Visitor } from "../support/portal.ts";
import type { Stage } from "./stage.ts";

const PROXY = "10.0.0.1";

export async function checkLimits(t: Deno.TestContext, stage: Stage) {
  await stage.member("hal");
  const logIn = (visitor: Visitor, password: string) => visitor.post("/login", { name: "hal", password });

  await t.step(
    "of a burst of guesses at many portals ten are tried, and the owner elsewhere is not shut out",
    async () => {
      const guesser = () => stage.visitor({}, "203.0.113.1");
      const tries = await Promise.all(Array.from({ length: 12 }, () => logIn(guesser(), "guess")));
      assert.equal(tries.filter(({ status }) => status === 422).length, 10);
      const { status, headers, html } = await logIn(guesser(), "hal");
      assert.deepEqual([status, headers.get("retry-after")], [429, "300"]);
      assert.match(html, /Try again in 5 minutes/);
      assert.equal((await logIn(stage.visitor(), "hal")).status, 303);
      await stage.clock.advance(300_000);
      assert.equal((await logIn(guesser(), "hal")).status, 303);
    },
  );

  let accounts = 0;
  const register = async (address: string, forwardedFor?: string) => {
    const visitor = stage.visitor({ registrationsPerHour: 1, trustedProxies: ["10.0.0.0/8"] }, address);
    if (forwardedFor) visitor.headers = { "x-forwarded-for": forwardedFor };
    return (await visitor.post("/register", { name: `n${++accounts}`, password: "pw", confirm: "pw" }))
      .status;
  };

  await t.step("an address is counted as a trusted proxy gives it, and an IPv6 one by its /64", async () => {
    for (
      const [peer, forwardedFor, status] of [
        ["203.0.113.2", undefined, 303],
        ["203.0.113.2", "203.0.113.3", 429],
        [PROXY, "203.0.113.3", 303],
        [PROXY, "203.0.113.4, 203.0.113.3:5000, 10.0.0.2", 429],
        ["2001:db8:0:1::1", undefined, 303],
        [PROXY, "[2001:DB8::1:a:b:c:d]:5000", 429],
        ["2001:db8:0:2::1", undefined, 303],
      ] as const
    ) assert.equal(await register(peer, forwardedFor), status, `${peer} ${forwardedFor}`);
  });

  await t.step(
    "behind a trusted proxy with TLS the cookie is secure, and forms from its host pass",
    async () => {
      const headers = {
        "x-forwarded-proto": "https",
        "x-forwarded-host": "wow.example.org",
        origin: "https://wow.example.org",
      };
      const proxied = Object.assign(stage.visitor({ trustedProxies: [PROXY] }, PROXY), { headers });
      const answer = await logIn(proxied, "hal");
      assert.match(answer.headers.get("set-cookie")!, /^__Host-mangosaur=.*; Secure/);
      assert.ok(answer.headers.has("strict-transport-security") && await proxied.isLoggedIn());
      assert.equal((await logIn(Object.assign(stage.visitor(), { headers }), "hal")).status, 403);
    },
  );

  await t.step("an address that asks for too many pages waits for the minute to end", async () => {
    const visitor = stage.visitor();
    await visitor.get("/");
    await stage.sql`update realm.portal_tallies set count = ${LIMITS.pages.times - 1}`;
    assert.deepEqual([(await visitor.get("/")).status, (await visitor.get("/")).status], [200, 429]);
    await stage.clock.advance(3_600_000);
    assert.equal((await visitor.get("/")).status, 200);
  });

  await t.step("what is too long is refused, and odd queries do no harm", async () => {
    const visitor = await stage.member("ida", 2);
    assert.equal((await visitor.post("/tickets/new", { text: "x".repeat(200_000) })).status, 413);
    assert.equal((await visitor.get(`/online?q=${"x".repeat(3000)}`)).status, 414);
    for (
      const query of [
        "q=%00%ff'%25",
        "page=-1",
        "page=1e99",
        "state=__proto__&kind=constructor",
        "done=toString",
        "%",
      ]
    ) {
      for (const path of ["/staff", "/online"]) {
        assert.equal((await visitor.get(`${path}?${query}`)).status, 200, query);
      }
    }
  });
}
