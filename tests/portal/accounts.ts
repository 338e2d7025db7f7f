import assert from "node:assert/strict";
import type { Stage } from "./stage.ts";

const DAY_MS = 86_400_000;

export async function checkAccounts(t: Deno.TestContext, stage: Stage) {
  const { accounts, admission, audit } = stage.services;
  const logIn = async (name: string, password: string, more = {}) => {
    const visitor = stage.visitor();
    return { visitor, ...await visitor.post("/login", { name, password, ...more }) };
  };

  await t.step("registration names what is wrong, keeps the name, and never repeats a password", async () => {
    const visitor = await stage.visitor().register("ann ", "Secret 1");
    for (
      const [name, password, confirm, fault] of [
        ["Ann", "hunter2", "hunter2", /exists already/],
        ["", "hunter2", "hunter2", /name is empty/],
        ["a".repeat(17), "hunter2", "hunter2", /name is too long/],
        ['"><b>\0', "hunter2", "hunter2", /cannot send/],
        ["bob", "hunter2ü", "hunter2ü", /password holds a character/],
        ["bob", "hunter2", "hunter3", /passwords differ/],
      ] as const
    ) {
      const { status, html } = await visitor.post("/register", { name, password, confirm });
      assert.equal(status, 422);
      assert.match(html, fault);
      assert.doesNotMatch(html, /hunter|<b>/);
    }
    assert.equal((await accounts.lookUp("bob", "")).account, undefined);
  });

  await t.step(
    "a login ignores letter case, tells nothing of names, and leads only within the site",
    async () => {
      assert.equal((await logIn("aNN", "SECRET 1", { next: "/tickets/7" })).location, "/tickets/7");
      for (const next of ["//elsewhere.test", "/\\elsewhere.test", "http://elsewhere.test/x", "/a\r\nb"]) {
        assert.equal((await logIn("ann", "secret 1", { next })).location, "/characters");
      }
      for (const [name, password] of [["ann", "wrong"], ["nobody", "nothing"], ["\0", ""]]) {
        const { status, html, visitor } = await logIn(name, password);
        assert.deepEqual([status, await visitor.isLoggedIn()], [422, false]);
        assert.match(html, /do not match an account/);
      }
    },
  );

  await t.step(
    "a login gets a new cookie, which holds on any portal until it logs out or is two weeks old",
    async () => {
      const visitor = stage.visitor(), elsewhere = stage.visitor();
      await visitor.get("/login");
      elsewhere.cookie = visitor.cookie;
      const { headers } = await visitor.post("/login", { name: "ann", password: "secret 1" });
      assert.match(
        headers.get("set-cookie")!,
        /^mangosaur=\w{64}; Max-Age=1209600; Path=\/; HttpOnly; SameSite=Lax$/,
      );
      assert.equal(await elsewhere.isLoggedIn(), false);
      elsewhere.cookie = visitor.cookie;
      assert.equal(await elsewhere.isLoggedIn(), true);
      await visitor.post("/logout");
      assert.equal(await elsewhere.isLoggedIn(), false);
      const lasting = (await logIn("ann", "secret 1")).visitor;
      await stage.clock.advance(14 * DAY_MS - 1);
      assert.equal(await lasting.isLoggedIn(), true);
      await stage.clock.advance(1);
      assert.equal(await lasting.isLoggedIn(), false);
    },
  );

  await t.step("a new password needs the old one, ends all other logins, and is audited", async () => {
    const here = (await logIn("ann", "secret 1")).visitor, there = (await logIn("ann", "secret 1")).visitor;
    const change = (current: string) => here.post("/password", { current, password: "new", confirm: "new" });
    assert.match((await change("guess")).html, /not your current password/);
    assert.equal(await there.isLoggedIn(), true);
    assert.equal((await change("secret 1")).status, 303);
    assert.deepEqual([await here.isLoggedIn(), await there.isLoggedIn()], [true, false]);
    assert.deepEqual([(await logIn("ann", "secret 1")).status, (await logIn("ann", "new")).status], [
      422,
      303,
    ]);
    const entries = await audit.search({ actor: "ann", limit: 5 });
    assert.deepEqual(entries.map(({ via, action, ok }) => `${via} ${action} ${ok}`), [
      "portal accounts password true",
      "portal accounts create true",
    ]);
    await accounts.delete(await stage.idOf("ann"));
    await stage.visitor().register("ann");
    assert.equal(await here.isLoggedIn(), false);
  });

  const register = async (
    name: string,
    invitation = "",
    visitor = stage.visitor({ registration: "invitation" }),
  ) => (await visitor.post("/register", { name, password: "pw", confirm: "pw", invitation })).status;

  await t.step("an invitation makes as many accounts as it has uses, even in a race", async () => {
    const { code } = await admission.invite("friends", 2, DAY_MS);
    assert.match(
      (await stage.visitor({ registration: "invitation" }).get(`/register?invitation=${code}`)).html,
      RegExp(code),
    );
    assert.deepEqual([await register("cat"), await register("cat", "AAAA"), await register("ann", code)], [
      422,
      422,
      422,
    ]);
    const typed = ` ${code.toLowerCase().replaceAll("-", " ")}\u00A0`;
    const statuses = await Promise.all(["cat", "dan", "eve", "fay"].map((name) => register(name, typed)));
    assert.deepEqual(statuses.sort(), [303, 303, 422, 422]);
    const [{ state, usedBy }] = await admission.invitations(1);
    assert.deepEqual([state, usedBy.length, usedBy.includes("ANN")], ["used", 2, false]);
  });

  await t.step("an invitation can run out, or be revoked", async () => {
    const [late, revoked] = [await admission.invite("", 1, 1000), await admission.invite("", 1, DAY_MS)];
    await admission.revoke(revoked.code);
    await stage.clock.advance(1000);
    assert.deepEqual([await register("gus", late.code), await register("gus", revoked.code)], [422, 422]);
  });

  await t.step(
    "nobody registers where it is closed, by a setting or the admin, or from a banned address",
    async () => {
      assert.equal(await register("gus", "", stage.visitor({ registration: "closed" })), 403);
      await admission.choose("closed");
      assert.equal(await register("gus", "", stage.visitor()), 403);
      assert.doesNotMatch((await stage.visitor().get("/register")).html, /<form/);
      await admission.choose(undefined);
      await accounts.banAddress("198.51.100.9", Infinity);
      assert.equal(await register("gus", "", stage.visitor({}, "::ffff:198.51.100.9")), 403);
      assert.equal(await register("gus", "", stage.visitor()), 303);
    },
  );

  await t.step("the line for realmlist.wtf follows the settings", async () => {
    const lineOf = async (settings: object) =>
      (await stage.visitor(settings).get("/connect")).html.match(/set realmlist (.*?)</)![1];
    assert.deepEqual(
      [await lineOf({}), await lineOf({ authPort: 3725 }), await lineOf({ realmlist: "logon.example.org" })],
      ["portal.test", "portal.test:3725", "logon.example.org"],
    );
  });
}
