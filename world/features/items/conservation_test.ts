import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { NpcFlag } from "../../../data/content/creatures.ts";
import { CREATURES, ITEMS, QUESTS } from "../../../data/starter/ids.ts";
import { START } from "../../../data/starter/places.ts";
import { Random } from "../../../lib/random.ts";
import {
  amended,
  attempt,
  grant,
  grantMoney,
  isSold,
  own,
  purseOf,
  slayNearest,
  stacksOf,
} from "../../../tests/support/belongings.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import {
  CMSG_AUTOBANK_ITEM,
  CMSG_AUTOEQUIP_ITEM,
  CMSG_AUTOEQUIP_ITEM_SLOT,
  CMSG_AUTOSTORE_BAG_ITEM,
  CMSG_AUTOSTORE_BANK_ITEM,
  CMSG_SPLIT_ITEM,
  CMSG_SWAP_INV_ITEM,
  CMSG_SWAP_ITEM,
} from "../../protocol/messages/items.ts";
import {
  CMSG_AUTOSTORE_LOOT_ITEM,
  CMSG_LOOT,
  CMSG_LOOT_MONEY,
  CMSG_LOOT_RELEASE,
  SMSG_LOOT_CLEAR_MONEY,
  SMSG_LOOT_REMOVED,
} from "../../protocol/messages/loot.ts";
import {
  CMSG_QUESTGIVER_ACCEPT_QUEST,
  CMSG_QUESTGIVER_CHOOSE_REWARD,
  CMSG_QUESTLOG_REMOVE_QUEST,
  SMSG_QUESTGIVER_QUEST_COMPLETE,
} from "../../protocol/messages/quests.ts";
import {
  CMSG_BUY_ITEM,
  CMSG_BUY_ITEM_IN_SLOT,
  CMSG_BUYBACK_ITEM,
  CMSG_SELL_ITEM,
} from "../../protocol/messages/vendors.ts";
import { setBankBagSlots } from "../../rules/inventory/storage.ts";

const ROUNDS = 600;
const QUEST_IDS = [1, 2, 3];
const KINDS = [ITEMS.bread, ITEMS.potion, ITEMS.pouch, ITEMS.dagger, ITEMS.jerkin, ITEMS.staff, ITEMS.hide];

/** Each thing costs what it sells for, so that coins and goods together keep their worth through any trade. */
function fairPrices({ items, creatures, creatureLoot, quests }) {
  const fair = new Map(
    [...items].map(([entry, item]) => [entry, { ...item, buyPrice: item.sellPrice * item.buyCount }]),
  );
  const drops = KINDS.map((item) => ({ item, chance: 100, isQuestOnly: false, count: [1, 1] }));
  const worth = (item) => items.get(item).sellPrice, one = (item) => [{ item, count: 1 }];
  const barter = (id, given, gained, more) => [id, {
    ...quests.get(QUESTS.talk),
    id,
    previousQuest: 0,
    specialFlags: 1,
    requiredItems: one(given),
    rewardItems: one(gained),
    rewardMoney: worth(given) - worth(gained),
    rewardMoneyAtMaxLevel: 0,
    ...more,
  }];
  const givers = new Map([[CREATURES.trader, QUEST_IDS]]);
  return {
    quests: new Map([
      barter(1, ITEMS.bread, ITEMS.pouch, { isInstant: true }),
      barter(2, ITEMS.pouch, ITEMS.hide),
      barter(3, ITEMS.surveyPage, ITEMS.potion, { sourceItem: { item: ITEMS.surveyPage, count: 1 } }),
    ]),
    questStarters: givers,
    questEnders: givers,
    items: amended(fair, ITEMS.staff, { subclass: 7 }),
    creatures: amended(
      amended(creatures, CREATURES.trader, {
        npcFlags: NpcFlag.VENDOR | NpcFlag.BANKER | NpcFlag.QUEST_GIVER,
      }),
      CREATURES.shoat,
      { lootMoney: [9, 9] },
    ),
    creatureLoot: new Map(creatureLoot).set(CREATURES.shoat, drops),
    creatureSpawns: [CREATURES.trader, CREATURES.shoat].map((entry, i) => (
      { ...START, id: i + 1, entry, map: 0, respawnSeconds: [900, 900], wanderDistance: 0 }
    )),
  };
}

function randomRequest(random, client, vendor, corpse) {
  const stack = () => random.pick(stacksOf(client)), byte = () => random.int(0, 255);
  const count = () => random.chance(90) ? random.int(0, 4) : byte();
  const anywhere = () =>
    random.pick([
      own(random.int(15, 38)),
      own(random.int(15, 22)),
      own(random.int(0, 100)),
      own(random.int(60, 65)),
      { bag: random.int(63, 65), slot: random.int(0, 6) },
      { bag: random.int(19, 22), slot: random.int(0, 6) },
      { bag: byte(), slot: byte() },
      stack(),
    ]);
  const from = random.chance(90) ? stack() : anywhere(), to = anywhere(), entry = random.pick(KINDS);
  return random.pick([
    [CMSG_SWAP_ITEM, { from, to }],
    [CMSG_SWAP_ITEM, { from, to }],
    [CMSG_SWAP_INV_ITEM, { fromSlot: from.slot, toSlot: to.slot }],
    [CMSG_SPLIT_ITEM, { from, to, count: count() }],
    [CMSG_AUTOEQUIP_ITEM, { from }],
    [CMSG_AUTOEQUIP_ITEM_SLOT, { item: stack().guid, toSlot: to.slot }],
    [CMSG_AUTOSTORE_BAG_ITEM, { from, toBag: to.bag }],
    [CMSG_BUY_ITEM, { vendor, entry, count: count() }],
    [CMSG_BUY_ITEM_IN_SLOT, {
      vendor,
      entry,
      bag: random.pick([client.guid, stack().guid]),
      slot: to.slot,
      count: count(),
    }],
    [CMSG_SELL_ITEM, { vendor, item: stack().guid, count: count() }],
    [CMSG_BUYBACK_ITEM, { vendor, slot: random.int(67, 82) }],
    [random.chance(80) ? CMSG_LOOT : CMSG_LOOT_RELEASE, { guid: corpse }],
    [CMSG_AUTOSTORE_LOOT_ITEM, { slot: random.int(0, 8) }],
    [CMSG_LOOT_MONEY, {}],
    [random.pick([CMSG_AUTOBANK_ITEM, CMSG_AUTOSTORE_BANK_ITEM]), { from }],
    [CMSG_QUESTGIVER_ACCEPT_QUEST, { npc: vendor, quest: random.pick(QUEST_IDS) }],
    [CMSG_QUESTGIVER_CHOOSE_REWARD, { npc: vendor, quest: random.pick(QUEST_IDS), choice: 0 }],
    [CMSG_QUESTLOG_REMOVE_QUEST, { slot: random.int(0, 8) }],
  ]);
}

for (const seed of [1, 2, 3]) {
  Deno.test(`random requests never make or lose an item or a coin (seed ${seed})`, async () => {
    await using realm = await startRealm({ seed, content: fairPrices });
    const client = await realm.player(), random = new Random(seed), { items } = realm.content;
    await grantMoney(realm, client, 500);
    await grant(realm, client, ITEMS.pouch, 3);
    const vendor = client.nearest(CREATURES.trader).guid,
      corpse = (await slayNearest(realm, client, CREATURES.shoat)).guid;
    setBankBagSlots(realm.playerOf(client), 2);
    const worth = (stacks) =>
      stacks.reduce((sum, { entry, count }) => sum + items.get(entry).sellPrice * count, 0);
    const wealth = () => purseOf(client) + worth(stacksOf(client).filter((each) => !isSold(each)));
    const unlooted = new Map(KINDS.entries());
    let expected = wealth(), coins = 9, changes = 0;

    for (let round = 0; round < ROUNDS; round++) {
      const [message, body] = randomRequest(random, client, vendor, corpse), before = stacksOf(client);
      const refusal = await attempt(client, message, body), after = stacksOf(client);
      for (const { slot } of client.takeAll(SMSG_LOOT_REMOVED)) {
        expected += items.get(unlooted.get(slot)).sellPrice;
        unlooted.delete(slot);
      }
      if (client.takeAll(SMSG_LOOT_CLEAR_MONEY).length > 0) [expected, coins] = [expected + coins, NaN];
      assert.equal(wealth(), expected, `round ${round}: ${message.name}`);
      assert.ok(after.every(({ entry, count }) => count >= 1 && count <= items.get(entry).stackSize));
      if (refusal) assert.deepEqual(after, before);
      else if (!isDeepStrictEqual(after, before)) changes++;
    }
    assert.ok(changes > ROUNDS / 8, `only ${changes} requests did anything`);
    assert.ok(client.takeAll(SMSG_QUESTGIVER_QUEST_COMPLETE).length > 0, "no quest was handed in");
    const last = stacksOf(client), purse = purseOf(client);
    await client.relog();
    assert.deepEqual([stacksOf(client), purseOf(client)], [last, purse]);
  });
}
