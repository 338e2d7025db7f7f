import assert from "node:assert/strict";
import { AuraType, SpellAttributeEx, SpellEffectType } from "../../../data/client/spell_codes.ts";
import { CreatureType } from "../../../data/content/creatures.ts";
import { ARENA_ITEMS, AT_ENEMY, aura, effect, spell, startArena } from "../../../tests/support/arena.ts";
import { countOf, withItems } from "../../../tests/support/belongings.ts";
import { CMSG_AUTOSTORE_LOOT_ITEM, LootFailure, SMSG_LOOT_RESPONSE } from "../../protocol/messages/loot.ts";

const PICK = spell(1, [effect(SpellEffectType.PICKPOCKET)], { attributesEx: SpellAttributeEx.NO_THREAT });
const SOUL_SHARD = 6265;

Deno.test("a pocket is picked once, and fills again in ten minutes", async () => {
  await using arena = await startArena([PICK], {
    foe: { pocketLootId: 7 },
    content: () => ({
      pocketLoot: new Map([[7, [{
        item: ARENA_ITEMS.reagent,
        chance: 100,
        isQuestOnly: false,
        count: [1, 1],
      }]]]),
    }),
  });
  const { client, foe } = arena,
    pick = async () => {
      await arena.cast(1, foe);
      const { failure } = await client.expect(SMSG_LOOT_RESPONSE);
      client.send(CMSG_AUTOSTORE_LOOT_ITEM, { slot: 0 });
      await client.settle();
      return failure ?? countOf(client, ARENA_ITEMS.reagent);
    };
  assert.deepEqual([await pick(), await pick()], [2, LootFailure.ALREADY_PICKPOCKETED]);
  await arena.wait(600);
  assert.equal(await pick(), 3);
});

Deno.test("some creatures have no pockets", async () => {
  await using arena = await startArena([PICK], { foe: { pocketLootId: undefined } });
  assert.equal(await arena.cast(1, arena.foe), "TARGET_NO_POCKETS");
});

Deno.test("one soul shard comes of a worthy kill, and none of a living enemy or a critter", async () => {
  const drain = (id) =>
    spell(id, [aura(AuraType.CHANNEL_DEATH_ITEM, 1, { ...AT_ENEMY, itemType: SOUL_SHARD })], {
      durationMs: 2000,
    });
  for (const [type, shards] of [[CreatureType.HUMANOID, 1], [CreatureType.CRITTER, 0]]) {
    await using arena = await startArena([drain(1), drain(2)], {
      foe: { type },
      content: ({ items }) => ({ items: withItems(items, { [SOUL_SHARD]: [ARENA_ITEMS.reagent, {}] }) }),
    });
    await arena.cast(1, arena.foe);
    await arena.wait(3);
    assert.equal(countOf(arena.client, SOUL_SHARD), 0);
    for (const id of [1, 2]) await arena.cast(id, arena.foe);
    arena.hurt(100_000);
    await arena.client.settle();
    assert.equal(countOf(arena.client, SOUL_SHARD), shards);
  }
});
