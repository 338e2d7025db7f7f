import assert from "node:assert/strict";
import { AuraType, SpellEffectType as E, SpellTarget as T } from "../../../data/client/spell_codes.ts";
import { CREATURES, ITEMS, QUESTS } from "../../../data/starter/ids.ts";
import { PLACES, START } from "../../../data/starter/places.ts";
import { aura, effect, spell } from "../../../tests/support/arena.ts";
import { countOf, slayNearest, withItems } from "../../../tests/support/belongings.ts";
import { invite, newParty, newPlayers } from "../../../tests/support/groups.ts";
import { castOn, knowing, objectGuid, objectsAtStart } from "../../../tests/support/objects.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { decode } from "../../../lib/layout.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { ClassId } from "../../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { dealDamage } from "../../rules/combat/damage.ts";
import { holds } from "../../rules/conditions.ts";
import { ConditionType } from "../../../data/content/conditions.ts";

const peaceful = { creaturesAttack: false };
const east = (place, yards) => ({ ...place, y: place.y - yards });
const seen = (viewer, { guid }, field) => viewer.objects.get(guid).words[field];
const gains = (party) =>
  party.map((client) => client.takeAll(m.SMSG_LOG_XPGAIN).find(({ victim }) => victim)?.amount);
const bears = (party, id) =>
  party.map(({ me }) => Number(me.words.slice(UnitField.AURAS, UnitField.AURAS + 48).includes(id)));

/** The warden gives a quest to slay shoats, numbered 1 and changed so. */
const errand = (change) => ({ quests }) => ({
  quests: new Map([[1, {
    ...quests.get(QUESTS.talk),
    id: 1,
    previousQuest: 0,
    nextInChain: 0,
    requiredKills: [{ creature: CREATURES.shoat, count: 5 }],
    ...change,
  }]]),
  questStarters: new Map([[CREATURES.warden, [1]]]),
});

async function takeErrand(realm, client) {
  const warden = client.nearest(CREATURES.warden);
  await realm.teleport(client, warden.position);
  client.send(m.CMSG_QUESTGIVER_ACCEPT_QUEST, { npc: warden.guid, quest: 1 });
  await client.settle();
}

Deno.test("experience is split by level among the living who are near, with the party's bonus", async () => {
  await using realm = await startRealm({ settings: peaceful });
  const party = await newParty(realm, 4, { at: PLACES.meadow }), [ann, bob, , dan] = party;
  await realm.teleport(dan, east(PLACES.meadow, 200));
  await slayNearest(realm, ann, CREATURES.shoat);
  // 50 × 1.166 ÷ 3
  assert.deepEqual(gains(party), [19, 19, 19, undefined]);
  assert.equal((await bob.expect(m.SMSG_PARTYKILLLOG)).killer, ann.guid);

  realm.playerOf(bob).fields.set(UnitField.LEVEL, 2);
  await slayNearest(realm, ann, CREATURES.shoat);
  // At level 2 it is worth 44, of which level 1 gets a quarter.
  assert.deepEqual(gains(party), [13, 26, 13, undefined]);

  realm.playerOf(bob).fields.set(UnitField.LEVEL, 8);
  await slayNearest(realm, ann, CREATURES.shoat);
  // Beside one for whom it is trivial: 50 × 1.166 ÷ 10, halved, and one more.
  assert.deepEqual(gains(party), [4, undefined, 4, undefined]);
});

Deno.test("a creature is the group's that hurt it first, even once the first to strike has left", async () => {
  await using realm = await startRealm({ settings: peaceful });
  const [ann, bob, cat] = await newParty(realm, 3, { at: PLACES.meadow });
  const stranger = await realm.player({ at: PLACES.meadow }), all = [ann, bob, cat, stranger];
  const shoat = ann.nearest(CREATURES.shoat), victim = realm.world.entities.get(shoat.guid);
  const tapped = () => all.map((client) => seen(client, shoat, UnitField.DYNAMIC_FLAGS) & 4);
  dealDamage(realm.world, { attacker: realm.playerOf(ann), victim, amount: 1 });
  await ann.settle();
  assert.deepEqual(tapped(), [0, 0, 0, 4]);
  ann.send(m.CMSG_GROUP_DISBAND, {});
  await ann.settle();
  assert.deepEqual(tapped(), [4, 0, 0, 4]);
  dealDamage(realm.world, { attacker: realm.playerOf(stranger), victim, amount: 1000 });
  await ann.settle();
  assert.deepEqual(gains(all), [undefined, 25, 25, undefined]);
});

Deno.test("a kill counts for every member's quest, but not in a raid", async () => {
  await using realm = await startRealm({ settings: peaceful, content: errand() });
  const party = await newParty(realm, 2), [ann, bob] = party;
  for (const client of party) await takeErrand(realm, client);
  assert.equal(seen(bob, ann, PlayerField.QUEST_LOG), 1);
  for (const client of party) await realm.teleport(client, PLACES.meadow);
  await slayNearest(realm, ann, CREATURES.shoat);
  ann.send(m.CMSG_GROUP_RAID_CONVERT, {});
  await ann.settle();
  await slayNearest(realm, ann, CREATURES.shoat);
  assert.deepEqual(bob.takeAll(m.SMSG_QUESTUPDATE_ADD_KILL).map(({ count }) => count), [1]);
});

Deno.test("a shared quest can be taken only by one to whom it was offered", async () => {
  await using realm = await startRealm({ content: errand({ flags: 0x8 }) });
  const party = await newParty(realm, 4), [ann, bob, cat, dan] = party;
  const results = ({ guid }) => told.filter((each) => each.guid === guid).map(({ result }) => result);
  const accept = (client) => client.send(m.CMSG_QUESTGIVER_ACCEPT_QUEST, { npc: ann.guid, quest: 1 });
  await takeErrand(realm, ann);
  for (const client of [bob, cat]) await realm.teleport(client, ann.me.position);
  await realm.teleport(dan, east(ann.me.position, 11));
  for (let time = 0; time < 2; time++) ann.send(m.CMSG_PUSHQUESTTOPARTY, { quest: 1 });
  assert.equal((await bob.expect(m.SMSG_QUESTGIVER_QUEST_DETAILS)).npc, ann.guid);
  cat.send(m.MSG_QUEST_PUSH_RESULT_CLIENT, { guid: cat.guid, result: 3 });
  for (const client of [bob, cat, dan]) accept(client);
  await ann.settle();
  const told = ann.takeAll(m.MSG_QUEST_PUSH_RESULT_SERVER);
  assert.deepEqual([bob, cat, dan].map(results), [[0, 0, 5, 2], [0, 0, 5, 3], [0, 4, 0, 4]]);
  assert.deepEqual(party.map((client) => client.field(PlayerField.QUEST_LOG)), [1, 1, 0, 0]);
});

Deno.test("the party is asked along on a quest that is for all of it", async () => {
  await using realm = await startRealm({ content: errand({ flags: 0x2 }) });
  const [ann, bob] = await newParty(realm, 2), [stranger] = await newPlayers(realm, 1);
  await takeErrand(realm, ann);
  assert.equal((await bob.expect(m.SMSG_QUEST_CONFIRM_ACCEPT)).guid, ann.guid);
  for (const client of [bob, stranger]) client.send(m.CMSG_QUEST_CONFIRM_ACCEPT, { quest: 1 });
  ann.send(m.CMSG_PUSHQUESTTOPARTY, { quest: 1 });
  await ann.settle();
  assert.deepEqual([bob, stranger].map((client) => client.field(PlayerField.QUEST_LOG)), [1, 0]);
  assert.deepEqual(ann.takeAll(m.MSG_QUEST_PUSH_RESULT_SERVER), []);
});

Deno.test("members see each other's true health, in sight and out of it, and strangers do not", async () => {
  await using realm = await startRealm();
  const [ann, bob, stranger] = await newPlayers(realm, 3), full = bob.field(UnitField.MAX_HEALTH);
  await invite(ann, bob);
  await ann.settle();
  assert.deepEqual([ann, stranger].map((each) => seen(each, bob, UnitField.MAX_HEALTH)), [full, 100]);
  await realm.teleport(bob, east(START, 200));
  const { guid, stats } = await ann.expect(m.SMSG_PARTY_MEMBER_STATS);
  assert.deepEqual([guid, stats.health, stats.level, stats.position.y], [
    bob.guid,
    full,
    1,
    Math.trunc(START.y - 200),
  ]);
  realm.playerOf(bob).fields.set(UnitField.LEVEL, 7);
  assert.deepEqual((await ann.expect(m.SMSG_PARTY_MEMBER_STATS)).stats, { level: 7 });
  const ask = (client) =>
    client.ask(m.CMSG_REQUEST_PARTY_MEMBER_STATS, { guid }, m.SMSG_PARTY_MEMBER_STATS_FULL);
  assert.deepEqual([(await ask(ann)).stats.maxHealth, (await ask(stranger)).stats], [full, { status: 0 }]);
  await realm.teleport(bob, START);
  bob.send(m.CMSG_GROUP_DISBAND, {});
  await ann.settle();
  assert.equal(seen(ann, bob, UnitField.MAX_HEALTH), 100);
});

Deno.test("a member's stats are read as CMaNGOS writes them", () => {
  const body = Uint8Array.fromHex(
    "0107" + "02070000" + "2c01" + "feff0300" + "04000000" + "8500" + "0100" + "7400",
  );
  assert.deepEqual(decode(m.SMSG_PARTY_MEMBER_STATS.layout, body), {
    guid: 7n,
    stats: { health: 300, position: { x: -2, y: 3 }, buffs: { 2: 133 }, debuffs: { 0: 116 } },
  });
});

Deno.test("spells reach the party, the raid or a class of it, as their targets say", async () => {
  const targets = [
    T.PARTY_AROUND,
    T.RAID_AROUND,
    T.FRIEND_AND_PARTY,
    T.RAID_CLASS,
    T.PARTY_MEMBER,
    T.RAID_MEMBER,
  ];
  const spells = targets.map((
    targetA,
    i,
  ) => [i + 1, spell(i + 1, [aura(AuraType.DUMMY, 0, { targetA, radius: 20 })])]);
  await using realm = await startRealm({ content: (starter) => knowing(starter, ...spells) });
  const [ann, bob, cat] = await newParty(realm, 3), mage = await realm.player({ class: ClassId.MAGE });
  const stranger = await realm.player(), all = [ann, bob, cat, mage, stranger];
  await invite(ann, mage);
  ann.send(m.CMSG_GROUP_RAID_CONVERT, {});
  for (const { name } of [cat, mage]) ann.send(m.CMSG_GROUP_CHANGE_SUB_GROUP, { name, subgroup: 1 });
  for (const id of [1, 2, 3, 4]) await castOn(ann, id, cat.guid);
  assert.deepEqual([1, 2, 3, 4].map((id) => bears(all, id).join("")), ["11000", "11110", "00110", "11100"]);
  assert.deepEqual([await castOn(ann, 5, bob.guid), await castOn(ann, 6, cat.guid)], [undefined, undefined]);
  assert.equal(await castOn(ann, 5, cat.guid), CastFailure.BAD_TARGETS);
  assert.equal(await castOn(ann, 6, stranger.guid), CastFailure.BAD_TARGETS);
});

Deno.test("a party aura follows who is near and who belongs, and two of one kind do not fight", async () => {
  const devotion = spell(1, [
    effect(E.APPLY_AREA_AURA_PARTY, 5, { targetA: T.CASTER, aura: AuraType.DUMMY, radius: 30 }),
  ]);
  await using realm = await startRealm({ content: (starter) => knowing(starter, [1, devotion]) });
  const [ann, bob, cat] = await newParty(realm, 3), all = [ann, bob, cat, await realm.player()];
  const after = async (deed) => (await deed, await realm.clock.advance(1000), bears(all, 1).join(""));
  assert.equal(await after(castOn(ann, 1)), "1110");
  assert.equal(await after(realm.teleport(bob, east(START, 40))), "1010");
  assert.equal(await after(realm.teleport(bob, START)), "1110");
  assert.equal(await after(cat.send(m.CMSG_GROUP_DISBAND, {})), "1100");
  assert.equal(await after(castOn(bob, 1)), "1100");
  assert.equal(await after(ann.send(m.CMSG_CANCEL_AURA, { spell: 1 })), "1100");
  assert.equal(await after(bob.send(m.CMSG_CANCEL_AURA, { spell: 1 })), "0000");
});

Deno.test("a chest that follows the group's rules is rolled for", async () => {
  const PRIZE = 90_001, source = objectGuid(1);
  await using realm = await startRealm({
    content: ({ items }) => ({
      ...objectsAtStart({ type: 3, data: { 1: 1, 15: 1 } }),
      items: withItems(items, { [PRIZE]: [ITEMS.shirt, { quality: 3 }] }),
      gameObjectLoot: new Map([[1, [{ item: PRIZE, chance: 100, isQuestOnly: false, count: [1, 1] }]]]),
    }),
  });
  const [ann, bob] = await newParty(realm, 2);
  ann.send(m.CMSG_GAMEOBJ_USE, { guid: source });
  await bob.expect(m.SMSG_LOOT_START_ROLL);
  ann.send(m.CMSG_LOOT_ROLL, { source, slot: 0, vote: m.Vote.PASS });
  bob.send(m.CMSG_LOOT_ROLL, { source, slot: 0, vote: m.Vote.GREED });
  await bob.expect(m.SMSG_LOOT_ROLL_WON);
  await ann.ask(m.CMSG_LOOT_RELEASE, { guid: source }, m.SMSG_DESTROY_OBJECT);
  assert.deepEqual([countOf(ann, PRIZE), countOf(bob, PRIZE)], [0, 1]);
});

Deno.test("a group is dead or away only once all of it is", async () => {
  const conditions = new Map([[1, {
    type: ConditionType.DEAD_OR_AWAY,
    values: [1, 0, 0, 0],
    isReversed: false,
  }]]);
  await using realm = await startRealm({ content: () => ({ conditions }) });
  const party = await newParty(realm, 2), verdicts = [];
  for (const victim of party.map((client) => realm.playerOf(client))) {
    dealDamage(realm.world, { attacker: victim, victim, amount: 10_000 });
    await party[0].settle();
    verdicts.push(holds(realm.world, realm.playerOf(party[0]), 1));
  }
  assert.deepEqual(verdicts, [false, true]);
});
