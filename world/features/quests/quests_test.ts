import assert from "node:assert/strict";
import { CREATURES, ITEMS, QUESTS } from "../../../data/starter/ids.ts";
import { PLACES } from "../../../data/starter/places.ts";
import {
  amended,
  attempt,
  countOf,
  fillBags,
  grant,
  own,
  purseOf,
  slayNearest,
  stackOf,
  stacksOf,
} from "../../../tests/support/belongings.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { CMSG_DESTROYITEM } from "../../protocol/messages/items.ts";
import { CMSG_AUTOSTORE_LOOT_ITEM, CMSG_LOOT, SMSG_LOOT_RESPONSE } from "../../protocol/messages/loot.ts";
import {
  CMSG_QUEST_QUERY,
  CMSG_QUESTGIVER_ACCEPT_QUEST,
  CMSG_QUESTGIVER_CANCEL,
  CMSG_QUESTGIVER_CHOOSE_REWARD,
  CMSG_QUESTGIVER_COMPLETE_QUEST,
  CMSG_QUESTGIVER_HELLO,
  CMSG_QUESTGIVER_REQUEST_REWARD,
  CMSG_QUESTGIVER_STATUS_QUERY,
  CMSG_QUESTLOG_REMOVE_QUEST,
  CMSG_QUESTLOG_SWAP_QUEST,
  SMSG_GOSSIP_COMPLETE,
  SMSG_GOSSIP_MESSAGE,
  SMSG_QUEST_QUERY_RESPONSE,
  SMSG_QUESTGIVER_OFFER_REWARD,
  SMSG_QUESTGIVER_QUEST_COMPLETE,
  SMSG_QUESTGIVER_QUEST_DETAILS,
  SMSG_QUESTGIVER_QUEST_INVALID,
  SMSG_QUESTGIVER_REQUEST_ITEMS,
  SMSG_QUESTGIVER_STATUS,
  SMSG_QUESTLOG_FULL,
  SMSG_QUESTUPDATE_ADD_ITEM,
  SMSG_QUESTUPDATE_ADD_KILL,
} from "../../protocol/messages/quests.ts";
import { questExperience } from "./experience.ts";

const COMPLETE = 1 << 24;
const settings = { creaturesAttack: false, logoutSeconds: 0 };
const logSlot = (client, slot) => [0, 1].map((word) => client.field(PlayerField.QUEST_LOG + 3 * slot + word));
const markOver = async (client, npc) =>
  (await client.ask(CMSG_QUESTGIVER_STATUS_QUERY, { npc }, SMSG_QUESTGIVER_STATUS)).status;
const takeQuest = (client, npc, quest) =>
  client.ask(CMSG_QUESTGIVER_ACCEPT_QUEST, { npc, quest }, SMSG_GOSSIP_COMPLETE);
const finish = (client, npc, quest, choice = 0) =>
  client.ask(CMSG_QUESTGIVER_CHOOSE_REWARD, { npc, quest, choice }, SMSG_QUESTGIVER_QUEST_COMPLETE);

/** A realm whose warden gives and takes back the collecting quest, changed so. */
function realmWith(change) {
  const ids = new Map([[CREATURES.warden, [QUESTS.collect, QUESTS.kill]]]);
  return startRealm({
    settings,
    content: ({ quests }) => ({
      quests: amended(quests, QUESTS.collect, { previousQuest: 0, ...change }),
      questStarters: ids,
      questEnders: ids,
    }),
  });
}

async function atWarden(realm) {
  const client = await realm.player({ at: PLACES.warden });
  return { client, npc: client.nearest(CREATURES.warden).guid, quest: QUESTS.collect };
}

Deno.test("the starter chain, from the first greeting to the last reward", async () => {
  await using realm = await startRealm({ settings });
  const { client, npc: warden } = await atWarden(realm);
  assert.equal(await markOver(client, warden), 5);
  const menu = await client.ask(CMSG_QUESTGIVER_HELLO, { npc: warden }, SMSG_GOSSIP_MESSAGE);
  assert.deepEqual(menu.quests.map(({ quest, icon }) => [quest, icon]), [[QUESTS.kill, 5]]);
  await takeQuest(client, warden, QUESTS.kill);
  assert.equal(await markOver(client, warden), 3);

  await realm.teleport(client, PLACES.meadow);
  await client.kill(client.nearest(CREATURES.shoat));
  await slayNearest(realm, client, CREATURES.shoat);
  await client.relog();
  assert.deepEqual(logSlot(client, 0), [QUESTS.kill, 2]);
  for (let i = 0; i < 3; i++) await slayNearest(realm, client, CREATURES.shoat);
  assert.deepEqual(
    client.takeAll(SMSG_QUESTUPDATE_ADD_KILL).map(({ count, required }) => [count, required]),
    [[3, 4], [4, 4]],
  );
  assert.deepEqual(logSlot(client, 0), [QUESTS.kill, COMPLETE | 4]);

  await realm.teleport(client, PLACES.warden);
  assert.equal(await markOver(client, warden), 7);
  await client.ask(
    CMSG_QUESTGIVER_COMPLETE_QUEST,
    { npc: warden, quest: QUESTS.kill },
    SMSG_QUESTGIVER_OFFER_REWARD,
  );
  const paid = await finish(client, warden, QUESTS.kill);
  assert.deepEqual([
    paid.experience,
    paid.money,
    countOf(client, ITEMS.potion),
    client.field(UnitField.LEVEL),
  ], [170, 45, 1, 2]);
  assert.equal((await client.expect(SMSG_QUESTGIVER_QUEST_DETAILS)).quest, QUESTS.talk);
  await takeQuest(client, warden, QUESTS.talk);
  assert.deepEqual(logSlot(client, 0), [QUESTS.talk, COMPLETE]);
  await client.ask(
    CMSG_QUESTGIVER_CHOOSE_REWARD,
    { npc: warden, quest: QUESTS.talk, choice: 0 },
    SMSG_GOSSIP_COMPLETE,
  );

  await realm.teleport(client, PLACES.lookout);
  const scout = client.nearest(CREATURES.scout).guid;
  await finish(client, scout, QUESTS.talk);
  await takeQuest(client, scout, QUESTS.collect);
  await realm.teleport(client, PLACES.deepDiggings);
  for (let i = 0; i < 4; i++) {
    const { loot } = await client.ask(
      CMSG_LOOT,
      await slayNearest(realm, client, CREATURES.overseer),
      SMSG_LOOT_RESPONSE,
    );
    const page = loot.items.find(({ entry }) => entry === ITEMS.surveyPage);
    assert.equal(page !== undefined, i < 3, "pages drop only while they are needed");
    if (page) await client.ask(CMSG_AUTOSTORE_LOOT_ITEM, page, SMSG_QUESTUPDATE_ADD_ITEM);
  }

  await realm.teleport(client, PLACES.lookout);
  const about = { npc: scout, quest: QUESTS.collect };
  assert.ok(
    (await client.ask(CMSG_QUESTGIVER_COMPLETE_QUEST, about, SMSG_QUESTGIVER_REQUEST_ITEMS)).isCompletable,
  );
  assert.equal(
    (await client.ask(CMSG_QUESTGIVER_REQUEST_REWARD, about, SMSG_QUESTGIVER_OFFER_REWARD)).choices.length,
    3,
  );
  await finish(client, scout, QUESTS.collect, 2);
  await client.relog();
  assert.deepEqual([
    purseOf(client),
    countOf(client, ITEMS.surveyPage),
    stackOf(client, ITEMS.rewardBoots).isBound,
  ], [135, 0, true]);
  // He has more work to give.
  assert.deepEqual([logSlot(client, 0), await markOver(client, scout)], [[0, 0], 5]);
});

for (
  const [why, change, reason, mark] of [
    ["level", { minLevel: 8 }, 1, 1],
    ["class", { requiredClasses: 0x80 }, 0, 0],
    ["race", { requiredRaces: 0x2 }, 6, 0],
    ["place in its chain", { previousQuest: QUESTS.talk }, 0, 0],
  ]
) {
  Deno.test(`a quest is refused for the wrong ${why}`, async () => {
    await using realm = await realmWith(change);
    realm.content.questStarters.set(CREATURES.warden, [QUESTS.collect]);
    const { client, npc, quest } = await atWarden(realm);
    await takeQuest(client, npc, quest);
    assert.deepEqual(client.takeAll(SMSG_QUESTGIVER_QUEST_INVALID), [{ reason }]);
    assert.deepEqual([logSlot(client, 0), await markOver(client, npc)], [[0, 0], mark]);
  });
}

Deno.test("a quest is taken only from its giver, from close by, once, and into a log of twenty", async () => {
  const ids = Array.from({ length: 21 }, (_, i) => i + 1);
  await using realm = await startRealm({
    content: ({ quests }) => ({
      quests: new Map([...quests, ...ids.map((id) => [id, { ...quests.get(QUESTS.kill), id }])]),
      questStarters: new Map([[CREATURES.warden, ids]]),
    }),
  });
  const { client, npc } = await atWarden(realm);
  await takeQuest(client, npc, QUESTS.kill);
  await realm.teleport(client, PLACES.meadow);
  await takeQuest(client, npc, 1);
  assert.deepEqual(logSlot(client, 0), [0, 0]);
  await realm.teleport(client, PLACES.warden);
  for (const id of [1, ...ids]) await takeQuest(client, npc, id);
  assert.deepEqual(client.takeAll(SMSG_QUESTGIVER_QUEST_INVALID), [{ reason: 13 }]);
  assert.equal(client.takeAll(SMSG_QUESTLOG_FULL).length, 1);
  client.send(CMSG_QUESTLOG_SWAP_QUEST, { first: 0, second: 19 });
  client.send(CMSG_QUESTLOG_SWAP_QUEST, { first: 1, second: 20 });
  await attempt(client, CMSG_QUESTLOG_REMOVE_QUEST, { slot: 255 });
  assert.deepEqual([0, 1, 19].map((slot) => logSlot(client, slot)[0]), [20, 2, 1]);
});

Deno.test("a collecting quest follows the bags both ways", async () => {
  await using realm = await realmWith({});
  const { client, npc, quest } = await atWarden(realm);
  await grant(realm, client, ITEMS.surveyPage, 2);
  await takeQuest(client, npc, quest);
  await grant(realm, client, ITEMS.surveyPage, 2);
  assert.deepEqual(client.takeAll(SMSG_QUESTUPDATE_ADD_ITEM), [{ entry: ITEMS.surveyPage, count: 1 }]);
  assert.deepEqual(logSlot(client, 0), [quest, COMPLETE]);
  await attempt(client, CMSG_DESTROYITEM, { from: stackOf(client, ITEMS.surveyPage), count: 2 });
  assert.deepEqual(logSlot(client, 0), [quest, 0]);
  const request = await client.ask(
    CMSG_QUESTGIVER_CHOOSE_REWARD,
    { npc, quest, choice: 0 },
    SMSG_QUESTGIVER_REQUEST_ITEMS,
  );
  assert.deepEqual([request.isCompletable, purseOf(client)], [false, 0]);
});

Deno.test("a hand-in is all or nothing, and never pays twice", async () => {
  await using realm = await realmWith({ rewardItems: [{ item: ITEMS.dagger, count: 1 }] });
  const { client, npc, quest } = await atWarden(realm),
    choose = (choice) => attempt(client, CMSG_QUESTGIVER_CHOOSE_REWARD, { npc, quest, choice });
  await takeQuest(client, npc, quest);
  await grant(realm, client, ITEMS.surveyPage, 3);
  await fillBags(realm, client);
  const before = stacksOf(client);
  assert.equal(await choose(0), InventoryResult.INVENTORY_FULL);
  assert.deepEqual([stacksOf(client), purseOf(client), client.field(PlayerField.XP)], [before, 0, 0]);

  await attempt(client, CMSG_DESTROYITEM, { from: own(23), count: 0 });
  for (const choice of [3, 0, 1]) client.send(CMSG_QUESTGIVER_CHOOSE_REWARD, { npc, quest, choice });
  await client.relog();
  await takeQuest(client, npc, quest);
  await choose(0);
  const counts = [ITEMS.rewardSword, ITEMS.rewardStaff, ITEMS.dagger].map((entry) => countOf(client, entry));
  assert.deepEqual([counts, purseOf(client), client.field(PlayerField.XP), logSlot(client, 0)], [
    [1, 0, 1],
    75,
    360,
    [0, 0],
  ]);
});

Deno.test("a source item needs room, and goes back when the quest is abandoned", async () => {
  await using realm = await realmWith({ sourceItem: { item: ITEMS.surveyPage, count: 3 } });
  const { client, npc, quest } = await atWarden(realm);
  await takeQuest(client, npc, quest);
  assert.deepEqual([countOf(client, ITEMS.surveyPage), logSlot(client, 0)], [3, [quest, COMPLETE]]);
  await attempt(client, CMSG_QUESTLOG_REMOVE_QUEST, { slot: 0 });
  assert.deepEqual([countOf(client, ITEMS.surveyPage), logSlot(client, 0)], [0, [0, 0]]);
  await fillBags(realm, client);
  assert.equal(
    await attempt(client, CMSG_QUESTGIVER_ACCEPT_QUEST, { npc, quest }),
    InventoryResult.INVENTORY_FULL,
  );
  assert.deepEqual(logSlot(client, 0), [0, 0]);
});

Deno.test("a quest that other content lacks is kept, and the query describes it", async () => {
  await using realm = await realmWith({});
  const { client, npc, quest } = await atWarden(realm), { quests } = realm.content;
  await takeQuest(client, npc, quest);
  realm.content.quests = new Map();
  await client.relog();
  assert.deepEqual(logSlot(client, 0), [0, 0]);
  realm.content.quests = quests;
  await client.relog();
  assert.deepEqual(logSlot(client, 0), [quest, 0]);
  const { title, goals } = await client.ask(CMSG_QUEST_QUERY, { quest }, SMSG_QUEST_QUERY_RESPONSE);
  assert.deepEqual([title, goals[0].item], ["The Scattered Survey", { entry: ITEMS.surveyPage, count: 3 }]);
});

Deno.test("experience falls by a fifth for each level past five above the quest, to a tenth", () => {
  const quest = { level: 2, rewardMoneyAtMaxLevel: 102 };
  assert.deepEqual([1, 7, 8, 9, 10, 11, 12, 60].map((level) => questExperience(level, quest)), [
    170,
    170,
    136,
    103,
    68,
    34,
    17,
    17,
  ]);
  assert.equal(questExperience(60, { level: 65, rewardMoneyAtMaxLevel: 600 }), 100);
});

Deno.test("declining a quest closes its window", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  assert.deepEqual(await client.ask(CMSG_QUESTGIVER_CANCEL, {}, SMSG_GOSSIP_COMPLETE), {});
});
