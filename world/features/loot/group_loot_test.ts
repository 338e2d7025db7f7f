import assert from "node:assert/strict";
import { CREATURES, ITEMS } from "../../../data/starter/ids.ts";
import { PLACES } from "../../../data/starter/places.ts";
import { Random } from "../../../lib/random.ts";
import {
  amended,
  attempt,
  countOf,
  fillBags,
  purseOf,
  slayNearest,
  stackOf,
  withItems,
} from "../../../tests/support/belongings.ts";
import { newParty } from "../../../tests/support/groups.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { UnitField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";

const { PASS, NEED, GREED } = m.Vote;
const PRIZE = 90_001, TOKEN = 90_002, PRIZE_SLOT = 1;
const row = (item) => ({ item, chance: 100, isQuestOnly: false, count: [1, 1] });

/** A shoat leaves a hide and a green prize for level 2, and whatever else is asked. */
const content = (money = 0, more = []) => ({ creatures, creatureLoot, items }) => ({
  items: withItems(items, {
    [PRIZE]: [ITEMS.shirt, { quality: 2, requiredLevel: 2 }],
    [TOKEN]: [ITEMS.hide, { flags: 0x800, quality: 3 }],
  }),
  creatures: amended(creatures, CREATURES.shoat, { lootMoney: [money, money] }),
  creatureLoot: new Map(creatureLoot).set(CREATURES.shoat, [ITEMS.hide, PRIZE, ...more].map(row)),
});

const open = (client, { guid }) => client.ask(m.CMSG_LOOT, { guid }, m.SMSG_LOOT_RESPONSE);
const shown = async (client, corpse) =>
  (await open(client, corpse)).loot?.items.map((each) => [each.entry, each.slotType]);
const close = (client, { guid }) => client.ask(m.CMSG_LOOT_RELEASE, { guid }, m.SMSG_LOOT_RELEASE_RESPONSE);
const take = (client, slot) => attempt(client, m.CMSG_AUTOSTORE_LOOT_ITEM, { slot });
const sparkles = (client, { guid }) => (client.objects.get(guid).words[UnitField.DYNAMIC_FLAGS] & 1) === 1;
const prizes = (party) => party.map((client) => countOf(client, PRIZE));

async function vote(party, corpse, votes) {
  votes.forEach((vote, i) =>
    party[i].send(m.CMSG_LOOT_ROLL, { source: corpse.guid, slot: PRIZE_SLOT, vote })
  );
  await party[0].clock.advance(1500);
}

async function slay(realm, party) {
  const corpse = await slayNearest(realm, party[0], CREATURES.shoat);
  for (const client of party) await realm.teleport(client, party[0].me.position);
  return corpse;
}

async function hunt(realm, method = "GROUP_LOOT") {
  const party = await newParty(realm, 3, { at: PLACES.meadow });
  party[0].send(m.CMSG_LOOT_METHOD, { method: m.LootMethod[method], master: party[1].guid, threshold: 2 });
  await party[0].settle();
  return { party, corpse: await slay(realm, party) };
}

Deno.test("need beats greed, and nobody takes what is being rolled for", async () => {
  await using realm = await startRealm({ content: content() });
  const { party, corpse } = await hunt(realm), [ann, bob, cat] = party;
  assert.deepEqual([await shown(ann, corpse), await shown(bob, corpse)], [[[ITEMS.hide, 0], [PRIZE, 1]], [[
    PRIZE,
    1,
  ]]]);
  const started = cat.takeAll(m.SMSG_LOOT_START_ROLL);
  assert.deepEqual(started.map(({ source, slot, item, countdownMs }) => [source, slot, item, countdownMs]), [
    [corpse.guid, PRIZE_SLOT, PRIZE, 60_000],
  ]);
  assert.notEqual(await take(ann, PRIZE_SLOT), InventoryResult.OK);
  assert.notEqual(await take(bob, 0), InventoryResult.OK);
  await vote(party, corpse, [GREED, 3]);
  await vote(party, corpse, [NEED, PASS, NEED]);
  const won = await ann.expect(m.SMSG_LOOT_ROLL_WON);
  assert.deepEqual([won.winner, won.vote, prizes(party)], [cat.guid, NEED, [0, 0, 1]]);
  assert.deepEqual(bob.takeAll(m.SMSG_LOOT_ROLL).map(({ player, number, vote }) => [player, number, vote]), [
    [ann.guid, 128, 2],
    [bob.guid, 128, 128],
    [cat.guid, 0, 0],
    [cat.guid, won.number, NEED],
  ]);
  assert.deepEqual(bob.takeAll(m.SMSG_LOOT_REMOVED), [{ slot: PRIZE_SLOT }]);
  assert.equal((await bob.expect(m.SMSG_ITEM_PUSH_RESULT)).player, cat.guid);
  assert.equal(await take(ann, PRIZE_SLOT), InventoryResult.ALREADY_LOOTED);
});

Deno.test("the highest throw wins, silence passes, and the corpse waits for the roll", async () => {
  await using realm = await startRealm({ content: content() });
  const { party, corpse } = await hunt(realm), [ann] = party;
  await open(ann, corpse);
  await vote(party, corpse, [GREED, GREED]);
  await realm.clock.advance(58_000);
  assert.deepEqual(prizes(party), [0, 0, 0]);
  const { winner, number } = await ann.expect(m.SMSG_LOOT_ROLL_WON);
  const throws = ann.takeAll(m.SMSG_LOOT_ROLL).filter(({ number }) => number <= 100);
  assert.deepEqual([throws.length, number], [2, Math.max(...throws.map(({ number }) => number))]);
  await realm.clock.advance(55_000);
  assert.deepEqual(prizes(party), party.map(({ guid }) => Number(guid === winner)));
  assert.ok(sparkles(ann, corpse));
});

Deno.test("what all pass on is anyone's", async () => {
  await using realm = await startRealm({ content: content() });
  const { party, corpse } = await hunt(realm), [ann, , cat] = party;
  await open(ann, corpse);
  await vote(party, corpse, [PASS, PASS, PASS]);
  await cat.expect(m.SMSG_LOOT_ALL_PASSED);
  assert.deepEqual(await shown(cat, corpse), [[PRIZE, 0]]);
  await take(cat, PRIZE_SLOT);
  assert.deepEqual(prizes(party), [0, 0, 1]);
});

Deno.test("a prize waits on the corpse for a winner whose bags are full", async () => {
  await using realm = await startRealm({ content: content() });
  const { party, corpse } = await hunt(realm), [ann, bob] = party;
  await fillBags(realm, bob);
  await open(ann, corpse);
  await vote(party, corpse, [GREED, NEED, PASS]);
  assert.equal((await bob.expect(m.SMSG_INVENTORY_CHANGE_FAILURE)).result, InventoryResult.INVENTORY_FULL);
  await open(bob, corpse);
  await close(bob, corpse);
  assert.deepEqual(await shown(ann, corpse), [[ITEMS.hide, 0]]);
  assert.notEqual(await take(ann, PRIZE_SLOT), InventoryResult.OK);
  await bob.relog();
  await attempt(bob, m.CMSG_DESTROYITEM, { from: { bag: 255, slot: 38 }, count: 1 });
  await open(bob, corpse);
  assert.deepEqual([await take(bob, PRIZE_SLOT), prizes(party)], [InventoryResult.OK, [0, 1, 0]]);
});

Deno.test("a winner far away gets the prize, and one who has left the world leaves it on the corpse", async () => {
  await using realm = await startRealm({ content: content() });
  const { party, corpse } = await hunt(realm), [ann, bob, cat] = party;
  await open(ann, corpse);
  await realm.teleport(bob, { ...PLACES.meadow, x: PLACES.meadow.x + 300 });
  await vote(party, corpse, [PASS, NEED, PASS]);
  assert.ok(stackOf(bob, PRIZE));

  const second = await slay(realm, [ann, cat]);
  await open(ann, second);
  await vote([cat], second, [NEED]);
  await cat.logOut();
  await vote([ann], second, [GREED]);
  assert.deepEqual(await shown(ann, second), [[PRIZE, 0]]);
});

Deno.test("under need before greed, one who cannot use an item cannot need it", async () => {
  await using realm = await startRealm({ content: content() });
  const { party, corpse } = await hunt(realm, "NEED_BEFORE_GREED"), [ann, bob] = party;
  realm.playerOf(bob).fields.set(UnitField.LEVEL, 2);
  await open(ann, corpse);
  assert.deepEqual(party.map((client) => client.takeAll(m.SMSG_LOOT_START_ROLL)[0].votes), [13, 15, 13]);
  await vote(party, corpse, [NEED, NEED, NEED]);
  const needs = ann.takeAll(m.SMSG_LOOT_ROLL).filter(({ vote }) => vote === NEED);
  assert.deepEqual([needs.map(({ player }) => player), prizes(party)], [[bob.guid], [0, 1, 0]]);
});

Deno.test("round robin takes turns, and what is left lying is anyone's", async () => {
  await using realm = await startRealm({ content: content() });
  const { party, corpse } = await hunt(realm, "ROUND_ROBIN"), [ann, bob] = party;
  const turnAt = (each) => party.map((client) => sparkles(client, each));
  assert.deepEqual(turnAt(corpse), [true, false, false]);
  assert.equal((await open(bob, corpse)).failure, m.LootFailure.DID_NOT_KILL);
  assert.deepEqual(await shown(ann, corpse), [[ITEMS.hide, 0], [PRIZE, 0]]);
  await close(ann, corpse);
  assert.deepEqual(turnAt(corpse), [true, true, true]);
  assert.deepEqual(turnAt(await slay(realm, party)), [false, true, false]);
  assert.deepEqual(turnAt(await slay(realm, party)), [false, false, true]);
});

Deno.test("money is split to the last copper, and some items drop for everyone", async () => {
  await using realm = await startRealm({ content: content(11, [TOKEN]) });
  const { party, corpse } = await hunt(realm, "FREE_FOR_ALL"), [ann, bob, cat] = party;
  const stranger = await realm.player({ at: ann.me.position });
  assert.equal((await open(stranger, corpse)).failure, m.LootFailure.DID_NOT_KILL);
  for (const client of party) await open(client, corpse);
  for (const client of [bob, ann, cat, bob]) {
    client.send(m.CMSG_LOOT_MONEY, {});
    await take(client, PRIZE_SLOT);
    await take(client, 2);
  }
  assert.deepEqual([party.map(purseOf), prizes(party)], [[3, 5, 3], [0, 1, 0]]);
  assert.deepEqual(party.map((client) => countOf(client, TOKEN)), [1, 1, 1]);
  assert.deepEqual(cat.takeAll(m.SMSG_LOOT_MONEY_NOTIFY), [{ amount: 3 }]);
});

Deno.test("only the master hands out what is good, and only to one who has room and a claim", async () => {
  await using realm = await startRealm({ content: content() });
  const { party, corpse } = await hunt(realm, "MASTER_LOOT"), [ann, master, cat] = party;
  const stranger = await realm.player({ at: ann.me.position });
  const gift = (to, slot = PRIZE_SLOT) => ({ source: corpse.guid, slot, to: to.guid });
  const refusal = async (giver, body) =>
    (await giver.ask(m.CMSG_LOOT_MASTER_GIVE, body, m.SMSG_LOOT_RESPONSE)).failure;
  assert.deepEqual(party.map((client) => sparkles(client, corpse)), [true, true, false]);
  assert.deepEqual([await shown(ann, corpse), await shown(master, corpse)], [[[ITEMS.hide, 0], [PRIZE, 1]], [[
    PRIZE,
    2,
  ]]]);
  assert.deepEqual(master.takeAll(m.SMSG_LOOT_MASTER_LIST), [{ looters: party.map(({ guid }) => guid) }]);
  await fillBags(realm, cat);
  assert.equal(await refusal(ann, gift(ann)), 0);
  assert.equal(await refusal(master, gift({ guid: 999n })), 10);
  assert.equal(await refusal(master, gift(cat)), 12);
  assert.deepEqual([await refusal(master, gift(stranger)), await refusal(master, gift(master, 0))], [14, 14]);
  await master.ask(m.CMSG_LOOT_MASTER_GIVE, gift(ann), m.SMSG_LOOT_REMOVED);
  assert.equal(await refusal(master, gift(master)), 14);
  await realm.clock.advance(1500);
  assert.deepEqual(prizes(party), [1, 0, 0]);
});

for (const method of ["GROUP_LOOT", "MASTER_LOOT", "ROUND_ROBIN"]) {
  Deno.test(`under ${method}, no order of requests doubles or loses an item or a coin`, async () => {
    await using realm = await startRealm({
      content: content(100, [PRIZE, PRIZE]),
      settings: { creaturesAttack: false },
    });
    const { party, corpse } = await hunt(realm, method), random = new Random(5), { guid } = corpse;
    const slot = () => random.int(0, 3);
    const requests = [
      () => [m.CMSG_LOOT, { guid }],
      () => [m.CMSG_LOOT, { guid }],
      () => [m.CMSG_LOOT_RELEASE, { guid }],
      () => [m.CMSG_LOOT_MONEY, {}],
      () => [m.CMSG_AUTOSTORE_LOOT_ITEM, { slot: slot() }],
      () => [m.CMSG_LOOT_ROLL, { source: guid, slot: slot(), vote: random.int(0, 3) }],
      () => [m.CMSG_LOOT_MASTER_GIVE, { source: guid, slot: slot(), to: random.pick(party).guid }],
    ];
    for (let step = 0; step < 1000; step++) {
      random.pick(party).send(...random.pick(requests)());
      if (random.chance(30)) await realm.clock.advance(50);
    }
    await realm.clock.advance(2000);
    const total = (count) => party.reduce((sum, client) => sum + count(client), 0);
    const held = [ITEMS.hide, PRIZE].map((item) => total((client) => countOf(client, item)));
    assert.deepEqual([total(purseOf), held], [100, [1, 3]]);
  });
}
