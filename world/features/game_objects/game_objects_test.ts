import assert from "node:assert/strict";
import { ITEMS, QUESTS } from "../../../data/starter/ids.ts";
import { START } from "../../../data/starter/places.ts";
import { amended, attempt, countOf, purseOf } from "../../../tests/support/belongings.ts";
import { objectGuid, objectsAtStart } from "../../../tests/support/objects.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { GameObjectField, UnitField } from "../../protocol/fields.ts";
import { CMSG_GAMEOBJ_USE, SMSG_GAMEOBJECT_PAGETEXT } from "../../protocol/messages/game_objects.ts";
import {
  CMSG_AUTOSTORE_LOOT_ITEM,
  CMSG_LOOT_MONEY,
  CMSG_LOOT_RELEASE,
  SMSG_LOOT_RELEASE_RESPONSE,
  SMSG_LOOT_RESPONSE,
} from "../../protocol/messages/loot.ts";
import {
  CMSG_QUESTGIVER_ACCEPT_QUEST,
  CMSG_QUESTGIVER_CHOOSE_REWARD,
  CMSG_QUESTGIVER_STATUS_QUERY,
  SMSG_QUESTGIVER_QUEST_COMPLETE,
  SMSG_QUESTGIVER_QUEST_DETAILS,
  SMSG_QUESTGIVER_STATUS,
  SMSG_QUESTUPDATE_ADD_KILL,
} from "../../protocol/messages/quests.ts";

// Types, data indexes and flags are CMaNGOS's.
const guid = objectGuid(1);
const use = (client, entry = 1) => attempt(client, CMSG_GAMEOBJ_USE, { guid: objectGuid(entry) });
const seen = (client, field, entry = 1) => client.objects.get(objectGuid(entry))?.words[field];
const drop = (item, isQuestOnly = false) => ({ item, chance: 100, isQuestOnly, count: [1, 1] });

Deno.test("a door opens from close by and shuts by itself, and a locked one stays shut", async () => {
  await using realm = await startRealm({
    content: () =>
      objectsAtStart({ type: 0, data: { 2: 3 * 65536 } }, { type: 0, flags: 2 }, { type: 1, data: { 0: 1 } }),
  });
  const client = await realm.player({ at: { ...START, x: START.x + 15 } }),
    states = () => [1, 2, 3].map((entry) => seen(client, GameObjectField.STATE, entry));
  await use(client);
  assert.deepEqual(states(), [1, 1, 0]);
  await realm.teleport(client, START);
  for (const entry of [1, 1, 2, 3]) await use(client, entry);
  assert.deepEqual([states(), seen(client, GameObjectField.FLAGS)], [[0, 1, 1], 1]);
  await realm.clock.advance(3000);
  assert.deepEqual([states(), seen(client, GameObjectField.FLAGS)], [[1, 1, 1], 0]);
});

Deno.test("a chest gives its loot once among all, goes when empty, and comes back", async () => {
  await using realm = await startRealm({
    content: () => ({
      ...objectsAtStart({ type: 3, data: { 1: 9, 3: 1 }, lootMoney: [8, 8] }),
      gameObjectLoot: new Map([[9, [drop(ITEMS.hide)]]]),
    }),
  });
  const clients = [await realm.player(), await realm.player()];
  for (const client of clients) await client.ask(CMSG_GAMEOBJ_USE, { guid }, SMSG_LOOT_RESPONSE);
  for (const client of clients) {
    client.send(CMSG_LOOT_MONEY, {});
    await attempt(client, CMSG_AUTOSTORE_LOOT_ITEM, { slot: 0 });
  }
  assert.deepEqual(clients.map((client) => [purseOf(client), countOf(client, ITEMS.hide)]), [[8, 1], [0, 0]]);
  await attempt(clients[0], CMSG_LOOT_RELEASE, { guid });
  assert.deepEqual([clients[0].objects.has(guid), clients[1].takeAll(SMSG_LOOT_RELEASE_RESPONSE).length], [
    false,
    1,
  ]);
  await realm.clock.advance(61_000);
  assert.equal((await clients[1].ask(CMSG_GAMEOBJ_USE, { guid }, SMSG_LOOT_RESPONSE)).loot.money, 8);
});

Deno.test("a chest that restocks stays, empty for its time", async () => {
  await using realm = await startRealm({
    content: () => objectsAtStart({ type: 3, data: { 2: 10 }, lootMoney: [8, 8] }),
  });
  const client = await realm.player();
  for (const wait of [0, 5000, 5000]) {
    await realm.clock.advance(wait);
    await use(client);
    client.send(CMSG_LOOT_MONEY, {});
    await attempt(client, CMSG_LOOT_RELEASE, { guid });
  }
  assert.equal(purseOf(client), 16);
});

Deno.test("a bench seats each on a place of its own", async () => {
  await using realm = await startRealm({ content: () => objectsAtStart({ type: 7, data: { 0: 2, 1: 1 } }) });
  const clients = [await realm.player(), await realm.player(), await realm.player()];
  for (const client of clients) await use(client);
  assert.deepEqual(clients.map((client) => client.field(UnitField.BYTES_1) & 0xff), [5, 5, 0]);
  assert.equal(Math.round(Math.abs(clients[0].me.position.y - clients[1].me.position.y)), 1);
});

Deno.test("a poster gives a quest, for which a lever and a crate light up until they have served", async () => {
  const quest = QUESTS.collect, ids = new Map([[1, [quest]]]);
  await using realm = await startRealm({
    content: ({ quests }) => ({
      ...objectsAtStart({ type: 2 }, { type: 10, flags: 4, data: { 5: 1, 7: 3 } }, {
        type: 3,
        flags: 4,
        data: { 1: 9 },
      }),
      quests: amended(quests, quest, {
        previousQuest: 0,
        requiredKills: [{ creature: -2, count: 1 }],
        requiredItems: [{ item: ITEMS.surveyPage, count: 1 }],
      }),
      gameObjectLoot: new Map([[9, [drop(ITEMS.surveyPage, true), drop(ITEMS.hide)]]]),
      objectQuestStarters: ids,
      objectQuestEnders: ids,
    }),
  });
  const client = await realm.player(), other = await realm.player();
  const glows = (viewer) => [1, 2, 3].map((entry) => seen(viewer, GameObjectField.DYNAMIC_FLAGS, entry));
  await use(client, 2);
  assert.deepEqual(glows(client), [9, 0, 0]);
  assert.equal(
    (await client.ask(CMSG_QUESTGIVER_STATUS_QUERY, { npc: guid }, SMSG_QUESTGIVER_STATUS)).status,
    5,
  );
  await client.ask(CMSG_GAMEOBJ_USE, { guid }, SMSG_QUESTGIVER_QUEST_DETAILS);
  await attempt(client, CMSG_QUESTGIVER_ACCEPT_QUEST, { npc: guid, quest });
  assert.deepEqual([glows(client), glows(other)], [[9, 1, 9], [9, 0, 0]]);

  await client.ask(CMSG_GAMEOBJ_USE, { guid: objectGuid(2) }, SMSG_GAMEOBJECT_PAGETEXT);
  assert.equal((await client.expect(SMSG_QUESTUPDATE_ADD_KILL)).entry, 0x8000_0002);
  await use(client, 3);
  await attempt(client, CMSG_AUTOSTORE_LOOT_ITEM, { slot: 0 });
  assert.deepEqual(glows(client), [9, undefined, 0]);
  await client.ask(
    CMSG_QUESTGIVER_CHOOSE_REWARD,
    { npc: guid, quest, choice: 0 },
    SMSG_QUESTGIVER_QUEST_COMPLETE,
  );
});

Deno.test("a button's script opens a locked door", async () => {
  const opening = {
    ...START,
    delayMs: 0,
    command: 11,
    values: [2, 0, 0],
    extras: [],
    buddy: 0,
    search: 0,
    flags: 0,
    condition: 0,
  };
  await using realm = await startRealm({
    content: () => ({
      ...objectsAtStart({ type: 1 }, { type: 0, flags: 2 }),
      dbScripts: { go_use: new Map([[1, [opening]]]) },
    }),
  });
  const client = await realm.player();
  await use(client);
  assert.equal(seen(client, GameObjectField.STATE, 2), 0);
});
