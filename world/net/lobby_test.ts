import assert from "node:assert/strict";
import { ITEMS } from "../../data/starter/ids.ts";
import { START } from "../../data/starter/places.ts";
import { distance } from "../../lib/geometry.ts";
import { startRealm } from "../../tests/support/realm.ts";
import { ClassId } from "../protocol/codes/units.ts";
import { encodePacket } from "../protocol/message.ts";
import {
  CMSG_CHAR_CREATE,
  CMSG_CHAR_DELETE,
  CMSG_CHAR_ENUM,
  CMSG_PLAYER_LOGIN,
  SMSG_CHAR_CREATE,
  SMSG_CHAR_DELETE,
  SMSG_CHAR_ENUM,
  SMSG_CHARACTER_LOGIN_FAILED,
} from "../protocol/messages/characters.ts";
import {
  CMSG_QUERY_TIME,
  SMSG_LOGIN_VERIFY_WORLD,
  SMSG_QUERY_TIME_RESPONSE,
} from "../protocol/messages/entering.ts";
import { MOVE_REPORTS } from "../protocol/messages/movement.ts";
import { CMSG_NAME_QUERY, SMSG_NAME_QUERY_RESPONSE } from "../protocol/messages/queries.ts";
import { CMSG_PING, SMSG_PONG } from "../protocol/messages/session.ts";
import { CMSG_PLAYER_LOGOUT } from "../protocol/messages/unserved.ts";

const LOOKS = { skin: 0, face: 0, hairStyle: 0, hairColour: 0, facialHair: 0 };
const create = async (client, name, more = {}) =>
  (await client.ask(
    CMSG_CHAR_CREATE,
    { name, race: 1, class: 1, gender: 0, appearance: LOOKS, ...more },
    SMSG_CHAR_CREATE,
  )).result;
const list = async (client) => (await client.ask(CMSG_CHAR_ENUM, {}, SMSG_CHAR_ENUM)).characters;

Deno.test("the handshake refuses a wrong key, build, account or ban with its own code", async () => {
  await using realm = await startRealm();
  const { account } = await realm.addAccount(), key = await realm.logOn(account);
  const attempt = async (name, ...args) => {
    const client = await realm.dial(name), result = await client.handshake(...args);
    await client.settle();
    return [result, client.isClosed];
  };
  assert.deepEqual(await attempt(account, new Uint8Array(40)), [13, true]);
  assert.deepEqual(await attempt(account, key, 4000), [20, true]);
  assert.deepEqual(await attempt("NOBODY", key), [21, true]);
  for (const build of [5875, 6005, 6141]) assert.deepEqual(await attempt(account, key, build), [12, false]);
  await realm.accounts.banAccount(1, Infinity);
  assert.deepEqual(await attempt(account, key), [28, true]);
});

Deno.test("names are checked, stored with one capital, and unique in any case", async () => {
  await using realm = await startRealm();
  const client = await realm.lobby();
  const results = {
    "": 69,
    "A": 70,
    "Abcdefghijklm": 71,
    "Bob7": 72,
    "Bo b": 72,
    "Bo|b": 72,
    "Bоb": 73,
    "éOWYN": 46,
    "Éowyn": 49,
    "ярослав": 46,
  };
  for (const [name, result] of Object.entries(results)) {
    assert.equal(await create(client, name), result, name);
  }
  assert.deepEqual((await list(client)).map(({ name }) => name), ["Éowyn", "Ярослав"]);
});

Deno.test("a character needs a start and a gender, and an account holds ten", async () => {
  await using realm = await startRealm();
  const client = await realm.lobby();
  for (const wrong of [{ class: 11 }, { race: 200 }, { gender: 2 }]) {
    assert.equal(await create(client, "Odd", wrong), 48);
  }
  for (const letter of "abcdefghij") assert.equal(await create(client, `Many${letter}`), 46);
  assert.equal(await create(client, "Eleventh"), 52);
  const [first] = await list(client);
  assert.deepEqual([first.level, first.zone, first.isFirstLogin], [1, 0, true]);
  assert.equal(first.gear[15].displayId, realm.content.items.get(ITEMS.sword).displayId);
});

Deno.test("nobody can enter or delete another account's character", async () => {
  await using realm = await startRealm();
  const owner = await realm.player(), other = await realm.lobby();
  for (const guid of [owner.guid, 0n, 2n ** 64n - 1n]) {
    assert.equal((await other.ask(CMSG_PLAYER_LOGIN, { guid }, SMSG_CHARACTER_LOGIN_FAILED)).result, 5);
    assert.equal((await other.ask(CMSG_CHAR_DELETE, { guid }, SMSG_CHAR_DELETE)).result, 58);
  }
});

Deno.test("the same request twice at once is carried out once", async () => {
  await using realm = await startRealm();
  const client = await realm.lobby();
  for (let i = 0; i < 2; i++) {
    client.send(CMSG_CHAR_CREATE, { name: "Twin", race: 1, class: 1, gender: 0, appearance: LOOKS });
  }
  const [{ guid }, ...others] = await list(client);
  assert.deepEqual([others, client.takeAll(SMSG_CHAR_CREATE)], [[], [{ result: 46 }, { result: 49 }]]);
  client.send(CMSG_PLAYER_LOGIN, { guid });
  await client.enter(guid);
  client.send(CMSG_CHAR_DELETE, { guid });
  await client.settle();
  assert.equal(client.takeAll(SMSG_LOGIN_VERIFY_WORLD).length, 1);
  assert.ok(
    realm.world.roster.get(Number(guid)) && await realm.store.load(1, Number(guid)),
    "a character in the world was deleted",
  );
});

Deno.test("a newer login saves and closes the older", async () => {
  await using realm = await startRealm();
  const older = await realm.player(), goal = { ...START, x: START.x + 3 };
  await older.runTo(goal);
  const newer = await realm.lobby(older.account);
  assert.ok(older.isClosed);
  await newer.enter(older.guid);
  assert.ok(distance(newer.me.position, goal) < 0.01);
});

Deno.test("the name of a character that has left can still be asked", async () => {
  await using realm = await startRealm();
  const gone = await realm.player({ name: "Wanderer", class: ClassId.MAGE }), asker = await realm.player();
  await gone.logOut();
  const { name, class: classId } = await asker.ask(
    CMSG_NAME_QUERY,
    { guid: gone.guid },
    SMSG_NAME_QUERY_RESPONSE,
  );
  assert.deepEqual([name, classId], ["Wanderer", 8]);
});

Deno.test("a bad packet costs its own connection, and nothing else", async (t) => {
  await using realm = await startRealm();
  const bystander = await realm.player();
  const heartbeat = (x) =>
    encodePacket(MOVE_REPORTS.HEARTBEAT, { info: { flags: 0, time: 0, pose: { ...START, x }, fallTime: 0 } });
  const packets = {
    "a size under the opcode's": [0, 3, 0x37, 0, 0, 0],
    "a size over the limit": [0x28, 0x01, 0x37, 0, 0, 0],
    "an opcode that 1.12.1 lacks": [0, 4, 0x3c, 0x03, 0, 0],
    "an opcode with high bytes": [0, 4, 0xdc, 0x01, 0, 1],
    "a short ping": [0, 5, 0xdc, 0x01, 0, 0, 1],
    "a short attack": [0, 5, 0x41, 0x01, 0, 0, 1],
    "chat with no terminator": [0, 13, 0x95, 0, 0, 0, 0, 0, 0, 0, 7, 0, 0, 0, 65],
    "a second handshake": [0, 4, 0xed, 0x01, 0, 0],
    "a position that is not a number": heartbeat(NaN),
    "a position off every map": heartbeat(1e9),
  };
  for (const [name, bytes] of Object.entries(packets)) {
    await t.step(name, async () => {
      const client = await realm.player();
      client.sendBytes(Uint8Array.from(bytes));
      await client.settle();
      assert.ok(client.isClosed);
      assert.ok(!bystander.objects.has(client.guid) && !bystander.isClosed);
      const [saved] = await list(await realm.lobby(client.account));
      assert.equal(saved.position.x, START.x);
    });
  }
});

Deno.test("anything but a handshake, or silence, ends a new connection", async () => {
  await using realm = await startRealm();
  const eager = await realm.dial("ANYONE"), silent = await realm.dial("ANYONE");
  eager.send(CMSG_CHAR_ENUM, {});
  await eager.settle();
  assert.deepEqual([eager.isClosed, silent.isClosed], [true, false]);
  await realm.clock.advance(36_000);
  assert.ok(silent.isClosed);
});

Deno.test("a legal message with no handler is counted and ignored", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  client.send(CMSG_PLAYER_LOGOUT, {});
  await client.logOut();
  client.send(CMSG_PLAYER_LOGOUT, {});
  assert.equal((await client.ask(CMSG_PING, { sequence: 9, latencyMs: 0 }, SMSG_PONG)).sequence, 9);
  assert.equal(realm.world.unsupported.get("CMSG_PLAYER_LOGOUT"), 2);
});

Deno.test("a burst is answered in full, but a flood or a client that never reads is dropped", async () => {
  await using realm = await startRealm();
  const [honest, flooder] = [await realm.player(), await realm.player()];
  for (let i = 0; i < 1000; i++) honest.send(CMSG_QUERY_TIME, {});
  for (let i = 0; i < 4000; i++) flooder.send(CMSG_QUERY_TIME, {});
  await realm.clock.advance(1100);
  assert.equal(honest.takeAll(SMSG_QUERY_TIME_RESPONSE).length, 1000);
  assert.deepEqual([honest.isClosed, flooder.isClosed], [false, true]);

  honest.link.other.backlog = 5 << 20;
  honest.send(CMSG_QUERY_TIME, {});
  await honest.settle();
  assert.ok(honest.isClosed);
});
