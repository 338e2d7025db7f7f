/** The client against a recording of a real CMaNGOS. The expected values are those of its database. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { ClientEvent } from "../../bridge/client/events.ts";
import { logIn } from "../../bridge/client/game_client.ts";
import { PacketTally } from "../../bridge/client/options.ts";
import type { UnitView } from "../../bridge/contract/view.ts";
import { decodeBody } from "../../world/protocol/message.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import { needsShared, sharedPath } from "../support/needs.ts";
import { dataOf, PASSWORD, ScriptedRealm } from "../support/scripted_realm.ts";

function serverPackets() {
  const text = gunzipSync(readFileSync(sharedPath("protocol/cmangos-capture.jsonl.gz"))).toString();
  return text.trim().split("\n").map((line) => JSON.parse(line)).filter(({ from }) => from === "server");
}

/** Plays one connection at its own pace, all but the logout. Queries get the answers that any connection got. */
async function replay(connection: number, tally = new PacketTally()) {
  const all = serverPackets(), packets = all.filter((each) => each.connection === connection);
  const realm = await ScriptedRealm.start(), events: ClientEvent[] = [];
  const list = packets.findLast(({ name }) => name === "SMSG_CHAR_ENUM");
  const [character] = decodeBody(m.SMSG_CHAR_ENUM, Uint8Array.fromHex(list.body)).characters;
  realm.characters.push(character);
  realm.enter = (peer) => {
    for (
      const [query, answer] of [[m.CMSG_CREATURE_QUERY, m.SMSG_CREATURE_QUERY_RESPONSE], [
        m.CMSG_ITEM_QUERY_SINGLE,
        m.SMSG_ITEM_QUERY_SINGLE_RESPONSE,
      ]] as const
    ) {
      peer.answer(query, ({ entry }) => {
        const start = new Uint8Array(Uint32Array.of(entry).buffer).toHex();
        const known = all.find(({ opcode, body }) => opcode === answer.opcode && body.startsWith(start));
        if (known) peer.tellBytes(known.opcode, known.body);
      });
    }
    for (const { name, ms, opcode, body } of packets) {
      if (name !== "SMSG_LOGOUT_COMPLETE") {
        realm.clock.after(ms - packets[0].ms, () => peer.tellBytes(opcode, body));
      }
    }
  };
  const login = {
    account: "ann",
    password: PASSWORD,
    character: character.name,
    onEvent: (event: ClientEvent) => events.push(event),
  };
  const client = await realm.clock.run(logIn({ ...realm.options, tally }, login));
  await realm.clock.advance(packets.at(-1).ms - packets[0].ms + 2000);
  const view = client.view!, logout = packets.at(-1);
  assert.equal(logout.name, "SMSG_LOGOUT_COMPLETE");
  realm.peer.tellBytes(logout.opcode, logout.body);
  await realm.clock.advance(0);
  return {
    view,
    events,
    units: Object.values(view.objects).filter(({ type }) => type === "unit") as UnitView[],
  };
}

Deno.test("the client reads every packet of the capture to its last byte", needsShared, async () => {
  const tally = new PacketTally();
  for (let connection = 1; connection <= 11; connection++) {
    const { view, events, units } = await replay(connection, tally);
    assert.equal(view.self.level, 1);
    assert.equal(view.self.race.name, "Human");
    assert.ok(view.self.alive && view.self.health <= view.self.maxHealth);
    assert.ok(view.inventory.equipment.length >= 4 && view.spells.length > 10 && units.length > 10);
    for (const { pos } of units) {
      assert.ok(Math.hypot(pos.x + 8950, pos.y + 132) < 200, "all are in Northshire");
    }
    assert.deepEqual(events.at(-1)?.data, { reason: "logout" });
  }
  assert.deepEqual(tally.undecodable, {});
  assert.deepEqual(Object.keys(tally.dropped).filter((name) => name.startsWith("0x")), []);
});

Deno.test("a new warrior sees Northshire, its gear and its quest", needsShared, async () => {
  const { view, units } = await replay(6);
  assert.deepEqual(view.self.pos, { x: -8949.95, y: -132.49, z: 83.53, o: 0 });
  assert.deepEqual([view.self.powerType, view.self.maxPower, view.self.nextLevelXp], ["rage", 100, 400]);
  const sword = view.inventory.equipment.find(({ slot }) => slot === 15);
  assert.deepEqual([sword?.name, sword?.damage], ["Worn Shortsword", { min: 1, max: 3, speedMs: 1900 }]);
  assert.equal(view.inventory.freeSlots, 14);
  const willem = units.find(({ entry }) => entry === 823);
  assert.deepEqual([willem?.name, willem?.reaction, willem?.attackable], [
    "Deputy Willem",
    "friendly",
    false,
  ]);
  assert.ok(willem?.roles.includes("questGiver"));
  // The recorded server held a made-up quest under this id.
  const [{ questId, title, complete, objectives }] = view.questLog;
  assert.deepEqual([questId, title, complete], [783, "T", false]);
  assert.deepEqual(objectives, [{
    kind: "kill",
    entry: 299,
    text: "Young Wolf",
    required: 2,
    have: 0,
    done: false,
  }]);
});

Deno.test("a kill and its loot arrive as events, and change the view", needsShared, async () => {
  const { view, events, units } = await replay(9);
  const [gain] = dataOf(events, "SMSG_LOG_XPGAIN"), wolf = units.find(({ guid }) => guid === gain.victimGuid);
  assert.deepEqual([gain.amount, view.self.xp, wolf?.name, wolf?.alive], [50, 50, "Young Wolf", false]);
  assert.equal(dataOf(events, "SMSG_LOOT_RESPONSE")[0].items[0].name, "Worn Shortsword");
  assert.ok(view.inventory.items.some(({ slot, itemId }) => slot === 25 && itemId === 25));
  assert.equal(view.self.attackingGuid, undefined);
});
