/** The client against a server that a test steers. */
import assert from "node:assert/strict";
import { logIn } from "../../bridge/client/game_client.ts";
import { PacketTally } from "../../bridge/client/options.ts";
import type { UnitView } from "../../bridge/contract/view.ts";
import { ObjectField, ObjectType, PlayerField, UnitField } from "../../world/protocol/fields.ts";
import { HighGuid, makeGuid } from "../../world/protocol/guid.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import { Opcode } from "../../world/protocol/opcodes.ts";
import {
  createBlock,
  dataOf,
  enterScripted,
  ORIGIN,
  PASSWORD,
  ScriptedRealm,
  valuesBlock,
} from "../support/scripted_realm.ts";

const ANNA = { account: "ann", password: PASSWORD, character: "Anna", race: "human", class: "Warrior" };
const WOLF = makeGuid(HighGuid.CREATURE, 1, 299);
const wolfBlock = createBlock(WOLF, ObjectType.CREATURE, {
  [ObjectField.ENTRY]: 299,
  [UnitField.FACTION_TEMPLATE]: 14,
});

Deno.test("each way that a login fails has its own error, and leaves no connection", async () => {
  const realm = await ScriptedRealm.start();
  const fails = (login: object, expected: object, options = {}) =>
    assert.rejects(realm.clock.run(logIn({ ...realm.options, ...options }, { ...ANNA, ...login })), expected);
  await fails({ password: "wrong" }, { code: "logon_refused", message: /password is wrong/ });
  await fails({}, { code: "realm_unreachable", message: /127.0.0.1:1 / }, {
    auth: { host: "127.0.0.1", port: 1 },
  });
  await fails({}, { code: "realm_unreachable", message: /These are: Scripted/ }, { realm: "Other" });
  await fails({ class: "bard" }, {
    code: "invalid_race_class",
    param: "class",
    message: /^There is no class "bard" here\. This realm offers: .*Mage \(8\)/,
  });
  await fails({ class: undefined }, { code: "invalid_race_class", message: /needs a class/ });
  realm.enter = (peer) => peer.tell(m.SMSG_CHARACTER_LOGIN_FAILED, { result: 2 });
  await fails({}, { code: "login_failed", message: /already_in_world/ });
  realm.enter = (peer) => peer.link.close();
  await fails({}, { code: "login_failed", message: /hung up/ });
  realm.enter = () => {};
  await fails({}, { code: "timeout" });
  realm.enter = (peer, guid) => peer.update(createBlock(guid, ObjectType.PLAYER, { [PlayerField.FLAGS]: 8 }));
  await fails({}, { code: "gm_not_allowed" });
  realm.authResult = 28;
  await fails({}, { code: "login_failed", message: /banned/ });
  await realm.clock.advance(0);
  assert.deepEqual(realm.peers.filter(({ isOpen }) => isOpen), []);
});

Deno.test("unknown and ill-formed packets are counted, and play goes on", async () => {
  const realm = await ScriptedRealm.start(), tally = new PacketTally();
  const client = await realm.clock.run(logIn({ ...realm.options, tally }, ANNA));
  realm.peer.tellBytes(0xABC, "0102");
  realm.peer.tellBytes(Opcode.SMSG_UPDATE_OBJECT, "ffffffff00");
  realm.peer.tellBytes(Opcode.SMSG_LOOT_REMOVED, "0102");
  realm.peer.update(valuesBlock(1n, { [UnitField.HEALTH]: 7 }));
  await realm.clock.advance(0);
  assert.deepEqual(tally.dropped, { "0xabc": 1 });
  assert.deepEqual(tally.undecodable, { SMSG_UPDATE_OBJECT: 1, SMSG_LOOT_REMOVED: 1 });
  assert.equal(client.view?.self.health, 7);
});

Deno.test("it pings every 30 s, and gives up on a server that has gone silent", async () => {
  const realm = await ScriptedRealm.start(), { client, events } = await enterScripted(realm);
  await realm.clock.advance(95_000);
  assert.equal(realm.peer.bodiesOf(m.CMSG_PING).length, 3);
  realm.peer.answer(m.CMSG_PING, () => {});
  await realm.clock.advance(60_000);
  assert.deepEqual(dataOf(events, "WB_SESSION_ENDED"), [{ reason: "connection_lost" }]);
  assert.throws(() => client.act("stop", {}), { code: "session_gone" });
});

Deno.test("the view and its receipts wait for a name, but not for ever", async () => {
  const realm = await ScriptedRealm.start(),
    { client, events } = await enterScripted(realm),
    { peer } = realm;
  await realm.clock.advance(1000);
  events.length = 0;
  peer.tell(m.SMSG_ATTACKSTART, { attacker: WOLF, victim: 1n });
  peer.update(wolfBlock);
  await realm.clock.advance(900);
  assert.equal(events.length, 0);
  await realm.clock.advance(100);
  assert.deepEqual(events.map(({ opcode }) => opcode), ["WB_VIEW", "SMSG_ATTACKSTART"]);
  const creature = { name: "Wolf", subName: "", typeFlags: 0, type: 1, family: 0, rank: 0, petSpellData: 0 };
  peer.tell(m.SMSG_CREATURE_QUERY_RESPONSE, {
    entry: 299,
    creature: { ...creature, displayId: 1, isCivilian: false, isRacialLeader: false },
  });
  await realm.clock.advance(0);
  const { name, reaction, attackable } = client.view!.objects[String(WOLF)] as UnitView;
  assert.deepEqual([name, reaction, attackable], ["Wolf", "hostile", true]);
  assert.equal(peer.bodiesOf(m.CMSG_CREATURE_QUERY).length, 1);
});

Deno.test("a creature is shown where it is, never where it is going", async () => {
  const realm = await ScriptedRealm.start(),
    { client, events } = await enterScripted(realm),
    { peer } = realm;
  peer.update(wolfBlock);
  await realm.clock.advance(1000);
  const path = { flags: 0x100, durationMs: 4000, points: [{ x: 20, y: 0, z: 0 }, { x: 20, y: 20, z: 0 }] };
  peer.tell(m.SMSG_MONSTER_MOVE, { guid: WOLF, start: ORIGIN, splineId: 1, type: 0, path });
  const wolf = () => client.view!.objects[String(WOLF)] as UnitView;
  await realm.clock.advance(1000);
  assert.deepEqual([wolf().pos, wolf().moving], [{ x: 10, y: 0, z: 0, o: 0 }, true]);
  assert.doesNotMatch(JSON.stringify(events), /"[xy]":20/);
  await realm.clock.advance(3250);
  assert.deepEqual([wolf().pos, wolf().moving], [{ x: 20, y: 20, z: 0, o: 1.57 }, false]);
  peer.tell(m.SMSG_DESTROY_OBJECT, { guid: WOLF });
  await realm.clock.advance(0);
  assert.deepEqual(client.view!.objects, {});
});

Deno.test("raw sends only what is allowed, well-formed, and no command", async () => {
  const realm = await ScriptedRealm.start(), { client } = await enterScripted(realm);
  for (
    const opcode of [
      "MSG_MOVE_HEARTBEAT",
      "CMSG_WORLD_TELEPORT",
      "CMSG_CHAR_DELETE",
      "CMSG_PLAYER_LOGIN",
      "constructor",
    ]
  ) {
    assert.throws(() => client.act("raw", { opcode }), { code: "opcode_not_allowed" });
  }
  assert.throws(() => client.act("raw", { opcode: "CMSG_EMOTE", payload: "03" }), {
    code: "invalid_payload",
  });
  const command = "00000000" + "07000000" + "2e676d00";
  assert.throws(() => client.act("raw", { opcode: "CMSG_MESSAGECHAT", payload: command }), {
    code: "gm_not_allowed",
  });
  for (const text of [".gm on", "!die", ".!gm"]) {
    assert.throws(() => client.act("yell", { text }), { code: "gm_not_allowed" });
  }
  client.act("say", { text: "...well" });
  client.act("raw", { opcode: "CMSG_EMOTE", payload: "03000000" });
  await realm.clock.advance(0);
  assert.deepEqual(realm.peer.bodiesOf(m.CMSG_MESSAGECHAT), [{ type: 0, language: 7, text: "...well" }]);
  assert.deepEqual(realm.peer.bodiesOf(m.CMSG_EMOTE), [{ emote: 3 }]);
});
