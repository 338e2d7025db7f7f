import assert from "node:assert/strict";
import { Desk } from "../../auth/tickets/desk.ts";
import { MemoryTickets } from "../../auth/tickets/memory.ts";
import type { Stage } from "./stage.ts";

export async function checkTickets(t: Deno.TestContext, stage: Stage) {
  const player = await stage.member("jon"), staff = await stage.member("kim", 2);

  await t.step(
    "a ticket goes to the staff and back, as plain text, without their notes or names",
    async () => {
      const text = "<script>alert(1)</script>\r\nsecond\0 line";
      const id = (await player.post("/tickets/new", { kind: "bug", text })).location!.match(/\d+/)![0];
      assert.match((await staff.get("/staff?kind=bug&q=ALERT")).html, /&lt;script&gt;alert.*unread/);
      assert.match((await staff.get(`/staff/${id}`)).html, /&lt;\/script&gt;\nsecond line/);
      for (
        const [deed, text] of [["note", "A known troll"], ["escalated", "Not mine"], ["resolved", "Mended"]]
      ) {
        assert.equal((await staff.post(`/staff/${id}`, { deed, text })).status, 303);
      }
      const { html } = await player.get(`/tickets/${id}`);
      assert.match(html, /A game master.*resolved it.*Mended/s);
      assert.doesNotMatch(html, /troll|Not mine|KIM/);
      assert.match((await staff.get(`/staff/${id}`)).html, /KIM.*A known troll/s);
      assert.match(
        (await player.post(`/tickets/${id}`, { text: "Too late" })).html,
        /Too late<\/textarea>.*is closed/s,
      );
      assert.doesNotMatch((await staff.get("/staff")).html, /alert\(1\)/);
      assert.match((await staff.get("/staff?state=closed")).html, /alert\(1\)/);
    },
  );

  await t.step("a message that is too long comes back whole, with its length", async () => {
    const { status, html } = await player.post("/tickets/new", { kind: "help", text: "é".repeat(2001) });
    assert.equal(status, 422);
    assert.match(html, /é{2001}<\/textarea>.*this one has 2001/s);
  });

  const accountId = await stage.idOf("jon");
  for (
    const [name, desk] of [["the database", stage.services.desk], [
      "memory",
      new Desk(new MemoryTickets(), stage.clock),
    ]] as const
  ) {
    await stage.clock.advance(3_600_000);
    const file = (kind: "help" | "bug", realmId = 1) =>
      desk.file({
        kind,
        accountId,
        character: { realmId, id: 7, name: "Jon" },
        category: 1,
        text: "Stuck",
        context: { version: 1, facts: [] },
      });

    await t.step(`in ${name}, a character has one request open, and is told of an answer once`, async () => {
      const first = (await file("help"))!;
      assert.deepEqual([await file("help"), await file("help", 2) === undefined], [undefined, false]);
      await desk.store.markTold((await desk.store.newsFor([accountId], 10)).map(({ id }) => id));
      await desk.actAsStaff(first, "KIM", "note", "Hm");
      await desk.actAsStaff(first, "KIM", "discarded", "No");
      await assert.rejects(desk.actAsStaff(first, "KIM", "resolved"), /is closed/);
      await file("help");
      await assert.rejects(desk.actAsStaff(first, "KIM", "reopened"), /has another open/);
      const news = await desk.store.newsFor([accountId], 10);
      assert.deepEqual(news.map(({ ticketId, deed, text }) => [ticketId, deed, text]), [[
        first,
        "discarded",
        "No",
      ]]);
      assert.deepEqual(await desk.store.newsFor([accountId + 1], 10), []);
      await desk.store.markTold([news[0].id]);
      assert.deepEqual(await desk.store.newsFor([accountId], 10), []);
      assert.equal(
        (await desk.store.list({ accountId, realmId: 2, isOpen: true, isSeen: false, limit: 9 })).length,
        1,
      );
    });

    await t.step(`in ${name}, an account files twenty an hour`, async () => {
      for (let count = 3; count < 20; count++) await file("bug");
      await assert.rejects(file("bug"), /20 tickets and reports an hour/);
      await stage.clock.advance(3_600_000);
      assert.ok(await file("bug"));
    });
  }
}
