import assert from "node:assert/strict";
import { Fleet } from "../../bridge/bots/fleet.ts";
import { IN_PROCESS_URL, socketTo } from "../../bridge/server/in_process.ts";
import { startRealm } from "../../tests/support/realm.ts";
import { LOOPBACK } from "../addresses.ts";
import { freePort } from "../realm/ports.ts";
import { reportBrains } from "./brain_reports.ts";
import { inspectedBridge } from "./realm_inspector.ts";

Deno.test("a realm's inspector shows a bot's view, path, chat and brain", async () => {
  await using realm = await startRealm();
  const { network, clock, clientData, auth } = realm, secret = "the-operator-secret-of-a-test-realm";
  const access = { address: { host: LOOPBACK, port: freePort(LOOPBACK) }, secret };
  const audited = [], audit = { write: (_, { kind }) => audited.push(kind), flush: () => {} };
  const bridge = inspectedBridge(access, { network, clock, clientData, auth, audit, operatorSecret: secret });
  const fleet = new Fleet({
    url: IN_PROCESS_URL,
    operatorSecret: secret,
    recruits: [{ ...await realm.addAccount(), names: ["Tess"], race: "human", class: "warrior", gender: 0 }],
    onError: (_, error) => assert.fail(error),
    clock,
    fetch: bridge.fetch,
    openSocket: socketTo(bridge),
  });
  const frame = async () => {
    const headers = { authorization: `Bearer ${secret}` };
    return await (await fetch(`http://${LOOPBACK}:${access.address.port}/api/frame`, { headers })).json();
  };
  try {
    await clock.until(() => fleet.members[0]?.bot.record.kills > 0, 120_000);
    const [{ sdk, bot }] = fleet.members, { what, why } = bot.decisions.goal;
    await reportBrains(fleet, access);
    await clock.run(sdk.say("Good morning"));
    await clock.advance(1000);

    const { t, characters: [tess], chosen } = await frame();
    assert.deepEqual([tess.name, tess.race, tess.class, tess.level], ["Tess", "human", "warrior", 1]);
    assert.deepEqual([tess.decisions.goal.what, tess.decisions.goal.why], [what, why]);
    assert.ok(tess.decisions.goal.since > 0 && tess.decisions.goal.since <= t);
    assert.ok(chosen.path.length > 1 && chosen.inView.some(({ name }) => name === "Bristly Shoat"));
    const texts = chosen.events.map(({ text }) => text);
    assert.ok(
      texts.includes("[say] Tess: Good morning") && texts.includes("Killed Bristly Shoat"),
      `${texts}`,
    );
    assert.ok(texts.some((text) => text.startsWith("move_to ")) && audited.includes("action"));

    await clock.advance(12_000);
    assert.deepEqual(
      (await frame()).characters[0].decisions,
      {},
      "a brain that no longer reports is not shown",
    );
  } finally {
    await clock.run(fleet[Symbol.asyncDispose]().then(() => bridge.close()));
  }
});
