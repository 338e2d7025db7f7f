/** Every quest of the valley, done through the SDK from what its objectives say. Fights are made short. */
import assert from "node:assert/strict";
import type { Sdk, Unit } from "../../bridge/sdk/mod.ts";
import type { Content } from "../../data/content/content.ts";
import { CREATURES, ITEMS, QUESTS } from "../../data/starter/ids.ts";
import { expectStatus, startStage } from "../support/agent.ts";

const LONGEST_PLAY_MS = 4 * 3_600_000;
const GIANT = { stats: [600, 20, 20, 20, 20], baseHealth: 5000, baseMana: 0 };

const placesIn = (text: string) =>
  [...text.matchAll(/\(x (-?\d+), y (-?\d+)\)/g)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));

for (
  const [race, bit, ballot] of [["human", 0x1, QUESTS.voteTurnips], ["orc", 0x2, QUESTS.voteLeeks]] as const
) {
  Deno.test(`every quest that is open to ${race}s can be done, and they lead to level 10`, async () => {
    await using stage = await startStage({
      content: ({ playerStarts }) => ({
        playerStarts: playerStarts.map((start) => ({ ...start, levels: start.levels.map(() => GIANT) })),
      }),
    });
    const { content } = stage.realm;
    const left = [...content.quests.values()].filter(({ id, requiredRaces, exclusiveGroup }) =>
      Object.values(QUESTS).includes(id) && (requiredRaces || bit) & bit && (!exclusiveGroup || id === ballot)
    );
    async function play() {
      const { sdk } = await stage.addAgent({ race });
      while (left.length > 0) {
        const isLeft = (id?: number) => left.some((quest) => quest.id === id);
        const next = left.findIndex(({ id, minLevel, previousQuest }) =>
          minLevel <= sdk.state.self.level && !isLeft(previousQuest) && !left.some(({ breadcrumbFor }) =>
            breadcrumbFor === id
          ) &&
          (id !== QUESTS.bottle || !isLeft(QUESTS.burble))
        );
        assert(
          next >= 0,
          `At level ${sdk.state.self.level} none of these is open: ${left.map(({ title }) => title)}`,
        );
        const [{ id }] = left.splice(next, 1);
        await take(sdk, content, id);
        await fulfil(sdk, id);
        await handIn(sdk, id);
      }
      assert.equal(sdk.state.self.level, 10);
      const [{ name, rank }] = (await sdk.reputationList()).factions;
      assert.deepEqual([name, rank], ["Middling", "friendly"]);
    }
    await stage.clock.run(play(), LONGEST_PLAY_MS);
  });
}

/** The one step that reads the content: where the giver is. */
async function take(sdk: Sdk, content: Content, id: number) {
  if (id === QUESTS.bottle) return expectStatus(await sdk.acceptQuestFromItem("Corked Bottle"), "accepted");
  const giver = content.creatureSpawns.find(({ entry }) => content.questStarters.get(entry)?.includes(id)) ??
    content.gameObjectSpawns.find(({ entry }) => content.objectQuestStarters.get(entry)?.includes(id))!;
  expectStatus(await sdk.moveTo({ x: giver.x, y: giver.y }, { within: 2 }), "arrived");
  const npc = await sdk.waitForNearby({ entry: giver.entry, maxDistance: 5 });
  expectStatus(await sdk.acceptQuestFrom(npc, id), "accepted");
  await sdk.events.until(() => sdk.state.quest(id)?.summary);
}

async function fulfil(sdk: Sdk, id: number) {
  const { state } = sdk, summary = state.quest(id)!.summary!, places = placesIn(summary);
  const isNamed = ({ name }: Unit) => name !== undefined && summary.includes(name.slice(0, -1));
  const used = new Set<string>();
  if (id === QUESTS.escort) return await escort(sdk);
  for (let round = 0; !state.quest(id)!.complete; round++) {
    assert(round < 60, `Stuck: ${JSON.stringify(state.quest(id))}`);
    if (round === 0) expectStatus(await sdk.moveTo(places[0]), "arrived");
    await fightBack(sdk);
    const open = state.quest(id)!.objectives.filter(({ done }) => !done);
    const isWanted = (unit: Unit) =>
      open.some(({ kind, entry }) => kind === "collect" ? isNamed(unit) : entry === unit.entry) &&
      !used.has(unit.guid);
    const target = state.closest((unit) =>
      isWanted(unit) && (unit.attackable && unit.alive || unit.entry === CREATURES.patientShade)
    ) ??
      state.closest((unit) =>
        isWanted(unit) && unit.type === "gameObject"
      );
    if (target) await dealWith(sdk, target);
    else await sdk.moveTo(places[0]).then(() => sdk.events.until(() => state.quest(id)!.complete));
    if (target) used.add(target.guid);
    else used.clear();
  }
}

async function dealWith(sdk: Sdk, target: Unit) {
  if (target.attackable) return await slay(sdk, target);
  expectStatus(await sdk.moveTo(target), "arrived");
  await fightBack(sdk);
  await sdk.moveTo(target);
  if (target.entry === CREATURES.patientShade) {
    await sdk.events.until(() => false, { timeout: 2000 });
    return expectStatus(await sdk.useItem("Rubber Stamp", target), "cast");
  }
  if (target.goType === "chest") expectStatus(await sdk.lootObject(target), "looted");
  else expectStatus(await sdk.useObject(target), "used");
}

async function slay(sdk: Sdk, foe: Unit) {
  if (!(await sdk.killTarget(foe, { timeout: 60_000 })).ok) return;
  await sdk.moveTo(foe);
  await sdk.lootCorpse(foe);
  for (const item of sdk.state.bag().items) {
    const isKept = !item.sellPrice || item.itemId === ITEMS.hide;
    if (!isKept) await sdk.destroyItem(item);
  }
}

async function fightBack(sdk: Sdk) {
  const attacker = () =>
    sdk.state.closest(({ targetGuid, attackable }) => attackable && targetGuid === sdk.state.self.guid);
  for (let foe; (foe = attacker());) await slay(sdk, foe);
}

async function escort(sdk: Sdk) {
  let wasAmbushed = false;
  while (!sdk.state.quest(QUESTS.escort)!.complete) {
    assert(!sdk.state.quest(QUESTS.escort)!.failed);
    await sdk.moveTo("Linus Chainman");
    wasAmbushed ||= sdk.state.closest({ entry: CREATURES.ambusher })?.targetGuid === sdk.state.self.guid;
    await fightBack(sdk);
    await sdk.events.until(() => false, { timeout: 2000 });
  }
  assert(wasAmbushed);
}

async function handIn(sdk: Sdk, id: number) {
  const summary = sdk.state.quest(id)!.summary!;
  expectStatus(await sdk.moveTo(placesIn(summary).at(-1)!, { within: 2 }), "arrived");
  await fightBack(sdk);
  const ender = await sdk.waitForNearby(({ name }) => new RegExp(`${name} \\([^(]*$`).test(summary));
  await sdk.moveTo(ender);
  expectStatus(await sdk.turnInQuest(ender, id), "complete");
}
