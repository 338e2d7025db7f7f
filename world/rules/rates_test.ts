import assert from "node:assert/strict";
import { planRates } from "../../app/realm/rates.ts";
import { settingsSchema } from "../../app/settings/schema.ts";
import { CREATURES, ITEMS, QUESTS } from "../../data/starter/ids.ts";
import { amended, slayNearest, withItems } from "../../tests/support/belongings.ts";
import { startStaff, typed } from "../../tests/support/gm.ts";
import { startRealm } from "../../tests/support/realm.ts";
import { rollTable } from "../features/loot/tables.ts";
import { SMSG_LOG_XPGAIN } from "../protocol/messages/combat.ts";
import { CMSG_LOOT, SMSG_LOOT_RESPONSE } from "../protocol/messages/loot.ts";
import {
  CMSG_QUESTGIVER_CHOOSE_REWARD,
  SMSG_QUESTGIVER_QUEST_COMPLETE,
} from "../protocol/messages/quests.ts";

const withRates = (rates) => ({ rates: planRates(settingsSchema.parse({ rates }).rates) });

Deno.test("rates multiply the experience and money of kills and quests", async () => {
  await using staff = await startStaff({
    settings: withRates({ experience: 2, experience_kill: 1.5, money: 10 }),
    content: ({ creatures, quests }) => ({
      creatures: amended(creatures, CREATURES.shoat, { lootMoney: [7, 7] }),
      quests: amended(quests, QUESTS.kill, { level: 1, rewardMoney: 35, rewardMoneyAtMaxLevel: 60 }),
    }),
  });
  const { realm, ann } = staff;
  const { guid, position } = await slayNearest(realm, ann, CREATURES.shoat);
  assert.equal((await ann.expect(SMSG_LOG_XPGAIN, ({ victim }) => victim === guid)).amount, 150);
  await realm.teleport(ann, realm.world.entities.get(guid) ?? position);
  assert.equal((await ann.ask(CMSG_LOOT, { guid }, SMSG_LOOT_RESPONSE)).loot.money, 70);

  for (const line of [".tele Warden", `.quest add ${QUESTS.kill}`, `.quest complete ${QUESTS.kill}`]) {
    await typed(ann, line);
  }
  const request = { npc: ann.nearest(CREATURES.warden).guid, quest: QUESTS.kill, choice: 0 };
  const { experience, money } = await ann.ask(
    CMSG_QUESTGIVER_CHOOSE_REWARD,
    request,
    SMSG_QUESTGIVER_QUEST_COMPLETE,
  );
  assert.deepEqual([experience, money], [200, 350]);
});

Deno.test("drop rates go by quality, and leave certain rows and groups alone", async () => {
  await using realm = await startRealm({
    settings: withRates({ drop: 2, drop_poor: 0, drop_rare: 50 }),
    content: ({ items }) => ({
      items: withItems(
        items,
        Object.fromEntries([0, 0, 0, 3, 1].map((quality, i) => [i + 1, [ITEMS.hide, { quality }]])),
      ),
    }),
  });
  const looter = realm.playerOf(await realm.player());
  const table = [[99, 0], [100, 0], [0, 1], [1, 0], [25, 0]]
    .map(([chance, group], i) => ({ item: i + 1, chance, group, count: [1, 1], isQuestOnly: false }));
  const drops = Array.from({ length: 400 }, () => rollTable(realm.world, table, looter)).flat();
  const counts = table.map((row) => drops.filter(({ item }) => item === row.item).length);
  assert.deepEqual(counts.slice(0, 4), [0, 400, 400, 400]);
  assert.ok(Math.abs(counts[4] - 200) < 40, `${counts[4]} of 400`);
});
