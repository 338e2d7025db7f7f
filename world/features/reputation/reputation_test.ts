import assert from "node:assert/strict";
import { AuraType as A, SpellEffectType } from "../../../data/client/spell_codes.ts";
import { byId } from "../../../data/client/tables_file.ts";
import { ConditionType } from "../../../data/content/conditions.ts";
import { NpcFlag } from "../../../data/content/creatures.ts";
import { ITEMS, QUESTS } from "../../../data/starter/ids.ts";
import { aura, effect, spell } from "../../../tests/support/arena.ts";
import { grant, grantMoney, purseOf, putOn } from "../../../tests/support/belongings.ts";
import { faction, startWithHost, withSpells } from "../../../tests/support/characters.ts";
import { ACTOR, HOST, spawn } from "../../../tests/support/stage.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { giveExperience } from "../progress/api.ts";
import { addReputation } from "./standings.ts";

const TOWN = 1, ALLY = 2, RIVAL = 3, REALM = 4, KIN = 5, SECRET = 6;
const TOWNSFOLK = 900;
const VISIBLE = 1, AT_WAR = 2, HIDDEN = 4, PEACEFUL = 0x10, INACTIVE = 0x20;
const FAVOUR = 1, DIPLOMACY = 2, TOKEN = 3, DISGUISE = 4;
const BADGE = 1;

function rows(starter) {
  const quest = (id, more) => ({
    ...starter.quests.get(QUESTS.kill),
    id,
    level: 1,
    previousQuest: 0,
    nextInChain: 0,
    requiredRaces: 0,
    requiredKills: [],
    requiredItems: [],
    rewardChoices: [],
    rewardItems: [],
    rewardReputation: undefined,
    ...more,
  });
  const kill = (faction, amount, more) => ({ faction, amount, lastRank: 7, reachesParent: false, ...more });
  const plain = {
    flags: 0,
    groupMask: 0,
    friendGroupMask: 0,
    enemyGroupMask: 0,
    friendFactions: [],
    enemyFactions: [],
  };
  const quests = [
    quest(1, {
      rewardReputation: [{ faction: TOWN, amount: 200 }, {
        faction: TOWN,
        amount: 100,
        staysWithFaction: true,
      }],
    }),
    quest(2, { minFaction: TOWN, minReputation: 3000 }),
    quest(3, { maxFaction: TOWN, maxReputation: 3000 }),
    quest(4, { goalFaction: RIVAL, goalReputation: 100 }),
  ];
  const badge = {
    ...starter.items.get(ITEMS.shirt),
    entry: BADGE,
    buyPrice: 105,
    requiredFaction: TOWN,
    requiredFactionRank: 4,
  };
  return {
    factions: byId([
      faction(TOWN, 500, 0, { parent: REALM }),
      faction(ALLY, 2990),
      faction(RIVAL),
      faction(REALM),
      faction(KIN, 3100, VISIBLE | PEACEFUL),
      faction(SECRET, 0, HIDDEN),
    ]),
    factionTemplates: new Map(starter.factionTemplates).set(TOWNSFOLK, {
      ...plain,
      id: TOWNSFOLK,
      faction: TOWN,
    }),
    creatureSpawns: [spawn(1, HOST, 3), ...[2, 3, 4, 5].map((id) => spawn(id, ACTOR, 40))],
    killReputation: new Map([[ACTOR, [
      kill(TOWN, 100, { lastRank: 3, reachesParent: true }),
      kill(KIN, 9, { team: 67 }),
    ]]]),
    spillovers: new Map([[TOWN, [{ faction: ALLY, share: 0.25, lastRank: 3 }, {
      faction: RIVAL,
      share: -1,
      lastRank: 7,
    }]]]),
    reputationRates: new Map([[SECRET, { kill: 1, quest: 1, spell: 2 }]]),
    spells: withSpells(
      starter,
      spell(FAVOUR, [effect(SpellEffectType.REPUTATION, 50_000, { miscValue: SECRET })]),
      spell(DIPLOMACY, [aura(A.MOD_REPUTATION_GAIN, 10)]),
      spell(TOKEN, [aura(A.MOD_FACTION_REPUTATION_GAIN, 40, { miscValue: TOWN })]),
      spell(DISGUISE, [aura(A.FORCE_REACTION, 4, { miscValue: TOWN })]),
    ),
    quests: byId(quests),
    questStarters: new Map([[HOST, [1, 2, 3, 4]]]),
    questEnders: new Map([[HOST, [1, 4]]]),
    items: new Map(starter.items).set(BADGE, badge),
    vendors: new Map([[HOST, [{ item: BADGE }, { item: ITEMS.hide, condition: 1 }, {
      item: ITEMS.meat,
      condition: 2,
    }]]]),
    trainers: new Map([[HOST, {
      type: 0,
      class: 0,
      greeting: "",
      lessons: [{
        spell: TOKEN,
        cost: 50,
        level: 1,
        skill: 0,
        skillValue: 0,
        requiredSpells: [],
        condition: 0,
      }],
    }]]),
    conditions: new Map([
      [1, { type: ConditionType.REPUTATION_AT_LEAST, values: [TOWN, 5], isReversed: false }],
      [2, { type: ConditionType.REPUTATION_AT_MOST, values: [TOWN, 4], isReversed: false }],
    ]),
  };
}

async function start(more = {}) {
  const services = NpcFlag.QUEST_GIVER | NpcFlag.VENDOR | NpcFlag.TRAINER;
  const stage = await startWithHost((starter) => ({ ...rows(starter), ...more }), services, {
    factionTemplate: TOWNSFOLK,
    detection: 18,
  });
  const { client, world, me } = stage;
  return {
    ...stage,
    npc: stage.seen().guid,
    earn(id, amount) {
      addReputation(world, me(), id, amount, false);
      return client.settle();
    },
    /** By faction, what has been earned with those that changed since it was last asked. */
    async changes() {
      await client.settle();
      const all = client.takeAll(m.SMSG_SET_FACTION_STANDING).flatMap(({ standings }) => standings);
      return Object.fromEntries(all.map(({ slot, standing }) => [slot, standing]));
    },
    async afterRelog() {
      await client.relog();
      return (await client.expect(m.SMSG_INITIALIZE_FACTIONS)).factions;
    },
  };
}

Deno.test("kills earn reputation up to a rank, with spillover, bonuses, and less for the outgrown", async () => {
  await using stage = await start();
  const { client, world, me, hurt, cast, changes, earn } = stage;
  const kill = (id) => (hurt(1000, id), changes());
  assert.deepEqual(await kill(2), { [TOWN]: 100, [ALLY]: 25, [RIVAL]: -100, [REALM]: 50 });
  assert.deepEqual(client.takeAll(m.SMSG_SET_FACTION_VISIBLE).map(({ slot }) => slot), [
    TOWN,
    ALLY,
    RIVAL,
    REALM,
  ]);
  await cast(DIPLOMACY);
  await cast(TOKEN);
  assert.deepEqual(await kill(3), { [TOWN]: 250, [RIVAL]: -250, [REALM]: 125 });
  // At level 7 a creature of level 3 is the last to count in full, so one of level 1 gives three fifths.
  giveExperience(world, me(), 6000);
  assert.deepEqual(await kill(4), { [TOWN]: 340, [RIVAL]: -340, [REALM]: 170 });
  await earn(TOWN, 3000);
  await changes();
  assert.deepEqual(await kill(5), { [REALM]: 215 });
  const factions = await stage.afterRelog();
  assert.deepEqual([factions.length, factions[TOWN], factions[KIN]], [
    64,
    { flags: VISIBLE, standing: 3340 },
    { flags: VISIBLE | PEACEFUL, standing: 0 },
  ]);
});

Deno.test("a spell earns reputation at its faction's rate, up to the cap, and a hidden faction stays so", async () => {
  await using stage = await start();
  await stage.cast(FAVOUR);
  assert.deepEqual([await stage.changes(), stage.client.takeAll(m.SMSG_SET_FACTION_VISIBLE)], [{
    [SECRET]: 42_999,
  }, []]);
  await stage.earn(ALLY, -99_000);
  assert.deepEqual(await stage.changes(), { [ALLY]: -44_990 });
});

Deno.test("quests give reputation, and may ask for it to begin or to end", async () => {
  await using stage = await start();
  const { client, npc, earn, changes } = stage;
  const offered = async () =>
    (await client.ask(m.CMSG_GOSSIP_HELLO, { npc }, m.SMSG_GOSSIP_MESSAGE)).quests.map(({ quest }) => quest)
      .sort();
  assert.deepEqual(await offered(), [1, 3, 4]);
  client.send(m.CMSG_QUESTGIVER_ACCEPT_QUEST, { npc, quest: 4 });
  assert.equal((await client.expect(m.SMSG_SET_FACTION_VISIBLE)).slot, RIVAL);
  client.send(m.CMSG_QUESTGIVER_ACCEPT_QUEST, { npc, quest: 1 });
  client.send(m.CMSG_QUESTGIVER_CHOOSE_REWARD, { npc, quest: 1, choice: 0 });
  assert.deepEqual(await changes(), { [TOWN]: 300, [ALLY]: 50, [RIVAL]: -200 });
  await earn(TOWN, 2200);
  assert.deepEqual(await offered(), [2, 4]);
  const isDone = () => client.field(PlayerField.QUEST_LOG + 1) >>> 24 === 1;
  await earn(RIVAL, 299);
  assert.equal(isDone(), false);
  await earn(RIVAL, 1);
  assert.equal(isDone(), true);
});

Deno.test("wares and gear ask for a rank, and the honored pay a tenth less", async () => {
  await using stage = await start();
  const { realm, client, npc: vendor, earn } = stage, order = { vendor, entry: BADGE, count: 1 };
  const wares = async () =>
    (await client.ask(m.CMSG_LIST_INVENTORY, { vendor }, m.SMSG_LIST_INVENTORY)).items;
  await grantMoney(realm, client, 1000);
  await grant(realm, client, BADGE);
  assert.deepEqual([
    (await client.ask(m.CMSG_BUY_ITEM, order, m.SMSG_BUY_FAILED)).result,
    await putOn(client, BADGE),
  ], [12, 64]);
  await earn(TOWN, 8499);
  assert.deepEqual([await putOn(client, BADGE), (await wares())[0].price, (await wares())[1].entry], [
    0,
    105,
    ITEMS.meat,
  ]);
  await earn(TOWN, 1);
  assert.deepEqual([(await wares())[0].price, (await wares())[1].entry], [94, ITEMS.hide]);
  await client.ask(m.CMSG_BUY_ITEM, order, m.SMSG_BUY_ITEM);
  await client.ask(m.CMSG_TRAINER_BUY_SPELL, { trainer: vendor, spell: TOKEN }, m.SMSG_TRAINER_BUY_SUCCEEDED);
  await client.settle();
  assert.equal(purseOf(client), 1000 - 94 - 45);
});

Deno.test("another people's riding trainer teaches only the exalted", async () => {
  const trainers = new Map([[HOST, { type: 1, class: 0, race: 3, greeting: "Up you get.", lessons: [] }]]);
  await using stage = await start({ trainers });
  const { client, npc: trainer, earn } = stage;
  await earn(TOWN, 41_499);
  await client.ask(m.CMSG_TRAINER_LIST, { trainer }, m.SMSG_GOSSIP_COMPLETE);
  await earn(TOWN, 1);
  assert.equal(
    (await client.ask(m.CMSG_TRAINER_LIST, { trainer }, m.SMSG_TRAINER_LIST)).greeting,
    "Up you get.",
  );
});

Deno.test("a faction can be attacked only in war, shuns the unfriendly and attacks the hostile", async () => {
  await using stage = await start();
  const { client, npc, earn, cast, dispel, wait } = stage;
  async function isServed() {
    client.send(m.CMSG_GOSSIP_HELLO, { npc });
    await client.settle();
    return client.takeAll(m.SMSG_GOSSIP_MESSAGE).length > 0;
  }
  const isFighting = () => (client.field(UnitField.FLAGS) & UnitFlag.IN_COMBAT) !== 0;
  await client.ask(m.CMSG_ATTACKSWING, { target: npc }, m.SMSG_ATTACKSWING_CANT_ATTACK);
  assert.equal(
    (await client.ask(m.CMSG_SET_SELECTION, { target: npc }, m.SMSG_SET_FACTION_VISIBLE)).slot,
    TOWN,
  );
  client.send(m.CMSG_SET_FACTION_ATWAR, { slot: TOWN, flags: AT_WAR });
  assert.equal(await isServed(), false);
  client.send(m.CMSG_ATTACKSWING, { target: npc });
  await client.expect(m.SMSG_ATTACKSTART);
  client.send(m.CMSG_ATTACKSTOP, {});
  await client.settle();
  stage.makePeace();
  client.send(m.CMSG_SET_FACTION_ATWAR, { slot: TOWN, flags: 0 });
  await wait(5);
  assert.equal(await isServed(), true);

  await earn(TOWN, -501);
  await wait(3);
  assert.deepEqual([await isServed(), isFighting()], [false, false]);
  await cast(DISGUISE);
  await earn(TOWN, -3000);
  await wait(3);
  assert.deepEqual((await client.expect(m.SMSG_SET_FORCED_REACTIONS)).reactions, [{
    faction: TOWN,
    rank: 4,
  }]);
  assert.deepEqual([await isServed(), isFighting()], [true, false]);
  await dispel(DISGUISE);
  await wait(3);
  assert.equal(isFighting(), true);
});

Deno.test("war, inactivity and the watched faction are kept, where the faction allows them", async () => {
  await using stage = await start();
  const { client, earn } = stage;
  await earn(ALLY, 1);
  await earn(RIVAL, -3001);
  for (const slot of [ALLY, KIN, SECRET, 63, 1000]) {
    client.send(m.CMSG_SET_FACTION_ATWAR, { slot, flags: AT_WAR });
  }
  for (const slot of [KIN, SECRET, REALM]) client.send(m.CMSG_SET_FACTION_INACTIVE, { slot, isOn: true });
  client.send(m.CMSG_SET_FACTION_ATWAR, { slot: RIVAL, flags: 0 });
  client.send(m.CMSG_SET_WATCHED_FACTION, { slot: KIN });
  const flags = (await stage.afterRelog()).map((each) => each.flags);
  assert.deepEqual(flags.slice(ALLY, SECRET + 1), [
    VISIBLE | AT_WAR,
    VISIBLE | AT_WAR,
    0,
    VISIBLE | PEACEFUL | INACTIVE,
    HIDDEN,
  ]);
  assert.equal(client.field(PlayerField.WATCHED_FACTION), KIN);
  await earn(RIVAL, 3001);
  assert.equal((await stage.afterRelog())[RIVAL].flags, VISIBLE);
});
