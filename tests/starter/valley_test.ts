/** The valley as a character meets it: its starts, its town, and the ways of its creatures. */
import assert from "node:assert/strict";
import { KnownSpell } from "../../data/client/spell_codes.ts";
import type { CreatureSpawn } from "../../data/content/creatures.ts";
import { CLASSES, CREATURES, QUESTS, SPELLS } from "../../data/starter/ids.ts";
import { PLACES } from "../../data/starter/places.ts";
import { flatDistance, stepFrom } from "../../lib/geometry.ts";
import { giveExperience } from "../../world/features/progress/api.ts";
import { spawnedAs } from "../../world/features/spawns/api.ts";
import type { Unit } from "../../world/kernel/entity.ts";
import { UnitFlag } from "../../world/protocol/codes/units.ts";
import { ObjectField, UnitField } from "../../world/protocol/fields.ts";
import { SMSG_MESSAGECHAT } from "../../world/protocol/messages/chat.ts";
import { SMSG_SPELL_GO } from "../../world/protocol/messages/spells.ts";
import { dealDamage } from "../../world/rules/combat/damage.ts";
import { transfer } from "../../world/rules/inventory/transfer.ts";
import { maxHealthOf } from "../../world/rules/vitals.ts";
import { type Agent, agentTest, countOf, expectStatus } from "../support/agent.ts";
import { stacksOf } from "../support/belongings.ts";
import { startRealm } from "../support/realm.ts";
import { spawn } from "../support/stage.ts";

const XP_TO_LEVEL_10 = 27_600;
const HORDE = [2, 5, 6, 8];
const MAIN_HAND = 15, BACKPACK = 23;

Deno.test("each of the forty pairs enters at its side's camp, armed, with all its gear on", async () => {
  await using realm = await startRealm();
  for (const start of realm.content.playerStarts) {
    const client = await realm.player(start),
      worn = stacksOf(client).filter(({ bag, slot }) => bag === 255 && slot < BACKPACK);
    const gear = start.items.filter(({ count }) => count === 1);
    assert.equal(
      flatDistance(client.me.position, HORDE.includes(start.race) ? PLACES.hordeStart : PLACES.start),
      0,
    );
    assert.deepEqual([worn.length, worn.some(({ slot }) => slot === MAIN_HAND)], [gear.length, true]);
  }
});

async function arriveInTown({ realm, sdk, state }: Agent, experience: number) {
  const player = realm.playerOf(state.self);
  giveExperience(realm.world, player, experience);
  transfer(realm.world, player, (plan) => plan.earn(5000));
  expectStatus(await sdk.moveTo(PLACES.town, { within: 2 }), "arrived");
}

for (const name of Object.keys(CLASSES)) {
  const race = { hunter: "dwarf", shaman: "troll", druid: "tauren" }[name] ?? "human";
  agentTest(`a ${name} finds its trainer, learns all there is, and spends a talent point`, {
    race,
    class: name,
  }, async (agent) => {
    const { sdk, state } = agent, known = state.spells().length;
    await arriveInTown(agent, XP_TO_LEVEL_10);
    const trainer = await sdk.waitForNearby(({ subname }) => subname?.toLowerCase() === `${name} trainer`);
    await sdk.moveTo(trainer);
    const { spells } = await sdk.trainerList(trainer);
    for (const { spellId } of spells) expectStatus(await sdk.buySpell(trainer, spellId), "learned");
    assert(spells.length >= 6 && state.spells().length === known + spells.length);
    const { talents } = await sdk.talentList();
    assert.equal(talents.length, 3);
    expectStatus(await sdk.learnTalent(talents[0].name), "learned");
  });
}

agentTest(
  "the town has shops, a smith, a bank, auctions, post and chairs",
  { race: "troll", class: "hunter" },
  async (agent) => {
    const { sdk, state } = agent;
    await arriveInTown(agent, XP_TO_LEVEL_10);
    const visit = async (subname: string) => {
      const npc = await sdk.waitForNearby((unit) => unit.subname === subname);
      expectStatus(await sdk.moveTo(npc), "arrived");
      return npc;
    };
    for (
      const [shop, ware] of [
        ["Food and Drink", "Pie"],
        ["Food and Drink", "Cider"],
        ["Bows and Arrows", "Unkind Arrow"],
        ["Potions and Reagents", "Goose Down"],
        ["Bags and Clothes", "Satchel"],
        ["Smith", "Sword"],
      ]
    ) expectStatus(await sdk.buyItem(await visit(shop), ware), "bought");
    assert(state.closest({ role: "repair", maxDistance: 5 }));
    await visit("Banker");
    expectStatus(await sdk.bankDeposit("Goose Down"), "deposited");
    await visit("Auctioneer");
    expectStatus(await sdk.sellAtAuction("Satchel", { bid: 100 }), "listed");
    await sdk.moveTo("Pillar Box");
    expectStatus(await sdk.mailList(), "listed");
    await visit("Innkeeper");
    assert.equal(state.self.area.name, "The Tolerable Arms");
    const chair = state.closest({ name: "Chair" })!;
    await sdk.moveTo(chair);
    expectStatus(await sdk.useObject(chair), "used");
  },
);

agentTest(
  "the inn rests its guests, and its keeper gives one hearthstone, which leads back there",
  {},
  async (agent) => {
    const { sdk, state } = agent;
    await arriveInTown(agent, 1000);
    assert(!state.self.resting);
    await sdk.moveTo("Dorcas");
    assert(await sdk.events.until(() => state.self.resting));
    const home = state.self.position;
    for (let times = 0; times < 2; times++) expectStatus(await sdk.bindHome("Dorcas"), "bound");
    await sdk.moveTo(PLACES.jetty);
    assert.deepEqual([state.self.resting, countOf(state, "Hearthstone")], [false, 1]);
    expectStatus(await sdk.useItem("Hearthstone"), "cast");
    assert(await sdk.events.until(() => flatDistance(state.self.position, home) < 1));
  },
);

agentTest("a vote for one side shuts out the other, and soup goes cold", {}, async (agent) => {
  const { sdk, state, realm } = agent;
  for (const id of [QUESTS.voteTurnips, QUESTS.voteLeeks, QUESTS.soup]) {
    realm.content.quests.get(id)!.previousQuest = 0;
  }
  await arriveInTown(agent, 5000);
  await sdk.moveTo("Alder Neep");
  expectStatus(await sdk.acceptQuestFrom("Alder Neep"), "accepted");
  await sdk.moveTo("Allie Umm");
  expectStatus(await sdk.acceptQuestFrom("Allie Umm", QUESTS.voteLeeks), "not_offered");

  await sdk.moveTo("Dorcas");
  expectStatus(await sdk.acceptQuestFrom("Dorcas", QUESTS.soup), "accepted");
  const takenAt = state.now();
  assert.equal(countOf(state, "Bowl of Hot Soup"), 1);
  await sdk.events.until(() => state.quest(QUESTS.soup)!.failed, { timeout: 200_000 });
  assert.equal(Math.round((state.now() - takenAt) / 1000), 120);
});

/** A sturdy character picks a fight with the first of a kind, and hurts it down to this share of its health. */
async function pickFight(entry: number, share: number, creatureSpawns?: CreatureSpawn[]) {
  const realm = await startRealm({
    settings: { creaturesAttack: false },
    content: ({ playerStarts }) => ({
      ...creatureSpawns && { creatureSpawns },
      playerStarts: playerStarts.map((start) => ({
        ...start,
        levels: start.levels.map((level) => ({ ...level, baseHealth: 10_000 })),
      })),
    }),
  });
  const { world, content } = realm, home = content.creatureSpawns.find((each) => each.entry === entry)!;
  const client = await realm.player(), player = realm.playerOf(client);
  giveExperience(world, player, XP_TO_LEVEL_10);
  await realm.teleport(client, stepFrom(home, 0, 2));
  const foe = spawnedAs(world, world.map(0), "creature", home.id) as Unit;
  dealDamage(world, { attacker: player, victim: foe, amount: Math.ceil(maxHealthOf(foe) * (1 - share)) });
  const attackers = (kind: number) =>
    [...client.objects.values()].filter(({ words }) =>
      words[ObjectField.ENTRY] === kind && words[UnitField.FLAGS] & UnitFlag.IN_COMBAT
    ).length;
  return {
    realm,
    client,
    foe,
    attackers,
    heard: () => client.takeAll(SMSG_MESSAGECHAT).map(({ text }) => text).join(" "),
    cast: () =>
      client.takeAll(SMSG_SPELL_GO).filter(({ caster, spell }) =>
        caster === foe.guid && spell !== KnownSpell.DAZED
      ).map(({ spell }) => spell),
    [Symbol.asyncDispose]: () => realm[Symbol.asyncDispose](),
  };
}

for (
  const [what, entry, share, spells, allies] of [
    ["Burble throws mud and mends himself", CREATURES.burble, 0.4, [SPELLS.mudball, SPELLS.slopMend]],
    ["a ratepayer chills", CREATURES.ratepayer, 0.9, [SPELLS.graveChill]],
    ["an auditor casts", CREATURES.auditor, 0.9, [SPELLS.audit]],
    ["a spinner poisons", CREATURES.spinner, 0.9, [SPELLS.venom]],
    ["the Assessor sends for a bailiff", CREATURES.assessor, 0.3, [SPELLS.lateFee], [CREATURES.bailiff, 1]],
    ["Magnus Levy's clerks fight with him", CREATURES.levy, 0.9, [SPELLS.shakedown], [CREATURES.clerk, 2]],
    ["the Dowager webs, summons and rages", CREATURES.dowager, 0.1, [SPELLS.web, SPELLS.highDudgeon], [
      CREATURES.hatchling,
      1,
    ]],
  ] as const
) {
  Deno.test(what, async () => {
    await using fight = await pickFight(entry, share);
    await fight.realm.clock.advance(30_000);
    assert.deepEqual(new Set(fight.cast()), new Set(spells));
    if (allies) assert.equal(fight.attackers(allies[0]), allies[1]);
  });
}

Deno.test("a Slopkin flees when it is nearly dead", async () => {
  await using fight = await pickFight(CREATURES.slopkin, 0.1);
  await fight.realm.clock.advance(5000);
  assert.match(fight.heard(), /squelches off/);
  assert(flatDistance(fight.foe, fight.client.me.position) > 6);
});

Deno.test("a collector calls for help, and those within earshot come", async () => {
  for (const [share, fighting] of [[0.9, 1], [0.2, 2]]) {
    await using fight = await pickFight(
      CREATURES.collector,
      share,
      [10, 22, 40].map((yards, i) => spawn(i + 1, CREATURES.collector, yards)),
    );
    await fight.realm.clock.advance(3000);
    assert.equal(fight.attackers(CREATURES.collector), fighting);
  }
});

Deno.test("the watchman walks his round", async () => {
  await using realm = await startRealm();
  const client = await realm.player({ at: PLACES.town }), stops = new Set();
  for (let seconds = 0; seconds < 130; seconds += 5) {
    await realm.clock.advance(5000);
    const { x, y } = client.nearest(CREATURES.watchman).position;
    stops.add([x, y].map(Math.round).join());
  }
  assert.equal(stops.size, 6);
});
