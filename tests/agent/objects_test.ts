import assert from "node:assert/strict";
import { NpcFlag } from "../../data/content/creatures.ts";
import { CREATURES, ITEMS, QUESTS } from "../../data/starter/ids.ts";
import { PLACES } from "../../data/starter/places.ts";
import { everythingOn, wearOut } from "../../world/rules/inventory/durability.ts";
import { transfer } from "../../world/rules/inventory/transfer.ts";
import { agentTest, countOf, expectStatus } from "../support/agent.ts";
import { amended, withItems } from "../support/belongings.ts";
import { knowing, objectsAtStart, spellWith } from "../support/objects.ts";

const banking = ({ creatures }) => ({
  creatures: amended(creatures, CREATURES.trader, {
    npcFlags: creatures.get(CREATURES.trader).npcFlags | NpcFlag.BANKER,
  }),
});

agentTest(
  "an agent banks its bread and has its gear mended",
  { content: banking },
  async ({ sdk, state, realm }) => {
    const player = realm.playerOf(state.self), bread = state.bag().items[0].name;
    await sdk.moveTo(PLACES.lookout);
    expectStatus(await sdk.bankDeposit(bread), "too_far_away_from_bank");
    await sdk.moveTo(PLACES.trader);
    assert.equal(expectStatus(await sdk.bankDeposit(bread), "deposited").slot, 39);
    assert.deepEqual([state.bag().bank.length, countOf(state, bread)], [1, 0]);
    expectStatus(await sdk.bankWithdraw(bread), "withdrawn");
    assert.equal(countOf(state, bread), 4);

    wearOut(realm.world, player, everythingOn(player), { percent: 100 });
    expectStatus(await sdk.repairAll("Bram"), "not_enough_money");
    expectStatus(await sdk.buyBankSlot("Bram"), "not_enough_money");
    assert.equal(state.bag().equipment.at(-1).durability, 0);
    transfer(realm.world, player, (plan) => plan.earn(1000));
    expectStatus(await sdk.buyBankSlot("Bram"), "bought");
    const { cost } = expectStatus(await sdk.repairAll("Bram"), "repaired");
    assert.ok(cost > 0 && state.money === 800 - cost);
  },
);

function ruin({ items, quests }) {
  const hide = [{ item: ITEMS.hide, chance: 100, isQuestOnly: false, count: [1, 1] }];
  const errand = { ...quests.get(QUESTS.talk), previousQuest: 0, nextInChain: 0 };
  return {
    ...objectsAtStart(
      { type: 2, name: "Poster" },
      { type: 10, name: "Lever", data: { 7: 1 } },
      { type: 3, name: "Crate", data: { 1: 1 } },
      { type: 0, name: "Gate" },
      { type: 9, name: "Ledger", data: { 0: 1 } },
    ),
    items: withItems(items, {
      1: [ITEMS.meat, { name: "Clam", flags: 4 }],
      2: [ITEMS.meat, { name: "Note", startsQuest: 2, pageText: 1 }],
    }),
    quests: new Map([[1, { ...errand, id: 1, requiredKills: [{ creature: -2, count: 1 }] }], [2, {
      ...errand,
      id: 2,
      specialFlags: 2,
      limitSeconds: 600,
    }]]),
    objectQuestStarters: new Map([[1, [1]]]),
    objectQuestEnders: new Map([[1, [1]]]),
    gameObjectLoot: new Map([[1, [1, 2].map((item) => ({ ...hide[0], item }))]]),
    itemLoot: new Map([[1, hide]]),
    pages: new Map([[1, { text: "One.", next: 2 }], [2, { text: "Two.", next: 0 }]]),
    areaTriggers: new Map([[7, { ...PLACES.lookout, id: 7, map: 0, radius: 15 }]]),
    explorationQuests: new Map([[7, [2]]]),
  };
}

agentTest(
  "an agent works objects, opens things, and finds a place",
  { content: ruin },
  async ({ sdk, state, realm }) => {
    expectStatus(await sdk.acceptQuestFrom("Poster"), "accepted");
    assert.equal(state.closest({ name: "Lever" }).forQuest, true);
    assert.equal(expectStatus(await sdk.useObject("Lever"), "used").text, "One.\n\nTwo.");
    expectStatus(await sdk.turnInQuest("Poster"), "complete");
    assert.equal(expectStatus(await sdk.useObject("Gate"), "used").open, true);
    expectStatus(await sdk.useObject("Gate"), "no_effect");
    assert.deepEqual(expectStatus(await sdk.readPages("Ledger"), "read").pages, ["One.", "Two."]);
    expectStatus(await sdk.readPages("Gate"), "nothing_to_read");
    expectStatus(await sdk.lootObject("Ledger"), "not_opened");

    assert.equal(expectStatus(await sdk.lootObject("Crate"), "looted").items.length, 2);
    assert.equal(expectStatus(await sdk.lootObject("Clam"), "looted").items[0].itemId, ITEMS.hide);
    expectStatus(await sdk.readPages("Note"), "read");
    const { quest } = expectStatus(await sdk.acceptQuestFromItem("Note"), "accepted");
    assert.ok(!quest.complete && Math.abs(quest.endsAt - realm.world.unixMs - 600_000) < 2000);
    await sdk.moveTo(PLACES.lookout);
    await sdk.waitForQuestObjective(2);
  },
);

const strongbox = (starter) => ({
  ...objectsAtStart({ type: 3, name: "Strongbox", data: { 0: 1 }, lootMoney: [4, 4] }),
  ...knowing(
    starter,
    spellWith(starter.spells, 1, { type: 33, miscValue: 5, targetA: 23 }, 0, { castTimeMs: 5000 }),
  ),
  locks: new Map([[1, { id: 1, keys: [{ type: 2, index: 5, skillValue: 0 }] }]]),
});

agentTest(
  "an agent opens a chest with the spell that its lock takes",
  { content: strongbox },
  async ({ sdk }) => {
    assert.equal(expectStatus(await sdk.lootObject("Strongbox"), "looted").gold, 4);
  },
);
