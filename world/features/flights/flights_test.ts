import assert from "node:assert/strict";
import { KnownSpell, SpellEffectType } from "../../../data/client/spell_codes.ts";
import { byId } from "../../../data/client/tables_file.ts";
import { CREATURES, FLIGHT_NODES, MIDDLING_FACTION } from "../../../data/starter/ids.ts";
import { START } from "../../../data/starter/places.ts";
import { ASHFOOT_ROOST, TANSY_ROOST, TOWN_ROOST } from "../../../data/starter/tables/flights.ts";
import { distance } from "../../../lib/geometry.ts";
import { AT_SELF, effect, spell, startArena } from "../../../tests/support/arena.ts";
import { amended, grantMoney, purseOf } from "../../../tests/support/belongings.ts";
import { comeBack, dungeonRows, IN_DUNGEON } from "../../../tests/support/characters.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { scriptStep } from "../../../tests/support/stage.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { sendTo } from "../../rules/motion/transit.ts";
import { standingsOf } from "../../rules/reputation.ts";
import { runDbScript } from "../db_scripts/api.ts";

const { tansy, town, ashfoot } = FLIGHT_NODES;
const isFlying = (client) => (client.field(UnitField.FLAGS) & UnitFlag.IN_FLIGHT) !== 0;

/** A player who has spoken to all three masters, and stands by the one at Tansy Camp. */
async function traveller(realm, copper) {
  const client = await realm.player();
  const visits = [[ASHFOOT_ROOST, CREATURES.ashfootFlier], [TOWN_ROOST, CREATURES.townFlier], [
    TANSY_ROOST,
    CREATURES.tansyFlier,
  ]];
  for (const [roost, entry] of visits) {
    await realm.teleport(client, roost);
    await client.ask(
      m.CMSG_TAXIQUERYAVAILABLENODES,
      { master: client.nearest(entry).guid },
      m.SMSG_NEW_TAXI_PATH,
    );
  }
  await grantMoney(realm, client, copper);
  const master = client.nearest(CREATURES.tansyFlier).guid;
  const fly = async (...nodes) =>
    (await client.ask(m.CMSG_ACTIVATETAXIEXPRESS, { master, fare: 0, nodes }, m.SMSG_ACTIVATETAXIREPLY))
      .reply;
  return { client, master, fly };
}

Deno.test("a node is found by speaking to its master, and stays known", async () => {
  await using realm = await startRealm();
  const client = await realm.player({ at: TANSY_ROOST }), master = client.nearest(CREATURES.tansyFlier).guid;
  const isKnown = async () =>
    (await client.ask(m.CMSG_TAXINODE_STATUS_QUERY, { master }, m.SMSG_TAXINODE_STATUS)).isKnown;
  assert.equal(await isKnown(), false);
  await client.ask(m.CMSG_GOSSIP_HELLO, { npc: master }, m.SMSG_NEW_TAXI_PATH);
  await client.relog();
  client.takeAll(m.SMSG_TAXINODE_STATUS);
  assert.equal(await isKnown(), true);
  const map = await client.ask(m.CMSG_GOSSIP_SELECT_OPTION, { npc: master, option: 0 }, m.SMSG_SHOWTAXINODES);
  // Node 201 is bit 8 of the seventh word.
  assert.deepEqual([map.node, map.knownMask], [201, [0, 0, 0, 0, 0, 0, 0x100, 0]]);
  const { reply } = await client.ask(
    m.CMSG_ACTIVATETAXI,
    { master, from: tansy, to: town },
    m.SMSG_ACTIVATETAXIREPLY,
  );
  assert.equal(reply, m.TaxiReply.NOT_VISITED);
});

Deno.test("a trip of two hops is paid for hop by hop, at 32 yards a second, with no say for the client", async () => {
  await using realm = await startRealm();
  const { client, fly } = await traveller(realm, 25), player = realm.playerOf(client);
  assert.equal(await fly(tansy, town, ashfoot), m.TaxiReply.OK);
  assert.equal(await fly(tansy, town), m.TaxiReply.NO_VENDOR_NEARBY);
  client.report("HEARTBEAT", TANSY_ROOST);
  client.send(m.CMSG_MOVE_SPLINE_DONE, {
    info: { flags: 0, time: 0, pose: START, fallTime: 0 },
    splineId: 1,
  });
  await realm.clock.advance(1000);
  assert.ok(isFlying(client) && client.field(UnitField.MOUNT_DISPLAY_ID) > 0);
  assert.ok(Math.abs(distance(player, TANSY_ROOST) - 32) < 5);
  assert.equal(purseOf(client), 15);
  await realm.clock.advance(30_000);
  assert.deepEqual([isFlying(client), client.field(UnitField.MOUNT_DISPLAY_ID), purseOf(client)], [
    false,
    0,
    5,
  ]);
  assert.ok(distance(client.me.position, ASHFOOT_ROOST) < 0.1);
  const ours = client.takeAll(m.SMSG_MONSTER_MOVE).filter(({ guid }) => guid === client.guid);
  assert.ok(ours.flatMap(({ path }) => path.points).every((point) => distance(point, TOWN_ROOST) > 25));
  assert.deepEqual(client.takeAll(m.SMSG_EXPLORATION_EXPERIENCE).length, 1, "only the town, found on foot");
});

Deno.test("a refused flight costs nothing", async () => {
  await using realm = await startRealm();
  const { client, fly } = await traveller(realm, 19), R = m.TaxiReply;
  assert.equal(await fly(tansy, town, ashfoot), R.NOT_ENOUGH_MONEY);
  assert.equal(await fly(town, ashfoot), R.TOO_FAR_AWAY);
  for (const nodes of [[], [tansy], [tansy, ashfoot], [tansy, town, tansy, town]]) {
    assert.equal(await fly(...nodes), R.NO_SUCH_PATH);
  }
  await client.ask(m.CMSG_LOGOUT_REQUEST, {}, m.SMSG_LOGOUT_RESPONSE);
  assert.equal(await fly(tansy, town), R.BUSY);
  await realm.teleport(client, START);
  assert.equal(await fly(tansy, town), R.NO_VENDOR_NEARBY);
  assert.deepEqual([isFlying(client), purseOf(client)], [false, 19]);
});

Deno.test("taking off ends a trade", async () => {
  await using realm = await startRealm();
  const { client, fly } = await traveller(realm, 10), other = await realm.player({ at: TANSY_ROOST });
  client.send(m.CMSG_INITIATE_TRADE, { guid: other.guid });
  await other.expect(m.SMSG_TRADE_STATUS);
  await other.ask(m.CMSG_BEGIN_TRADE, {}, m.SMSG_TRADE_STATUS);
  await fly(tansy, town);
  assert.equal((await other.expect(m.SMSG_TRADE_STATUS)).status, m.TradeStatus.CANCELLED);
});

Deno.test("a flier who is still near can neither trade nor be challenged", async () => {
  await using realm = await startRealm();
  const { client, fly } = await traveller(realm, 10), other = await realm.player({ at: TANSY_ROOST });
  await fly(tansy, town);
  for (const [asker, { guid }] of [[client, other], [other, client]]) {
    const { status } = await asker.ask(m.CMSG_INITIATE_TRADE, { guid }, m.SMSG_TRADE_STATUS);
    assert.equal(status, m.TradeStatus.TOO_FAR);
  }
  const challenge = { spell: KnownSpell.DUEL, targets: { flags: m.TargetFlag.UNIT, unit: client.guid } };
  assert.equal(
    (await other.ask(m.CMSG_CAST_SPELL, challenge, m.SMSG_CAST_RESULT)).failure?.reason,
    CastFailure.BAD_TARGETS,
  );
});

Deno.test("the honoured pay a tenth less", async () => {
  await using realm = await startRealm({
    content: ({ creatures }) => ({
      creatures: amended(creatures, CREATURES.tansyFlier, { factionTemplate: MIDDLING_FACTION }),
    }),
  });
  const { client, fly } = await traveller(realm, 18);
  Object.assign(standingsOf.of(realm.playerOf(client)).get(MIDDLING_FACTION), { earned: 9000 });
  assert.equal(await fly(tansy, town, ashfoot), m.TaxiReply.OK);
  await client.settle();
  assert.equal(purseOf(client), 9);
});

Deno.test("one who logs out in the air flies on from there, even after a restart", async () => {
  await using realm = await startRealm();
  const { client, fly } = await traveller(realm, 20);
  await fly(tansy, town, ashfoot);
  await realm.clock.advance(4000);
  const back = await comeBack(realm, client, 60_000);
  await back.settle();
  assert.ok(isFlying(back) && back.field(UnitField.MOUNT_DISPLAY_ID) > 0);
  const { start, path } = back.takeAll(m.SMSG_MONSTER_MOVE).find(({ guid }) => guid === back.guid);
  assert.ok(
    distance(start, TANSY_ROOST) > 100 && distance(path.points[0], TOWN_ROOST) < distance(start, TOWN_ROOST),
  );
  await realm.clock.advance(30_000);
  assert.ok(distance(back.me.position, ASHFOOT_ROOST) < 0.1);
  assert.equal(purseOf(back), 0);
});

/** Path 1 leads 64 yards north of the start, and then as far on another map. */
function overseas(content) {
  const point = (index, place, north) => ({ ...place, id: index, path: 1, index, x: place.x + north });
  const home = { ...START, map: 0 }, mounts = { hordeMount: 0, allianceMount: CREATURES.strider };
  return {
    ...dungeonRows(content),
    taxiNodes: byId([{ id: 1, ...home, ...mounts }, { id: 2, ...IN_DUNGEON, x: 75, ...mounts }]),
    taxiPaths: byId([{ id: 1, from: 1, to: 2, fare: 0 }]),
    taxiPoints: byId([
      point(0, home, 0),
      point(1, home, 64),
      point(2, IN_DUNGEON, 0),
      point(3, IN_DUNGEON, 64),
    ]),
    dbScripts: { ...content.dbScripts, relay: new Map([[1, [scriptStep(30, [1])]]]) },
  };
}

const SENDING = spell(1, [effect(SpellEffectType.SEND_TAXI, 0, { ...AT_SELF, miscValue: 1 })]);

Deno.test("a spell's flight crosses to another map, and nothing can be cast on the way", async () => {
  await using arena = await startArena([SENDING], { content: overseas });
  const { client, player } = arena;
  await arena.cast(1);
  assert.equal(await arena.cast(1), "NOT_ON_TAXI");
  await client.clock.advance(3000);
  assert.deepEqual([client.takeAll(m.SMSG_NEW_WORLD).length, isFlying(client)], [1, true]);
  await client.clock.advance(2000);
  assert.deepEqual([player.map.id, client.me.position.x, isFlying(client)], [IN_DUNGEON.map, 75, false]);
});

Deno.test("a script sends a player flying, and a teleport ends that", async () => {
  await using arena = await startArena([], { content: overseas });
  const { client, player, world, foe } = arena;
  runDbScript(world, "relay", 1, foe, player);
  await client.clock.advance(500);
  assert.ok(isFlying(client));
  sendTo(world, player, { ...START, map: 0 });
  await client.clock.advance(5000);
  assert.deepEqual([player.map.id, player.x, isFlying(client)], [0, START.x, false]);
});

Deno.test("a flier who is sent to another map arrives on foot, and stays there", async () => {
  await using realm = await startRealm({ content: dungeonRows });
  const { client, fly } = await traveller(realm, 10), player = realm.playerOf(client);
  await fly(tansy, town);
  sendTo(realm.world, player, IN_DUNGEON);
  await realm.clock.advance(30_000);
  assert.deepEqual([player.map.id, player.x, isFlying(client)], [IN_DUNGEON.map, IN_DUNGEON.x, false]);
});
