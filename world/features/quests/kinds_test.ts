import assert from "node:assert/strict";
import { CREATURES, ITEMS, QUESTS, SPELLS } from "../../../data/starter/ids.ts";
import { PLACES } from "../../../data/starter/places.ts";
import {
  attempt,
  countOf,
  grant,
  grantMoney,
  purseOf,
  stackOf,
  withItems,
} from "../../../tests/support/belongings.ts";
import { castOn, knowing, spellWith } from "../../../tests/support/objects.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { CMSG_AREATRIGGER } from "../../protocol/messages/game_objects.ts";
import {
  CMSG_GOSSIP_SELECT_OPTION,
  CMSG_QUESTGIVER_ACCEPT_QUEST,
  CMSG_QUESTGIVER_CHOOSE_REWARD,
  CMSG_QUESTGIVER_HELLO,
  CMSG_QUESTGIVER_QUERY_QUEST,
  CMSG_QUESTLOG_REMOVE_QUEST,
  SMSG_GOSSIP_MESSAGE,
  SMSG_QUESTGIVER_QUEST_DETAILS,
  SMSG_QUESTGIVER_QUEST_INVALID,
  SMSG_QUESTUPDATE_COMPLETE,
  SMSG_QUESTUPDATE_FAILED,
  SMSG_QUESTUPDATE_FAILEDTIMER,
} from "../../protocol/messages/quests.ts";
import { SMSG_LEARNED_SPELL } from "../../protocol/messages/spells.ts";
import { dealDamage } from "../../rules/combat/damage.ts";
import { needsQuestItem } from "./api.ts";

const [OPEN, COMPLETE, FAILED] = [0, 1, 2];

/** A player at a warden who gives and takes back plain errands, numbered from 1 and changed so. */
async function errands(stack, changes, more = () => ({})) {
  const ids = new Map([[CREATURES.warden, changes.map((_, i) => i + 1)]]);
  const realm = stack.use(
    await startRealm({
      content: (starter) => ({
        quests: new Map(
          changes.map((
            change,
            i,
          ) => [i + 1, {
            ...starter.quests.get(QUESTS.talk),
            id: i + 1,
            previousQuest: 0,
            nextInChain: 0,
            rewardMoney: 0,
            ...change,
          }]),
        ),
        questStarters: ids,
        questEnders: ids,
        ...more(starter),
      }),
    }),
  );
  const client = await realm.player({ at: PLACES.warden }), npc = client.nearest(CREATURES.warden).guid;
  const take = (quest, from = npc) => attempt(client, CMSG_QUESTGIVER_ACCEPT_QUEST, { npc: from, quest });
  const handIn = (quest) => attempt(client, CMSG_QUESTGIVER_CHOOSE_REWARD, { npc, quest, choice: 0 });
  const menu = async () => (await client.ask(CMSG_QUESTGIVER_HELLO, { npc }, SMSG_GOSSIP_MESSAGE)).quests;
  const offered = async () => (await menu()).filter(({ icon }) => icon === 5).map(({ quest }) => quest);
  return {
    realm,
    client,
    npc,
    take,
    handIn,
    menu,
    offered,
    state: () => client.field(PlayerField.QUEST_LOG + 1) >> 24,
  };
}

// Each step takes a quest, or below zero hands it in, and is followed by what is then on offer.
for (
  const [what, changes, first, ...steps] of [
    ["one of an exclusive group shuts out the rest", [{ exclusiveGroup: 1 }, { exclusiveGroup: 1 }], [1, 2], [
      1,
      [],
    ], [-1, []]],
    ["either of two leads on", [{ nextQuest: 3 }, { nextQuest: 3 }, {}], [1, 2], [1, [2]], [-1, [2, 3]]],
    [
      "a negative group is needed whole",
      [{ nextQuest: 3, exclusiveGroup: -1 }, { nextQuest: 3, exclusiveGroup: -1 }, {}],
      [1, 2],
      [1, [2]],
      [-1, [2]],
      [2, []],
      [-2, [3]],
    ],
    ["a side quest is open only during its parent", [{}, { previousQuest: -1 }], [1], [1, [2]], [-1, []]],
    ["a breadcrumb holds back its goal", [{ breadcrumbFor: 2 }, {}], [1, 2], [1, []], [-1, [2]]],
    ["a breadcrumb goes once its goal is taken", [{ breadcrumbFor: 2 }, {}], [1, 2], [2, []]],
    ["the next of a chain waits for the one before", [{ nextInChain: 2 }, {}], [1, 2], [1, []], [-1, [2]]],
    ["a repeatable quest comes back", [{ specialFlags: 1 }, { previousQuest: 1 }], [1], [1, []], [-1, [
      1,
      2,
    ]]],
    ["skill, reputation and a ring of breadcrumbs hold quests back", [
      { requiredSkill: 164, requiredSkillValue: 1 },
      { minFaction: 72, minReputation: 3000 },
      { breadcrumbFor: 3 },
      { maxLevel: 1 },
    ], [4]],
    ["a condition is tested", [{}, { condition: 1 }], [1], [1, []], [-1, [2]]],
  ]
) {
  Deno.test(what, async () => {
    await using stack = new AsyncDisposableStack();
    const conditions = new Map([[1, { type: 8, values: [1, 0, 0, 0], isReversed: false }]]);
    const { take, handIn, offered } = await errands(stack, changes, () => ({ conditions }));
    assert.deepEqual(await offered(), first);
    for (const [quest, then] of steps) {
      await (quest > 0 ? take(quest) : handIn(-quest));
      assert.deepEqual(await offered(), then, `after ${quest}`);
    }
  });
}

Deno.test("a timed quest runs on over a relog, allows no second, and fails until it is abandoned", async () => {
  await using stack = new AsyncDisposableStack();
  const { realm, client, take, handIn, state } = await errands(stack, [{ limitSeconds: 60, rewardMoney: 5 }, {
    limitSeconds: 60,
  }]);
  await take(1);
  assert.ok(Math.abs(client.field(PlayerField.QUEST_LOG + 2) - realm.world.unixMs / 1000 - 60) <= 1);
  await take(2);
  assert.deepEqual(client.takeAll(SMSG_QUESTGIVER_QUEST_INVALID), [{ reason: 12 }]);
  await client.relog();
  await client.expect(SMSG_QUESTUPDATE_FAILEDTIMER, undefined, 41_000);
  await handIn(1);
  assert.deepEqual([state(), purseOf(client)], [FAILED, 0]);
  await attempt(client, CMSG_QUESTLOG_REMOVE_QUEST, { slot: 0 });
  await take(1);
  await handIn(1);
  assert.equal(purseOf(client), 5);
});

Deno.test("a place is explored only by getting there, and death fails a quest that must be survived", async () => {
  await using stack = new AsyncDisposableStack();
  const trigger = {
    ...PLACES.lookout,
    id: 7,
    map: 0,
    radius: 0,
    length: 60,
    width: 2,
    height: 40,
    orientation: Math.PI / 2,
  };
  const { realm, client, take, state } = await errands(
    stack,
    [{ specialFlags: 2, flags: 1 }],
    () => ({ areaTriggers: new Map([[7, trigger]]), explorationQuests: new Map([[7, [1]]]) }),
  );
  await take(1);
  await realm.teleport(client, { ...trigger, x: trigger.x + 20 });
  await attempt(client, CMSG_AREATRIGGER, { trigger: 7 });
  assert.equal(state(), OPEN);
  await realm.teleport(client, { ...trigger, y: trigger.y + 20 });
  await client.ask(CMSG_AREATRIGGER, { trigger: 7 }, SMSG_QUESTUPDATE_COMPLETE);
  await client.relog();
  assert.equal(state(), COMPLETE);
  const player = realm.playerOf(client);
  dealDamage(realm.world, { attacker: player, victim: player, amount: 999 });
  await client.expect(SMSG_QUESTUPDATE_FAILED);
  await client.settle();
  assert.equal(state(), FAILED);
});

Deno.test("an instant quest trades goods and money as often as there are any", async () => {
  await using stack = new AsyncDisposableStack();
  const trade = {
    isInstant: true,
    specialFlags: 1,
    rewardMoney: -10,
    requiredItems: [{ item: ITEMS.bread, count: 1 }],
    rewardItems: [{ item: ITEMS.hide, count: 1 }],
  };
  const { realm, client, handIn, menu } = await errands(stack, [trade]);
  assert.deepEqual((await menu()).map(({ icon }) => icon), [4]);
  await grantMoney(realm, client, 25);
  for (let i = 0; i < 3; i++) await handIn(1);
  assert.deepEqual([purseOf(client), countOf(client, ITEMS.bread), countOf(client, ITEMS.hide)], [5, 2, 2]);
});

Deno.test("an item begins its quest and is used up, and rewards may be kept secret", async () => {
  await using stack = new AsyncDisposableStack();
  const secret = {
    flags: 0x200,
    rewardMoney: 9,
    neededDrops: [{ item: ITEMS.hide, count: 2 }],
    specialFlags: 2,
  };
  const { realm, client, take } = await errands(
    stack,
    [secret, {}],
    ({ items }) => ({ items: withItems(items, { 1: [ITEMS.meat, { startsQuest: 1 }] }) }),
  );
  await grant(realm, client, 1);
  const { guid } = stackOf(client, 1),
    needsHide = () => needsQuestItem(realm.world, realm.playerOf(client), ITEMS.hide);
  assert.equal(
    (await client.ask(CMSG_QUESTGIVER_QUERY_QUEST, { npc: guid, quest: 1 }, SMSG_QUESTGIVER_QUEST_DETAILS))
      .money,
    0,
  );
  await take(2, guid);
  await take(1, guid);
  assert.deepEqual([client.field(PlayerField.QUEST_LOG), countOf(client, 1), needsHide()], [1, 0, true]);
  await grant(realm, client, ITEMS.hide, 2);
  assert.equal(needsHide(), false);
});

Deno.test("a log saved in version 1 opens", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  await client.logOut();
  const parts = {
    quests: { version: 1, json: JSON.stringify({ log: [{ id: QUESTS.kill, kills: [3] }], rewarded: [] }) },
  };
  await realm.store.save({ characters: [{ id: Number(client.guid), parts }], counters: {} });
  await client.enter(client.guid);
  assert.deepEqual([0, 1, 2].map((word) => client.field(PlayerField.QUEST_LOG + word)), [QUESTS.kill, 3, 0]);
});

Deno.test("a talk that is heard to its end meets a goal", async () => {
  await using stack = new AsyncDisposableStack();
  const options = [{ icon: 0, text: "Farewell.", service: 1, npcFlags: 1, nextMenu: -1, condition: 0 }];
  const { client, npc, take, state } = await errands(stack, [{
    requiredKills: [{ creature: CREATURES.warden, count: 1 }],
  }], ({ creatures }) => ({
    gossipMenus: new Map([[creatures.get(CREATURES.warden).gossipMenu, { texts: [], options }]]),
  }));
  await take(1);
  assert.equal(state(), OPEN);
  await attempt(client, CMSG_GOSSIP_SELECT_OPTION, { npc, option: 0 });
  assert.equal(state(), COMPLETE);
});

Deno.test("a quest casts as it begins and ends, and spells meet its goal and its event", async () => {
  await using stack = new AsyncDisposableStack();
  const quest = {
    sourceSpell: 1,
    rewardSpell: 2,
    specialFlags: 2,
    requiredKills: [{ creature: CREATURES.warden, count: 1, spell: 3 }],
  };
  const { client, npc, take, handIn, state } = await errands(stack, [quest], (starter) =>
    knowing(
      starter,
      spellWith(starter.spells, 1, { type: 24, itemType: ITEMS.hide }, 1),
      spellWith(starter.spells, 2, { type: 36, triggerSpell: SPELLS.rimeWard }),
      spellWith(starter.spells, 3, { type: 3, targetA: 25 }, 0, { maxRange: 30 }),
      spellWith(starter.spells, 4, { type: 16, miscValue: 1 }),
    ));
  await take(1);
  await castOn(client, 4);
  assert.deepEqual([countOf(client, ITEMS.hide), state()], [1, OPEN]);
  await castOn(client, 3, npc);
  await handIn(1);
  assert.deepEqual(client.takeAll(SMSG_LEARNED_SPELL), [{ spell: SPELLS.rimeWard }]);
});
