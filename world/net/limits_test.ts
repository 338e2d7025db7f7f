/** What one client can cost the others. The figures are those of docs/security.md. */
import assert from "node:assert/strict";
import { startRealm } from "../../tests/support/realm.ts";
import { encodePacket } from "../protocol/message.ts";
import * as m from "../protocol/messages/mod.ts";
import { Opcode } from "../protocol/opcodes.ts";

const TICK_MS = 50;
const WORLD = { host: "127.0.0.1", port: 8085 };
/** One request for its first page is answered with all 100, which is some 50 kB. */
const BOOK = new Map(
  Array.from({ length: 100 }, (_, i) => [i + 1, { text: "x".repeat(500), next: i === 99 ? 0 : i + 2 }]),
);

const startLibrary = () => startRealm({ content: () => ({ pages: BOOK }) });
const booksFor = (client) => client.takeAll(m.SMSG_PAGE_TEXT_QUERY_RESPONSE).length / 100;
function askForBooks(client, count) {
  for (let i = 0; i < count; i++) client.send(m.CMSG_PAGE_TEXT_QUERY, { page: 1 });
}

Deno.test("costly requests are spread over ticks, and answered in full and in order", async () => {
  await using realm = await startLibrary();
  const reader = await realm.player();
  askForBooks(reader, 20);
  reader.send(m.CMSG_QUERY_TIME, {});
  await realm.clock.advance(TICK_MS);
  const atOnce = booksFor(reader);
  assert.ok(atOnce >= 2 && atOnce <= 4, `${atOnce} books in one tick`);
  await reader.expect(m.SMSG_QUERY_TIME_RESPONSE);
  assert.equal(atOnce + booksFor(reader), 20);
});

Deno.test("many who ask too much share one advance, and a modest player is served in the same tick", async () => {
  await using realm = await startLibrary();
  const flooders = [];
  for (let i = 0; i < 8; i++) flooders.push(await realm.player());
  const modest = await realm.player();
  for (const flooder of flooders) askForBooks(flooder, 50);
  for (let i = 0; i < 50; i++) modest.send(m.CMSG_QUERY_TIME, {});
  await realm.clock.advance(TICK_MS);
  assert.equal(modest.takeAll(m.SMSG_QUERY_TIME_RESPONSE).length, 50);
  assert.deepEqual(flooders.map(booksFor), [3, 1, 1, 1, 1, 1, 1, 1]);
});

Deno.test("a player whose requests have waited for 30 s on end is disconnected", async () => {
  await using realm = await startLibrary();
  const flooder = await realm.player();
  askForBooks(flooder, 1000);
  await realm.clock.advance(29_000);
  assert.ok(!flooder.isClosed && booksFor(flooder) < 100);
  await realm.clock.advance(2000);
  assert.ok(flooder.isClosed);
});

Deno.test("a packet may come a byte at a time, but each piece counts towards the rate", async () => {
  await using realm = await startRealm();
  const client = await realm.player(), write = client.link.write.bind(client.link);
  client.link.write = (bytes) => bytes.forEach((byte) => write(Uint8Array.of(byte)));
  const paddedPing = (bytes) => {
    const packet = new Uint8Array(bytes);
    packet.set(encodePacket(m.CMSG_PING, { sequence: 7, latencyMs: 0 }));
    new DataView(packet.buffer).setUint16(0, bytes - 2);
    return packet;
  };
  client.sendBytes(paddedPing(2000));
  assert.equal((await client.expect(m.SMSG_PONG)).sequence, 7);
  client.sendBytes(paddedPing(4000));
  await client.settle();
  assert.ok(client.isClosed);
});

Deno.test("a trickle does not put off the deadline of the handshake", async () => {
  await using realm = await startRealm();
  const slow = await realm.dial("ANYONE");
  slow.link.write(Uint8Array.of(1, 0, Opcode.CMSG_AUTH_SESSION & 255, Opcode.CMSG_AUTH_SESSION >> 8, 0, 0));
  for (let second = 0; second < 36; second++) {
    if (second === 29) assert.ok(!slow.isClosed);
    slow.link.write(Uint8Array.of(0));
    await realm.clock.advance(1000);
  }
  assert.ok(slow.isClosed);
});

Deno.test("the character screen answers 100 requests at once, and 5 a second", async () => {
  await using realm = await startRealm();
  const client = await realm.lobby();
  for (const count of [100, 5, 5]) {
    for (let i = 0; i < count; i++) client.send(m.CMSG_CHAR_ENUM, {});
    await realm.clock.advance(1000);
    assert.equal(client.takeAll(m.SMSG_CHAR_ENUM).length, count);
  }
  for (let i = 0; i < 10; i++) client.send(m.CMSG_CHAR_ENUM, {});
  await client.settle();
  assert.deepEqual([client.takeAll(m.SMSG_CHAR_ENUM).length, client.isClosed], [5, true]);
});

Deno.test("one address may hold 2,000 connections that have proved no account, besides its players", async () => {
  await using realm = await startRealm();
  const player = await realm.player();
  async function isGreeted(host) {
    let isHeard = false;
    await realm.network.from(host).connect(WORLD, () => ({ received: () => isHeard = true, closed() {} }));
    await realm.clock.advance(0);
    return isHeard;
  }
  for (let i = 0; i < 2000; i++) assert.ok(await isGreeted("127.0.0.1"));
  assert.deepEqual([await isGreeted("127.0.0.1"), await isGreeted("10.0.0.8")], [false, true]);
  await realm.clock.advance(36_000);
  assert.deepEqual([await isGreeted("127.0.0.1"), player.isClosed], [true, false]);
});
