import assert from "node:assert/strict";
import { START } from "../../data/starter/places.ts";
import { grantMoney, purseOf } from "../../tests/support/belongings.ts";
import { startRealm } from "../../tests/support/realm.ts";
import { fromClient } from "../protocol/message.ts";
import { CMSG_PLAYER_LOGIN, SMSG_CHARACTER_LOGIN_FAILED } from "../protocol/messages/characters.ts";
import { CMSG_QUERY_TIME, SMSG_QUERY_TIME_RESPONSE } from "../protocol/messages/entering.ts";
import { CMSG_LOGOUT_REQUEST, SMSG_LOGOUT_COMPLETE } from "../protocol/messages/session.ts";
import { exchange, transfer } from "../rules/inventory/transfer.ts";

const savedX = async (realm, client) =>
  JSON.parse((await realm.store.load(1, Number(client.guid))).parts.place.json).x;

const UNUSED_MESSAGE = fromClient("CMSG_BOOTME", {});

Deno.test("progress is in the store within five seconds, and only what changed is written", async () => {
  await using realm = await startRealm();
  const client = await realm.player(), written = [], save = realm.store.save.bind(realm.store);
  await realm.clock.advance(5000);
  realm.store.save = (
    batch,
  ) => (written.push(...batch.characters.map(({ parts }) => Object.keys(parts))), save(batch));
  await realm.clock.advance(10_000);
  assert.deepEqual(written, []);
  for (let step = 1; step <= 8; step++) {
    client.report("STOP", { ...START, x: START.x + step });
    await realm.clock.advance(4150);
    assert.equal(await savedX(realm, client), START.x + step);
  }
  assert.deepEqual(new Set(written.flat()), new Set(["place"]));
});

Deno.test("while the store is away, a logout is not confirmed and a login waits", async () => {
  await using realm = await startRealm({ settings: { logoutSeconds: 0 } });
  const client = await realm.player(), save = realm.store.save;
  realm.store.save = () => Promise.reject(new Error("The database is away"));
  await client.runTo({ ...START, x: START.x + 7 });
  client.send(CMSG_LOGOUT_REQUEST, {});
  await realm.clock.advance(20_000);
  assert.deepEqual(client.takeAll(SMSG_LOGOUT_COMPLETE), []);

  const backAt = realm.clock.now() + 5000;
  realm.clock.after(5000, () => realm.store.save = save);
  const again = await realm.lobby(client.account);
  assert.ok(realm.clock.now() >= backAt);
  await again.enter(client.guid);
  assert.equal(again.me.position.x, START.x + 7);
});

Deno.test("stopping the world saves everything", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  client.report("STOP", { ...START, x: START.x + 2 });
  await realm.clock.advance(0);
  await realm.stopWorld();
  assert.equal(await savedX(realm, client), START.x + 2);
  assert.ok(client.isClosed);
});

Deno.test("a character saved by a newer server is refused, and left as it is", async () => {
  await using realm = await startRealm();
  const client = await realm.player(), id = Number(client.guid);
  await client.logOut();
  await realm.store.save({
    characters: [{ id, parts: { vitals: { version: 99, json: "{}" } } }],
    counters: {},
  });
  const before = await realm.store.load(1, id);
  assert.equal(
    (await client.ask(CMSG_PLAYER_LOGIN, { guid: client.guid }, SMSG_CHARACTER_LOGIN_FAILED)).result,
    8,
  );
  await realm.clock.advance(10_000);
  assert.match(realm.faults.pop().message, /vitals was saved in version 99/);
  assert.deepEqual(await realm.store.load(1, id), before);
});

Deno.test("a handler that throws costs its player's connection, and the player is saved", async () => {
  await using realm = await startRealm();
  const [client, other] = [await realm.player(), await realm.player()];
  realm.world.handle(UNUSED_MESSAGE, "any", () => {
    throw new Error("A fault of ours");
  });
  client.report("STOP", { ...START, x: START.x + 1 });
  client.send(UNUSED_MESSAGE, {});
  await other.ask(CMSG_QUERY_TIME, {}, SMSG_QUERY_TIME_RESPONSE);
  await other.settle();
  assert.equal(realm.faults.pop().message, "A fault of ours");
  assert.deepEqual([client.isClosed, other.isClosed, await savedX(realm, client)], [
    true,
    false,
    START.x + 1,
  ]);
});

const NOTES = { name: "note", version: 2, upgrade: (text) => ({ text }) };

Deno.test("records outlast a restart, and go into one commit with the goods that left a player", async () => {
  await using realm = await startRealm();
  const client = await realm.player(), batches = [], save = realm.store.save.bind(realm.store);
  await grantMoney(realm, client, 100);
  await realm.clock.advance(5000);
  realm.store.save = (batch) => (batches.push(batch), save(batch));
  transfer(realm.world, realm.playerOf(client), (plan) => plan.pay(30));
  realm.world.records.of(NOTES).set(1, { text: "30 copper" });
  await realm.clock.advance(1100);
  assert.deepEqual(
    batches.map((
      { characters, records },
    ) => [JSON.parse(characters[0].parts.inventory.json).money, records.length]),
    [[70, 1]],
  );

  await realm.stopWorld();
  await save({ characters: [], counters: {}, records: [{ kind: "note", id: 2, version: 1, json: '"old"' }] });
  await realm.startWorld();
  assert.deepEqual([...realm.world.records.of(NOTES).values()], [{ text: "30 copper" }, { text: "old" }]);
  assert.equal(realm.world.roster.named(client.name.toUpperCase()).id, Number(client.guid));
});

Deno.test("neither side of an exchange hears of it until it is committed, and others play on", async () => {
  await using realm = await startRealm();
  const [one, other, third] = [await realm.player(), await realm.player(), await realm.player()],
    save = realm.store.save;
  await grantMoney(realm, one, 100);
  realm.store.save = () => Promise.reject(new Error("The database is away"));
  exchange(
    realm.world,
    realm.playerOf(one),
    realm.playerOf(other),
    (giver, taker) => giver.pay(30) || taker.earn(30),
  );
  await third.ask(CMSG_QUERY_TIME, {}, SMSG_QUERY_TIME_RESPONSE);
  await realm.clock.advance(3000);
  assert.deepEqual([purseOf(one), purseOf(other), realm.world.saving.isWorking], [100, 0, false]);
  realm.store.save = save;
  await realm.clock.advance(1200);
  assert.deepEqual([purseOf(one), purseOf(other), realm.world.saving.isWorking], [70, 30, true]);
});
