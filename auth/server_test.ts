import assert from "node:assert/strict";
import * as fc from "fast-check";
import { concatBytes } from "../lib/bytes.ts";
import { MemoryNetwork } from "../lib/net/memory.ts";
import { VirtualClock } from "../lib/virtual_clock.ts";
import { MemoryAccounts } from "./accounts/memory.ts";
import { createAccount } from "./accounts/rules.ts";
import { FOREVER } from "./accounts/store.ts";
import { challengeFor, type ClientMessage, encodeClientMessage, proofFor } from "./protocol/messages.ts";
import { answerChallenge, reconnectProofOf } from "./protocol/srp6.ts";
import { LogonStream } from "./protocol/stream.ts";
import { MemoryRealms, type ReadActivity } from "./realms/memory.ts";
import type { RealmOptions } from "./realms/store.ts";
import { startAuthServer } from "./server.ts";

const MINUTE = 60_000;
const REALM_LIST: ClientMessage = { kind: "realmList" };

async function start(realm: Partial<RealmOptions> = {}, activity?: ReadActivity) {
  const clock = new VirtualClock(), network = new MemoryNetwork(), warnings: string[] = [];
  const accounts = new MemoryAccounts(clock), realms = new MemoryRealms(activity);
  await createAccount(accounts, "ann", "secret");
  await createAccount(accounts, "bob", "secret");
  await realms.registerRealm({ id: 1, name: "Valley", port: 8085, ...realm });
  const warn = (template: string) => void warnings.push(template);
  await startAuthServer({ network, clock, accounts, realms, warn, address: { host: "0.0.0.0", port: 3724 } });

  async function connect(from = "127.0.0.1", to = "127.0.0.1") {
    let heard: Uint8Array = new Uint8Array();
    const state = { isClosed: false };
    const link = await network.from(from).connect({ host: to, port: 3724 }, () => ({
      received: (bytes) => heard = concatBytes(heard, bytes),
      closed: () => state.isClosed = true,
    }));
    async function send(message: ClientMessage | Uint8Array) {
      heard = new Uint8Array();
      link.write(message instanceof Uint8Array ? message : encodeClientMessage(message));
      await clock.advance(0);
      return heard;
    }
    /** The reply as hex if it is a refusal, or else what sends the proof and gives the head of its reply. */
    async function challenge(name: string, build?: number) {
      const bytes = await send(challengeFor(name, "challenge", build)), reply = decode(bytes);
      if (reply?.kind !== "challenge" || !reply.offer) return () => Promise.resolve(bytes.toHex());
      const { offer } = reply;
      return async (password: string) => {
        const answer = answerChallenge(name, password, offer), proof = (await send(proofFor(answer))).toHex();
        return proof === `0100${answer.serverProof.toHex()}00000000` ? "in" : proof;
      };
    }
    const logOn = async (name = "ann", password = "secret", build?: number) =>
      (await challenge(name, build))(password);
    async function realmList() {
      const reply = decode(await send(REALM_LIST));
      assert.equal(reply?.kind, "realmList");
      return reply.realms;
    }
    async function reconnect(name: string, key: Uint8Array) {
      const offer = await send(challengeFor(name, "reconnectChallenge")), clientData = new Uint8Array(16);
      if (offer[1] !== 0) return offer.toHex();
      const clientProof = reconnectProofOf(name, clientData, offer.slice(2, 18), key);
      return (await send({
        kind: "reconnectProof",
        clientData,
        clientProof,
        fileChecksum: new Uint8Array(20),
      })).toHex();
    }
    return { state, link, send, challenge, logOn, realmList, reconnect };
  }
  const logOn = async (name?: string, password?: string, from?: string) =>
    (await connect(from)).logOn(name, password);
  return { clock, accounts, warnings, connect, logOn };
}

function decode(bytes: Uint8Array) {
  const stream = LogonStream.fromServer();
  stream.push(bytes);
  return stream.next();
}

Deno.test("the three vanilla builds log on, and another is refused after its proof", async () => {
  const { connect } = await start();
  for (const build of [5875, 6005, 6141]) {
    assert.equal(await (await connect()).logOn("Ann", "SECRET", build), "in");
  }
  assert.equal(await (await connect()).logOn("ann", "secret", 8606), "000009");
});

Deno.test("an unknown account and a wrong password are refused, and leave no session key", async () => {
  const { logOn, accounts } = await start();
  assert.equal(await logOn("nobody"), "000004");
  assert.equal(await logOn("ann", "guess"), "0104");
  assert.equal(await accounts.findForWorld("ANN", "127.0.0.1"), undefined);
});

Deno.test("a reconnect needs the key of the last logon, and no ban", async () => {
  const { logOn, connect, accounts } = await start();
  assert.equal(await (await connect()).reconnect("ann", new Uint8Array(40)), "0204");
  await logOn();
  const { id, sessionKey } = (await accounts.findForWorld("ANN", "127.0.0.1"))!, client = await connect();
  assert.equal(await client.reconnect("ann", sessionKey), "0300");
  assert.equal((await client.realmList()).length, 1);
  assert.equal(await (await connect()).reconnect("ann", new Uint8Array(40)), "0304");
  await accounts.banAccount(id, FOREVER);
  assert.equal(await (await connect()).reconnect("ann", sessionKey), "0203");
});

Deno.test("each kind of ban has its code, and timed ones end", async () => {
  const { logOn, accounts, clock } = await start();
  await accounts.banAccount(1, clock.unixMs() + MINUTE);
  await accounts.banAccount(2, FOREVER);
  await accounts.banAddress("10.0.0.9", clock.unixMs() + MINUTE);
  const tryAll =
    async () => [await logOn("ann"), await logOn("bob"), await logOn("ann", "secret", "10.0.0.9")];
  assert.deepEqual(await tryAll(), ["00000c", "000003", "00000d"]);
  await clock.advance(MINUTE);
  assert.deepEqual(await tryAll(), ["in", "000003", "in"]);
});

Deno.test("ten wrong passwords in a minute lock that account for that address, for five minutes", async () => {
  const { logOn, clock } = await start();
  for (let i = 0; i < 9; i++) await logOn("ann", "guess");
  for (let i = 0; i < 30; i++) assert.equal(await logOn(), "in");
  await logOn("ann", "guess");
  assert.deepEqual([await logOn(), await logOn("bob"), await logOn("ann", "secret", "10.0.0.2")], [
    "00000c",
    "in",
    "in",
  ]);
  await clock.advance(5 * MINUTE - 1);
  assert.equal(await logOn(), "00000c");
  await clock.advance(1);
  assert.equal(await logOn(), "in");
});

Deno.test("wrong passwords spread over more than a minute lock nothing", async () => {
  const { logOn, clock } = await start();
  for (let i = 0; i < 20; i++) {
    assert.equal(await logOn("ann", "guess"), "0104");
    await clock.advance(7000);
  }
});

Deno.test("challenges fetched in advance buy no eleventh guess", async () => {
  const { connect } = await start(), provers = [];
  for (let i = 0; i < 11; i++) provers.push(await (await connect()).challenge("ann"));
  const results = await Promise.all(provers.map((prove, index) => prove(index < 10 ? "guess" : "secret")));
  assert.deepEqual(results, Array(11).fill("0104"));
});

Deno.test("a message out of order closes the connection unanswered", async () => {
  const { connect } = await start();
  const proof = proofFor({ clientPublicKey: new Uint8Array(32), clientProof: new Uint8Array(20) });
  const zeros = new Uint8Array(20);
  const reproof: ClientMessage = {
    kind: "reconnectProof",
    clientData: zeros.slice(4),
    clientProof: zeros,
    fileChecksum: zeros,
  };
  const wrongAt = {
    new: [proof, reproof, REALM_LIST],
    challenged: [challengeFor("bob"), reproof, REALM_LIST],
    in: [challengeFor("bob"), proof, reproof],
  };
  for (const [stage, messages] of Object.entries(wrongAt)) {
    for (const message of messages) {
      const client = await connect();
      if (stage === "challenged") await client.challenge("ann");
      if (stage === "in") await client.logOn();
      assert.deepEqual(
        [(await client.send(message)).length, client.state.isClosed],
        [0, true],
        `${stage} ${message.kind}`,
      );
    }
  }
});

Deno.test("damaged bytes and floods cost their own connection and nothing else", async () => {
  const { connect, logOn, clock } = await start(), sound = encodeClientMessage(challengeFor("ann"));
  const damaged = fc.tuple(fc.nat(sound.length - 1), fc.nat(255), fc.uint8Array({ maxLength: 200 }))
    .map(([at, byte, tail]) => concatBytes(sound.with(at, byte), tail));
  const clients = [];
  for (const bytes of await fc.sample(damaged, { seed: 1, numRuns: 200 })) {
    clients.push(await connect("10.0.0.7"));
    await clients.at(-1)!.send(bytes);
  }
  const flooder = await connect();
  await flooder.logOn();
  await flooder.send(concatBytes(...Array(4000).fill(encodeClientMessage(REALM_LIST))));
  assert.ok(flooder.state.isClosed);
  assert.equal(await logOn(), "in");
  await clock.advance(30_000);
  assert.ok(clients.every(({ state }) => state.isClosed));
});

Deno.test("a trickle does not put the deadline off, but asking for the realm list does", async () => {
  const { connect, clock } = await start(), slow = await connect(), waiting = await connect();
  await waiting.logOn();
  for (const byte of [0, 3, 33]) {
    await slow.send(Uint8Array.of(byte));
    await clock.advance(10_000);
  }
  assert.ok(slow.state.isClosed);
  await waiting.realmList();
  await clock.advance(10 * MINUTE - 1);
  assert.ok(!waiting.state.isClosed);
  await clock.advance(1);
  assert.ok(waiting.state.isClosed);
});

Deno.test("one address cannot take every connection, and gets its places back", async () => {
  const { connect, logOn, clock } = await start();
  for (let i = 0; i < 2000; i++) await connect("10.0.0.7");
  assert.deepEqual([await logOn("ann", "secret", "10.0.0.7"), await logOn()], ["", "in"]);
  await clock.advance(30_000);
  assert.equal(await logOn("ann", "secret", "10.0.0.7"), "in");
});

Deno.test("the addresses of one IPv6 subscriber count as one", async () => {
  const { connect, logOn } = await start();
  for (let i = 1; i <= 10; i++) await logOn("ann", "wrong", `2001:db8:0:1::${i}`);
  assert.notEqual(await logOn("ann", "secret", "2001:db8:0:1::ffff"), "in");
  for (let i = 0; i < 2000; i++) await connect(`2001:db8:0:2::${i}`);
  assert.equal(await logOn("ann", "secret", "2001:db8:0:2::ffff"), "");
  assert.equal(await logOn("ann", "secret", "2001:db8:0:3::1"), "in");
});

Deno.test("a failing database is reported as busy", async () => {
  const { logOn, accounts } = await start();
  accounts.saveSessionKey = () => Promise.reject(new Error("down"));
  assert.equal(await logOn(), "0108");
  accounts.lookUp = () => Promise.reject(new Error("down"));
  assert.equal(await logOn(), "000008");
});

Deno.test("the realm list shows this account's characters, the population, and a world that is gone", async () => {
  let isOnline = true;
  const { connect, clock } = await start(
    { playerLimit: 100 },
    (_, id) => ({ isOnline, onlineCount: 25, characterCount: id + 1 }),
  );
  const client = await connect();
  await client.logOn("bob");
  const entry = { id: 1, name: "Valley", type: 0, address: "127.0.0.1:8085", characterCount: 3, category: 1 };
  assert.deepEqual(await client.realmList(), [{ ...entry, flags: 0, population: 0.5 }]);
  isOnline = false;
  await clock.advance(1000);
  assert.deepEqual(await client.realmList(), [{ ...entry, flags: 2, population: 0 }]);
});

Deno.test("the advertised address suits the client, or the operator is warned", async () => {
  const split = { address: "play.example.org", localAddress: "192.168.1.5" };
  const cases: [Partial<RealmOptions>, from: string, host: string, warnings: number][] = [
    [{}, "192.168.1.20", "192.168.1.5", 0],
    [{}, "203.0.113.9", "192.168.1.5", 1],
    [{ address: "play.example.org" }, "192.168.1.20", "play.example.org", 0],
    [{ address: "127.0.0.1" }, "127.0.0.1", "127.0.0.1", 0],
    [{ address: "127.0.0.1" }, "192.168.1.20", "127.0.0.1", 1],
    [{ address: "localhost" }, "203.0.113.9", "localhost", 1],
    [split, "192.168.1.20", "192.168.1.5", 0],
    [split, "203.0.113.9", "play.example.org", 0],
    [{ ...split, localSubnets: ["192.168.1.0/24"] }, "192.168.1.20", "192.168.1.5", 0],
    [{ ...split, localSubnets: ["192.168.1.0/24"] }, "192.168.2.20", "play.example.org", 0],
  ];
  for (const [realm, from, host, warningCount] of cases) {
    const { connect, warnings } = await start(realm), client = await connect(from, "192.168.1.5");
    await client.logOn();
    assert.deepEqual([(await client.realmList())[0].address, warnings.length], [
      `${host}:8085`,
      warningCount,
    ]);
  }
});
