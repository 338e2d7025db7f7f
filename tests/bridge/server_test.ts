/** The bridge's routes and streams. */
import assert from "node:assert/strict";
import type { BridgeEvent } from "../../bridge/contract/events.ts";
import { FileAudit } from "../../bridge/server/audit.ts";
import { type BridgeOptions, createBridge } from "../../bridge/server/bridge.ts";
import { serveBridge } from "../../bridge/server/serve.ts";
import { sha256 } from "../../lib/crypto.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import { PASSWORD, ScriptedRealm } from "../support/scripted_realm.ts";

const OPERATOR = "o".repeat(32), TOKEN = "a".repeat(32), OTHER_TOKEN = "b".repeat(32);
const ANNA = { character: "Anna", race: 1, class: 1 };

async function start(options: Partial<BridgeOptions> = {}, given?: ScriptedRealm) {
  const realm = given ?? await ScriptedRealm.start(), { clock } = realm;
  const bridge = createBridge({ ...realm.options, operatorSecret: OPERATOR, ...options });
  async function send(secret: string, route: string, body?: object | string, headers = {}) {
    const [method, path] = route.split(" ");
    const response = await bridge.fetch(`http://bridge${path}`, {
      method,
      headers: { authorization: `Bearer ${secret}`, ...headers },
      body: typeof body === "object" ? JSON.stringify({ token: TOKEN, ...body }) : body,
    });
    return { status: response.status, ...await response.json() };
  }
  const call = (...request: Parameters<typeof send>) => clock.run(send(...request));
  const lease = (terms = {}) =>
    call(OPERATOR, "POST /lease", { account: "ann", password: PASSWORD, ...terms });
  const { secret } = await lease();
  async function listen(since?: string) {
    const heard = Object.assign([] as BridgeEvent[], { isClosed: false });
    const listener = {
      message: (frame: string) => heard.push(JSON.parse(frame)),
      closed: () => heard.isClosed = true,
    };
    const stream = bridge.openStream({ token: TOKEN, secret, since }, listener);
    assert.ok(stream.ok);
    await clock.advance(0);
    return { heard, close: stream.close };
  }
  async function notify(count: number) {
    for (let i = 0; i < count; i++) realm.peer.tell(m.SMSG_NOTIFICATION, { text: `note ${i}` });
    await clock.advance(0);
  }
  return { realm, clock, bridge, send, call, lease, secret, listen, notify };
}

const refusal = ({ status, error, param }: { status: number; error: string; param?: string }) =>
  [status, error, param].join(" ").trim();
const cursorOf = (heard: BridgeEvent[]) => `${(heard[0].data as { run: string }).run}:${heard.at(-1)!.seq}`;

Deno.test("each route takes its own secret and no other, and no browser", async () => {
  const { bridge, call, lease, secret } = await start();
  const other = (await lease({ token: OTHER_TOKEN, account: "bob" })).secret;
  const forged = `${secret.split(".")[0]}.${other.split(".")[1]}`;
  const operatorRoutes = {
    "POST /lease": { account: "ann", password: "x", allowGm: true },
    "DELETE /lease": {},
    "POST /characters": {},
    "POST /character-delete": { character: "Anna" },
  };
  const leaseRoutes = {
    "POST /session": ANNA,
    "DELETE /session": {},
    "POST /action": { action: "stop" },
    "POST /wait": { seenSeq: 0, until: 0 },
  };
  for (const [route, body] of Object.entries({ ...operatorRoutes, ...leaseRoutes })) {
    for (const bad of ["", "x", forged]) {
      assert.equal(refusal(await call(bad, route, body)), "401 unauthorized");
    }
    for (const wrong of route in leaseRoutes ? [OPERATOR, other] : [secret]) {
      assert.equal(refusal(await call(wrong, route, body)), "403 forbidden");
    }
    assert.equal(refusal(await call(OPERATOR, route, body, { origin: "null" })), "403 origin_refused");
  }
  assert.equal(bridge.openStream({ token: TOKEN, secret: other }, { message() {}, closed() {} }).ok, false);
  assert.equal(refusal(await call("", "GET /health")), "401 unauthorized");
  assert.equal((await call(OPERATOR, "GET /health")).leases, 2);
  const { protocol, build, ready, leases } = await call(secret, "GET /health");
  assert.deepEqual([protocol, build, ready, leases], [1, 5875, true, undefined]);
});

Deno.test("a bad request names its cause", async () => {
  const { call, lease, secret } = await start({ accounts: ["Ann"] });
  const act = async (body: object | string) => refusal(await call(secret, "POST /action", body));
  assert.equal(refusal(await lease({ account: "bob" })), "403 account_not_permitted account");
  assert.equal(refusal(await lease({ token: "short" })), "400 weak_token token");
  assert.equal(refusal(await call(secret, "GET /nowhere")), "404 not_found");
  assert.equal(refusal(await call(secret, "POST /session", {})), "400 missing_character character");
  assert.equal(
    refusal(await call(secret, "POST /session", { character: "Anna" })),
    "400 invalid_race_class race",
  );
  assert.equal(await act({ action: "stop" }), "404 no_session");
  for (const body of ["{", "[]", "null", ""]) assert.equal(await act(body), "400 invalid_json");
  assert.equal(await act({ action: "say", text: "x".repeat(20_000) }), "413 body_too_large");
  assert.equal(await act({ action: "toString" }), "400 unsupported_action action");
  assert.equal(await act({ action: "quest_accept", guid: "1" }), "400 missing_quest_id questId");
  assert.equal(await act({ action: "stop", now: true }), "400 unknown_param now");
  assert.equal(await act({ action: "move_to", x: 1e9, y: 0 }), "400 invalid_x x");
  for (const guid of [1, "-1", "0x1", "18446744073709551616"]) {
    assert.equal(await act({ action: "loot", guid }), "400 invalid_guid guid");
  }
  for (const text of ["", "a\0b", "é".repeat(128)]) {
    assert.equal(await act({ action: "say", text }), "400 invalid_text text");
  }
});

Deno.test("sessions are idempotent, keep to one character, and come back after a drop", async () => {
  const { realm, clock, send, call, secret, listen } = await start(), { heard } = await listen();
  const both = await clock.run(Promise.all([1, 2].map(() => send(secret, "POST /session", ANNA))));
  assert.deepEqual(both.map(({ guid, created }) => [guid, created]), [["1", true], ["1", true]]);
  assert.equal((await call(secret, "POST /session", { character: "ANNA" })).character, "Anna");
  assert.equal(
    refusal(await call(secret, "POST /session", { ...ANNA, character: "Bea" })),
    "409 character_mismatch character",
  );
  assert.equal(realm.peers.length, 1);

  realm.peer.link.close();
  assert.equal(refusal(await call(secret, "POST /action", { action: "stop" })), "410 session_gone");
  assert.equal((await call(secret, "POST /session", {})).created, false);
  assert.equal((await call(secret, "DELETE /session", {})).ok, true);
  assert.equal(realm.peer.isOpen, false);
  assert.deepEqual(dataNamed(heard, "WB_SESSION_ENDED"), [{ reason: "connection_lost" }, {
    reason: "deleted",
  }]);
  assert.deepEqual(heard.map(({ seq }) => seq), heard.map((_, index) => index));
});

function dataNamed(heard: BridgeEvent[], name: string) {
  return heard.filter(({ opcode }) => opcode === name).map(({ data }) => data);
}

Deno.test("the operator lists and deletes characters, but never under a player", async () => {
  const { realm, call, lease, secret, listen } = await start(), { heard } = await listen();
  await call(secret, "POST /session", ANNA);
  assert.equal(
    refusal(await call(OPERATOR, "POST /character-delete", { character: "Anna" })),
    "409 account_in_use",
  );
  const newer = (await lease({ token: OTHER_TOKEN })).secret;
  await call(newer, "POST /session", { token: OTHER_TOKEN, ...ANNA });
  assert.deepEqual(dataNamed(heard, "WB_SESSION_ENDED"), [{ reason: "replaced" }]);
  await call(OPERATOR, "DELETE /lease", { token: OTHER_TOKEN });
  assert.equal(refusal(await call(newer, "POST /session", { token: OTHER_TOKEN })), "404 no_lease");
  assert.deepEqual((await call(OPERATOR, "POST /characters", {})).enum, {
    count: 1,
    characters: [{ guid: "1", name: "Anna", race: 1, class: 1, gender: 0, level: 1 }],
  });
  assert.equal((await call(OPERATOR, "POST /character-delete", { character: "anna" })).deleted, true);
  assert.equal(
    refusal(await call(OPERATOR, "POST /character-delete", { character: "anna" })),
    "404 character_not_found character",
  );
  assert.ok(realm.peers.every(({ isOpen }) => !isOpen));
});

Deno.test("an action with an id is done once; commands need allowGm; a flood is refused", async () => {
  const { realm, clock, call, lease, secret } = await start();
  await call(secret, "POST /session", ANNA);
  const say = (text: string, id?: string) => call(secret, "POST /action", { action: "say", text, id });
  assert.deepEqual(await say("hi", "1"), await say("hi", "1"));
  assert.equal(refusal(await say("bye", "1")), "409 action_id_reused id");
  assert.equal(refusal(await say(".gps")), "403 gm_not_allowed text");
  await lease({ allowGm: true });
  await say(".gps");
  assert.deepEqual(realm.peer.bodiesOf(m.CMSG_MESSAGECHAT).map(({ text }) => text), ["hi", ".gps"]);
  for (let i = 0; i < 195; i++) assert.ok((await say("spam")).ok);
  assert.equal(refusal(await say("spam")), "429 too_many_requests");
  await clock.advance(20);
  assert.ok((await say("spam")).ok);
});

Deno.test("a stream resumes with nothing lost, or else gets a gap and the whole view", async () => {
  const { realm, bridge, call, secret, listen, notify } = await start(), first = await listen();
  await call(secret, "POST /session", ANNA);
  first.close();
  await notify(3);
  const since = cursorOf(first.heard), resumed = await listen(since);
  assert.deepEqual(resumed.heard.map(({ data }) => data), [0, 1, 2].map((i) => ({ text: `note ${i}` })));
  await notify(4094);
  const [gap, state] = (await listen(since)).heard;
  assert.deepEqual([gap.opcode, gap.data], ["WB_GAP", { reason: "buffer_overrun" }]);
  assert.ok(state.opcode === "WB_SESSION_STATE" && state.data.view?.self.name === "Anna");

  await bridge.close();
  await realm.clock.advance(0);
  assert.ok(resumed.heard.isClosed && !realm.peer.isOpen);
  const restarted = await start({}, realm);
  assert.equal(restarted.secret, secret);
  assert.deepEqual((await restarted.listen(since)).heard[0].data, { reason: "restarted" });
});

Deno.test("a wait ends at the next event, or at its time", async () => {
  const { realm, clock, call, secret } = await start();
  await call(secret, "POST /session", ANNA);
  await clock.advance(1000);
  const wait = (seenSeq: number, ms: number) =>
    call(secret, "POST /wait", { seenSeq, until: clock.unixMs() + ms });
  const { reason, seq, now } = await wait(0, 5000), quiet = await wait(seq, 5000);
  assert.deepEqual([reason, quiet.reason, quiet.now - now], ["event", "time", 5000]);
  clock.after(700, () => realm.peer.tell(m.SMSG_NOTIFICATION, { text: "wake up" }));
  const woken = await wait(seq, 5000);
  assert.deepEqual([woken.reason, woken.now - quiet.now, woken.seq], ["event", 700, seq + 1]);
});

Deno.test("a login that stalls and a session that nobody watches are both ended", async () => {
  const { realm, clock, call, secret, listen } = await start(), { enter } = realm;
  realm.enter = () => {};
  assert.equal(refusal(await call(secret, "POST /session", ANNA)), "504 timeout");
  assert.equal(realm.peer.isOpen, false);
  realm.enter = enter;
  await call(secret, "POST /session", ANNA);
  const stream = await listen();
  await clock.advance(320_000);
  assert.equal(realm.peer.isOpen, true);
  stream.close();
  await clock.advance(320_000);
  assert.equal(realm.peer.isOpen, false);
});

Deno.test("the audit holds actions and events but no secret, and full files rotate", async () => {
  const dir = Deno.makeTempDirSync(),
    realm = await ScriptedRealm.start(),
    name = sha256(TOKEN).toHex().slice(0, 32);
  try {
    const { clock, bridge, call, secret, notify } = await start({
      audit: new FileAudit(dir, realm.clock, 4000),
    }, realm);
    await call(secret, "POST /session", ANNA);
    await call(secret, "POST /action", { action: "say", text: "hello" });
    await call(secret, "POST /action", { action: "say", password: PASSWORD });
    await clock.advance(250);
    const text = Deno.readTextFileSync(`${dir}/${name}.jsonl`),
      records = text.trim().split("\n").map((line) => JSON.parse(line));
    assert.deepEqual(
      records.map(({ kind, opcode, args, refused }) => opcode ?? args?.text ?? refused ?? kind),
      ["lease", "session", "WB_SESSION_STATE", "hello", "missing_text"],
    );
    for (const hidden of [PASSWORD, TOKEN, OPERATOR, secret]) assert.ok(!text.includes(hidden));
    for (let i = 0; i < 6; i++) await notify(50).then(() => clock.advance(250));
    await bridge.close();
    assert.deepEqual([...Deno.readDirSync(dir)].map((file) => file.name.replace(name, "")).sort(), [
      ".1.jsonl",
      ".2.jsonl",
      ".3.jsonl",
      ".4.jsonl",
      ".jsonl",
    ]);
  } finally {
    Deno.removeSync(dir, { recursive: true });
  }
});

Deno.test("on a real port, events come over a WebSocket until the bridge closes", async () => {
  const { bridge, secret } = await start(), server = serveBridge(bridge, { host: "127.0.0.1", port: 0 });
  const address = `127.0.0.1:${server.port}`, authorization = `Bearer ${secret}`;
  function open(headers: Record<string, string>) {
    const socket = new WebSocket(`ws://${address}/events?token=${TOKEN}`, { headers }),
      opcodes: string[] = [];
    socket.onmessage = ({ data }) => opcodes.push(JSON.parse(data).opcode);
    const closed = new Promise<string[]>((resolve) => socket.onclose = () => resolve(opcodes));
    return { closed, opened: new Promise((resolve) => socket.onopen = resolve) };
  }
  assert.deepEqual(await open({}).closed, []);
  assert.deepEqual(await open({ authorization, origin: "http://127.0.0.1" }).closed, []);
  const stream = open({ authorization });
  await stream.opened;
  const body = JSON.stringify({ token: TOKEN, ...ANNA });
  const response = await fetch(`http://${address}/session`, {
    method: "POST",
    headers: { authorization },
    body,
  });
  assert.equal((await response.json()).inWorld, true);
  await server.close();
  assert.deepEqual(await stream.closed, ["WB_SESSION_STATE", "WB_SESSION_STATE", "WB_SESSION_ENDED"]);
});
