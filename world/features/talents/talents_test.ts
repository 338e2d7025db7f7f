import assert from "node:assert/strict";
import { NpcFlag } from "../../../data/content/creatures.ts";
import { startWithHost, talentRows } from "../../../tests/support/characters.ts";
import { HOST } from "../../../tests/support/stage.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { giveExperience } from "../progress/api.ts";
import { learnSpell } from "../spellbook/api.ts";
import { historyOf } from "./tree.ts";

const GOLD = 10_000;

async function atLevel(level) {
  const trainers = new Map([[HOST, { type: 0, class: 8, greeting: "", lessons: [] }]]);
  const stage = await startWithHost((starter) => ({ ...talentRows(starter), trainers }), NpcFlag.TRAINER);
  const { client, world, me } = stage, trainer = stage.seen().guid;
  giveExperience(world, me(), 1000 * (level - 1));
  await client.settle();
  return {
    ...stage,
    trainer,
    free: () => client.field(PlayerField.TALENT_POINTS),
    /** Gives the spells that it brought. */
    async learn(talent, rank) {
      client.takeAll(m.SMSG_LEARNED_SPELL);
      client.send(m.CMSG_LEARN_TALENT, { talent, rank });
      await client.settle();
      return client.takeAll(m.SMSG_LEARNED_SPELL).map(({ spell }) => spell);
    },
    async reset() {
      client.send(m.MSG_TALENT_WIPE_CONFIRM_CLIENT, { trainer });
      await client.settle();
    },
  };
}

Deno.test("talent points come from level 10, and go only where the tree allows", async () => {
  await using stage = await atLevel(9);
  const { client, world, me, learn, free } = stage;
  assert.deepEqual([free(), await learn(1, 0)], [0, []]);
  giveExperience(world, me(), 7000);
  await client.settle();
  const strength = client.field(UnitField.STATS);
  assert.equal(free(), 7);
  for (const [talent, rank] of [[2, 0], [3, 0], [1, 5], [99, 0], [1, 0xffff_ffff]]) {
    assert.deepEqual(await learn(talent, rank), []);
  }
  assert.deepEqual([await learn(1, 0), await learn(1, 0), await learn(1, 3), free()], [[101], [], [104], 3]);
  assert.deepEqual([await learn(4, 0), await learn(2, 0)], [[120, 121], []]);
  assert.deepEqual([await learn(1, 4), await learn(2, 0), free()], [[105], [110], 0]);
  assert.equal(client.field(UnitField.STATS), strength + 5);
  await client.relog();
  assert.deepEqual([free(), client.field(UnitField.STATS)], [0, strength + 5]);
});

Deno.test("a reset takes talents and what was built on them, and relearning brings bought ranks back", async () => {
  await using stage = await atLevel(16);
  const { client, world, me, learn, reset, free } = stage, strength = client.field(UnitField.STATS);
  for (const [talent, rank] of [[1, 4], [2, 0], [4, 0]]) await learn(talent, rank);
  learnSpell(world, me(), 111);
  await reset();
  assert.deepEqual([(await client.expect(m.SMSG_BUY_FAILED)).result, free()], [2, 0]);

  transfer(world, me(), (plan) => plan.earn(GOLD));
  await reset();
  assert.deepEqual(client.takeAll(m.SMSG_REMOVED_SPELL).map(({ spell }) => spell).sort(), [
    105,
    110,
    111,
    120,
    121,
  ]);
  assert.deepEqual([free(), client.field(PlayerField.MONEY), client.field(UnitField.STATS)], [
    7,
    0,
    strength,
  ]);
  await client.relog();
  await learn(1, 4);
  assert.deepEqual(await learn(2, 0), [110, 111]);
});

Deno.test("the price of a reset climbs to 50 gold, and falls by 5 a month to 10", async () => {
  await using stage = await atLevel(10);
  const { client, world, me, learn, reset, trainer: npc } = stage;
  async function price() {
    const { options } = await client.ask(m.CMSG_GOSSIP_HELLO, { npc }, m.SMSG_GOSSIP_MESSAGE);
    const option = options.findIndex(({ text }) => /talents/.test(text));
    return (await client.ask(m.CMSG_GOSSIP_SELECT_OPTION, { npc, option }, m.MSG_TALENT_WIPE_CONFIRM_SERVER))
      .cost / GOLD;
  }
  transfer(world, me(), (plan) => plan.earn(326 * GOLD));
  await reset();
  for (const expected of [1, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 50]) {
    assert.equal(await price(), expected);
    await learn(1, 0);
    await reset();
  }
  assert.equal(client.field(PlayerField.MONEY), 0);
  await client.relog();
  for (const [days, expected] of [[61, 40], [365, 10]]) {
    historyOf.of(me()).lastResetAt -= days * 86_400_000;
    assert.equal(await price(), expected);
  }
});
