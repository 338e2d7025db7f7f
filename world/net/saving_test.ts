import assert from "node:assert/strict";
import { START } from "../../data/starter/places.ts";
import { startRealm } from "../../tests/support/realm.ts";
import { CMSG_PLAYER_LOGIN, SMSG_CHARACTER_LOGIN_FAILED } from "../protocol/messages/characters.ts";
import { CMSG_QUERY_TIME, SMSG_QUERY_TIME_RESPONSE } from "../protocol/messages/entering.ts";
import { CMSG_LOGOUT_REQUEST, SMSG_LOGOUT_COMPLETE } from "../protocol/messages/session.ts";
import { CMSG_GROUP_ACCEPT } from "../protocol/messages/unserved.ts";

const savedX = async (realm, client) =>
  JSON.parse((await realm.store.load(1, Number(client.guid))).parts.place.json).x;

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
  realm.world.handle(CMSG_GROUP_ACCEPT, "any", () => {
    throw new Error("A fault of ours");
  });
  client.report("STOP", { ...START, x: START.x + 1 });
  client.send(CMSG_GROUP_ACCEPT, {});
  await other.ask(CMSG_QUERY_TIME, {}, SMSG_QUERY_TIME_RESPONSE);
  await other.settle();
  assert.equal(realm.faults.pop().message, "A fault of ours");
  assert.deepEqual([client.isClosed, other.isClosed, await savedX(realm, client)], [
    true,
    false,
    START.x + 1,
  ]);
});
