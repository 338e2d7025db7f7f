import assert from "node:assert/strict";
import { NpcFlag } from "../../../data/content/creatures.ts";
import { BATTLEMASTER_SITES } from "../../../data/starter/hubs/bunting_green.ts";
import { CREATURES, FLIGHT_NODES } from "../../../data/starter/ids.ts";
import { PLACES } from "../../../data/starter/places.ts";
import { TANSY_ROOST } from "../../../data/starter/tables/flights.ts";
import { flatDistance } from "../../../lib/geometry.ts";
import {
  accept,
  battlemasterOf,
  GREEN,
  heralds,
  isDeserter,
  mapOf,
  queue,
  recruit,
  recruits,
  scoreboardOf,
  slay,
  slotOf,
  startMatch,
} from "../../../tests/support/battles.ts";
import { amended, grantMoney } from "../../../tests/support/belongings.ts";
import { gives } from "../../../tests/support/gm.ts";
import { invite } from "../../../tests/support/groups.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { giveExperience } from "../progress/api.ts";

const QUEUED = 1, INVITED = 2, PLAYING = 3;
const XP_TO_LEVEL_6 = 7600;
const statuses = (clients) => clients.map((client) => slotOf(client)?.status);
const notice = (client) => client.takeAll(m.SMSG_NOTIFICATION).at(-1)?.text;
const withRules = (change) => ({
  content: ({ battlegrounds }) => ({ battlegrounds: amended(battlegrounds, GREEN, change) }),
});

Deno.test("a battlemaster lists its battleground, and turns away one of the wrong level", async () => {
  await using realm = await startRealm(withRules({ maxLevel: 5 }));
  const client = await recruit(realm, "alliance"), npc = battlemasterOf(client);
  const listed = { battlemaster: npc, map: GREEN, bracket: 0, matches: [] };
  assert.deepEqual(
    await client.ask(m.CMSG_BATTLEMASTER_HELLO, { guid: npc }, m.SMSG_BATTLEFIELD_LIST),
    listed,
  );
  const { options } = await client.ask(m.CMSG_GOSSIP_HELLO, { npc }, m.SMSG_GOSSIP_MESSAGE);
  assert.deepEqual(options.map(({ icon }) => icon), [9]);
  assert.deepEqual(
    await client.ask(m.CMSG_GOSSIP_SELECT_OPTION, { npc, option: 0 }, m.SMSG_BATTLEFIELD_LIST),
    listed,
  );

  giveExperience(realm.world, realm.playerOf(client), XP_TO_LEVEL_6);
  assert.deepEqual((await client.ask(m.CMSG_GOSSIP_HELLO, { npc }, m.SMSG_GOSSIP_MESSAGE)).options, []);
  await queue([client]);
  assert.deepEqual([notice(client), slotOf(client)], ["Bunting Green is for levels 1 to 5.", undefined]);
  await queue([client], { map: 489 });
  assert.equal(notice(client), "No such battle is fought on this realm.");
});

Deno.test("a queue is joined once, beside a battlemaster, and is left by asking or logging out", async () => {
  await using realm = await startRealm({ settings: { logoutSeconds: 0 } });
  const client = await recruit(realm, "horde"), afar = await recruit(realm, "alliance", { at: PLACES.start });
  await queue([afar]);
  assert.match(notice(afar), /must stand by a battlemaster/);

  client.send(m.CMSG_BATTLEFIELD_JOIN, { map: GREEN });
  await realm.clock.advance(5000);
  const { battle } = await client.ask(m.CMSG_BATTLEFIELD_STATUS, {}, m.SMSG_BATTLEFIELD_STATUS);
  assert.deepEqual(battle, {
    bracket: 0,
    match: 0,
    status: QUEUED,
    queued: { averageMs: 0, waitedMs: 5000 },
  });
  await queue([client]);
  assert.match(notice(client), /in that queue already/);
  await accept([client]);
  assert.equal(mapOf(client), 0);
  assert.deepEqual(
    await client.ask(m.CMSG_BATTLEFIELD_PORT, { map: GREEN, enters: false }, m.SMSG_BATTLEFIELD_STATUS),
    {
      slot: 0,
      map: 0,
    },
  );

  await queue([client]);
  await client.relog();
  const others = [...await recruits(realm, "alliance", 2), await recruit(realm, "horde")];
  await queue(others);
  assert.deepEqual(statuses([client, ...others]), [undefined, QUEUED, QUEUED, QUEUED]);
});

Deno.test("each bracket is matched by itself, and an invitation is repeated at 60 s and lapses at 80", async () => {
  await using realm = await startRealm();
  const low = [...await recruits(realm, "alliance", 2), await recruit(realm, "horde")];
  const [high, late] = await recruits(realm, "horde", 2);
  giveExperience(realm.world, realm.playerOf(high), XP_TO_LEVEL_6);
  await queue([...low, high]);
  assert.deepEqual([statuses([...low, high]), slotOf(high).bracket], [[QUEUED, QUEUED, QUEUED, QUEUED], 1]);

  await queue([late]);
  assert.deepEqual(statuses([...low, late, high]), [INVITED, INVITED, INVITED, INVITED, QUEUED]);
  assert.deepEqual([slotOf(late).match, slotOf(late).invited], [1, { remainingMs: 80_000 }]);
  await realm.clock.advance(60_000);
  assert.deepEqual(slotOf(late).invited, { remainingMs: 20_000 });
  await realm.clock.advance(20_000);
  await accept([late]);
  assert.deepEqual([slotOf(late), mapOf(late), isDeserter(late), realm.world.copies.size], [
    undefined,
    0,
    false,
    0,
  ]);
});

Deno.test("a running match is filled to its limit, and the rest found another or wait for the one they named", async () => {
  await using realm = await startRealm(withRules({ maxPlayers: 3 }));
  const { alliance } = await startMatch(realm, { isPreparing: true });
  const more = await recruits(realm, "alliance", 4), rivals = await recruits(realm, "horde", 3);
  await queue([more[0]]);
  await queue([more[1]], { match: 1 });
  await queue([more[2], more[3], ...rivals]);
  assert.deepEqual(statuses(more), [INVITED, QUEUED, INVITED, INVITED]);
  assert.deepEqual([...more, ...rivals].map((client) => slotOf(client).match), [1, 1, 2, 2, 1, 2, 2]);
  assert.deepEqual(
    (await more[1].ask(m.CMSG_BATTLEFIELD_LIST, { map: GREEN }, m.SMSG_BATTLEFIELD_LIST)).matches,
    [1, 2],
  );

  await accept([more[0], more[2]]);
  await alliance[0].expect(m.SMSG_BATTLEGROUND_PLAYER_JOINED, ({ guid }) => guid === more[0].guid);
  assert.deepEqual([more[0], more[2]].map(({ guid }) => alliance[0].objects.has(guid)), [true, false]);
  alliance[1].send(m.CMSG_LEAVE_BATTLEFIELD, { map: GREEN });
  await alliance[0].expect(m.SMSG_BATTLEGROUND_PLAYER_LEFT, ({ guid }) => guid === alliance[1].guid);
  await more[1].settle();
  assert.deepEqual([slotOf(more[1]).status, slotOf(more[1]).match], [INVITED, 1]);
});

Deno.test("a group queues as one, is a raid with its side, and has its own group back afterwards", async () => {
  await using realm = await startRealm();
  const [leader, friend, stayer, stranger] = await recruits(realm, "alliance", 4),
    horde = await recruits(realm, "horde", 2);
  await invite(leader, friend, stayer);
  await realm.teleport(friend, PLACES.town);
  await queue([stayer], { asGroup: true });
  assert.match(notice(stayer), /Only a group's leader/);
  await queue([stranger]);
  await queue([leader], { asGroup: true });
  assert.deepEqual(await friend.expect(m.SMSG_GROUP_JOINED_BATTLEGROUND), { map: GREEN });
  await queue(horde);
  await accept([stranger, leader, friend, ...horde]);

  const groupOf = (client) => {
    const { isRaid, leader, members } = client.takeAll(m.SMSG_GROUP_LIST).at(-1);
    return [isRaid, leader, members.map(({ guid }) => guid)];
  };
  assert.deepEqual(groupOf(friend), [true, leader.guid, [stranger.guid, leader.guid]]);
  const hearers = async (speaker, type) => {
    speaker.send(m.CMSG_MESSAGECHAT, { type, language: 7, text: "Left!" });
    await speaker.settle();
    return [leader, friend, stayer, stranger, horde[0]].map((client) =>
      client.takeAll(m.SMSG_MESSAGECHAT).some(({ text }) => text === "Left!")
    );
  };
  assert.deepEqual(await hearers(friend, m.ChatType.BATTLEGROUND), [true, true, false, true, false]);
  assert.deepEqual(await hearers(friend, m.ChatType.BATTLEGROUND_LEADER), Array(5).fill(false));
  assert.deepEqual(await hearers(leader, m.ChatType.BATTLEGROUND_LEADER), [true, true, false, true, false]);
  assert.deepEqual(await hearers(friend, m.ChatType.PARTY), [true, true, true, false, false]);

  // Nobody is put out of the raid or leaves it, and what happens to the own group shows only afterwards.
  leader.send(m.CMSG_GROUP_UNINVITE, { name: friend.name });
  friend.send(m.CMSG_GROUP_DISBAND, {});
  stayer.send(m.CMSG_GROUP_DISBAND, {});
  await friend.settle();
  assert.deepEqual(friend.takeAll(m.SMSG_GROUP_LIST), []);
  friend.send(m.CMSG_LEAVE_BATTLEFIELD, { map: GREEN });
  await realm.clock.advance(300);
  assert.deepEqual(groupOf(friend), [false, leader.guid, [leader.guid]]);
  assert.deepEqual(groupOf(leader), [true, leader.guid, [stranger.guid]]);
  assert.equal(flatDistance(friend.me.position, { ...BATTLEMASTER_SITES.alliance, z: 0 }), 0);
});

Deno.test("a group is refused whole where one of it cannot come", async () => {
  await using realm = await startRealm(withRules({ maxPlayers: 2 }));
  const [leader, friend, third] = await recruits(realm, "alliance", 3);
  const refused = async (cause) => {
    await queue([leader], { asGroup: true });
    assert.match(notice(leader), cause);
    assert.equal(slotOf(leader), undefined);
  };
  await invite(leader, friend);
  await queue([friend]);
  await refused(/in that queue already/);
  giveExperience(realm.world, realm.playerOf(friend), XP_TO_LEVEL_6);
  await refused(/is not of level 1 to 5/);
  await invite(leader, third);
  await refused(/2 players at most/);
});

Deno.test("the dead enter alive, and one who was invited to a match that ends waits on", async () => {
  await using realm = await startRealm();
  await startMatch(realm, { isPreparing: true });
  const [ghost, slow] = await recruits(realm, "horde", 2), admin = await realm.player({ access: 3 });
  await queue([ghost, slow]);
  await slay(realm, ghost);
  ghost.send(m.CMSG_REPOP_REQUEST, {});
  await accept([ghost]);
  assert.deepEqual([slotOf(ghost).status, ghost.field(UnitField.HEALTH)], [
    PLAYING,
    ghost.field(UnitField.MAX_HEALTH),
  ]);

  await gives(
    admin,
    ".bg list",
    /^1: Bunting Green 1, levels 1-5, preparing: alliance 2 \(0 invited\), horde 3 \(1 invited\)$/,
  );
  await gives(admin, ".bg stop 1 horde", /is over/);
  assert.deepEqual([slotOf(slow).status, (await scoreboardOf(ghost)).winner], [QUEUED, 0]);
  await gives(admin, ".bg list", /Waiting for Bunting Green, levels 1-5: alliance 0, horde 1/);
});

Deno.test("an invitation is taken up from the air, and from another battleground without deserting it", async () => {
  const GULCH = 489;
  await using realm = await startRealm({
    content: ({ maps, battlegrounds, battlemasters, battlePlaces }) => ({
      maps: new Map(maps).set(GULCH, { ...maps.get(GREEN), id: GULCH }),
      battlegrounds: new Map(battlegrounds)
        .set(GULCH, { ...battlegrounds.get(GREEN), map: GULCH, starts: { alliance: 1, horde: 1 } }),
      battlePlaces: new Map(battlePlaces).set(1, { map: GULCH, x: 1, y: 2, z: 3, orientation: 0 }),
      battlemasters: new Map(battlemasters).set(CREATURES.tansyFlier, GULCH),
    }),
  });
  const client = await recruit(realm, "alliance", { access: 3 });
  await gives(client, ".bg test on", /enough/);
  await queue([client]);
  await gives(client, ".taxicheat on", /./);
  await grantMoney(realm, client, 100);
  await realm.teleport(client, TANSY_ROOST);
  const master = client.nearest(CREATURES.tansyFlier).guid;
  realm.world.entities.get(master).fields.setFlag(UnitField.NPC_FLAGS, NpcFlag.BATTLEMASTER, true);
  await queue([client], { map: GULCH, battlemaster: master });
  client.send(m.CMSG_ACTIVATETAXI, { master, from: FLIGHT_NODES.tansy, to: FLIGHT_NODES.town });
  await realm.clock.advance(1000);
  const isFlying = () => (client.field(UnitField.FLAGS) & UnitFlag.IN_FLIGHT) !== 0;
  assert.ok(isFlying());

  await accept([client]);
  await realm.clock.advance(5000);
  assert.deepEqual([mapOf(client), isFlying()], [GREEN, false]);
  await accept([client], GULCH);
  assert.deepEqual([mapOf(client), isDeserter(client), slotOf(client), realm.world.copies.size], [
    GULCH,
    false,
    undefined,
    1,
  ]);
  client.send(m.CMSG_LEAVE_BATTLEFIELD, { map: GULCH });
  await realm.clock.advance(300);
  assert.ok(mapOf(client) === 0 && flatDistance(client.me.position, TANSY_ROOST) < 0.01);
});

Deno.test("a game master tries a battleground alone, and visits a match by its id and no other way", async () => {
  await using realm = await startRealm();
  const tester = await recruit(realm, "alliance", { access: 3 }), visitor = await realm.player({ access: 3 });
  await gives(tester, ".bg start", /You are in no match/);
  await gives(tester, ".bg test", /One player is now enough/);
  await queue([tester]);
  await accept([tester]);
  await gives(tester, ".bg start", /Bunting Green 1 has begun/);
  await gives(tester, ".bg start", /has begun already/);
  await gives(visitor, `.go xyz 266 266 40 ${GREEN}`, /is not let into map/);
  await gives(visitor, ".bg visit 7", /No match has the id 7/);
  await gives(visitor, ".bg visit 1", /You are sent to Bunting Green 1/);
  await realm.clock.advance(6 * 60_000);
  assert.deepEqual([mapOf(visitor), heralds(tester), (await scoreboardOf(tester)).scores.length], [
    GREEN,
    [],
    1,
  ]);

  tester.send(m.CMSG_LEAVE_BATTLEFIELD, { map: GREEN });
  await realm.clock.advance(1000);
  assert.deepEqual([flatDistance(visitor.me.position, PLACES.start), realm.world.copies.size], [0, 0]);
});

Deno.test("a party sees one of it lose the connection in a battleground", async () => {
  await using realm = await startRealm();
  const { alliance: [fighter] } = await startMatch(realm, { isPreparing: true });
  const mate = await recruit(realm, "alliance");
  mate.send(m.CMSG_GROUP_INVITE, { name: fighter.name });
  await fighter.expect(m.SMSG_GROUP_INVITE);
  fighter.send(m.CMSG_GROUP_ACCEPT, {});
  await mate.expect(m.SMSG_GROUP_LIST);
  fighter.link.close();
  await realm.clock.advance(500);
  assert.deepEqual(mate.takeAll(m.SMSG_GROUP_LIST).at(-1)?.members.map(({ status }) => status), [0]);
});
