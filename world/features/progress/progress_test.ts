import assert from "node:assert/strict";
import { startRealm } from "../../../tests/support/realm.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { SMSG_LEVELUP_INFO } from "../../protocol/messages/combat.ts";
import { setHealth } from "../../rules/vitals.ts";
import { giveExperience } from "./api.ts";
import { killExperience } from "./kill_experience.ts";

Deno.test("kill experience follows CMaNGOS's formula", () => {
  const plain = { type: 1, rank: 0, experienceMultiplier: 1 };
  const cases = [
    [1, 1, 50],
    [1, 2, 52],
    [1, 9, 60],
    [2, 1, 44],
    [5, 1, 14],
    [6, 1, 0],
    [10, 5, 27],
    [10, 4, 0],
    [59, 60, 357],
    [59, 48, 106],
  ];
  for (const [player, creature, experience] of cases) {
    assert.equal(killExperience(player, creature, plain), experience, `${player} kills ${creature}`);
  }
  assert.equal(killExperience(20, 20, { ...plain, rank: 1 }), 290);
  assert.equal(killExperience(1, 1, { ...plain, type: 8 }), 0);
});

Deno.test("experience carries over levels, which raise stats and skills, heal, and are saved", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  setHealth(realm.playerOf(client), 1);
  giveExperience(realm.world, realm.playerOf(client), 400 + 900 + 25);
  await client.settle();
  assert.deepEqual(client.takeAll(SMSG_LEVELUP_INFO).map(({ level }) => level), [2, 3]);
  const figures = () =>
    [UnitField.LEVEL, PlayerField.XP, PlayerField.NEXT_LEVEL_XP, UnitField.HEALTH].map((index) =>
      client.field(index)
    );
  assert.deepEqual(figures(), [3, 25, 1400, client.field(UnitField.MAX_HEALTH)]);
  assert.ok(client.field(UnitField.MAX_HEALTH) > 60);
  const before = figures();
  await client.relog();
  assert.deepEqual(figures(), before);
  const defence = client.me.words.indexOf(95, PlayerField.SKILLS);
  assert.equal(client.field(defence + 1), 15 | 15 << 16);
});

Deno.test("experience stops at the content's highest level", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  giveExperience(realm.world, realm.playerOf(client), 10_000_000);
  await client.relog();
  assert.deepEqual([client.field(UnitField.LEVEL), client.field(PlayerField.XP)], [
    realm.content.experienceForLevel.length + 1,
    0,
  ]);
});
