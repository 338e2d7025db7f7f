import assert from "node:assert/strict";
import { AuraType, SpellAttribute } from "../../../data/client/spell_codes.ts";
import { BagFamily, InventoryType, ItemClass } from "../../../data/content/items.ts";
import { ITEMS, SPELLS } from "../../../data/starter/ids.ts";
import {
  attempt,
  grant,
  itemField,
  own,
  purseOf,
  putOn,
  stackAt,
  stackOf,
  swap,
  withItems,
} from "../../../tests/support/belongings.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { ItemField, UnitField } from "../../protocol/fields.ts";
import {
  CMSG_PAGE_TEXT_QUERY,
  CMSG_READ_ITEM,
  SMSG_ITEM_PUSH_RESULT,
  SMSG_PAGE_TEXT_QUERY_RESPONSE,
  SMSG_READ_ITEM_OK,
} from "../../protocol/messages/items.ts";
import { CMSG_ITEM_QUERY_SINGLE, SMSG_ITEM_QUERY_SINGLE_RESPONSE } from "../../protocol/messages/queries.ts";

const realmWith = (more, tables = () => ({})) =>
  startRealm({ content: (starter) => ({ items: withItems(starter.items, more), ...tables(starter) }) });
const RING = { inventoryType: InventoryType.FINGER, subclass: 0, armor: 0, stats: [] };

/** A passive spell that adds so much strength. */
function strengthSpell(spells, id, amount) {
  const like = spells.get(SPELLS.rimeWard);
  const effect = {
    ...like.effects[0],
    aura: AuraType.MOD_STAT,
    miscValue: 0,
    basePoints: amount - 1,
    baseDice: 1,
    dieSides: 1,
  };
  return [id, { ...like, id, attributes: SpellAttribute.PASSIVE, durationMs: -1, effects: [effect] }];
}

for (
  const [why, change, code] of [
    ["a skill that is lacking", { requiredSkill: 164 }, 8],
    ["more of a skill", { requiredSkill: 43, requiredSkillRank: 6 }, 2],
    ["a spell", { requiredSpell: SPELLS.rimeWard }, 8],
    ["a rank", { requiredHonorRank: 5 }, 63],
    ["a reputation", { requiredFaction: 72, requiredFactionRank: 5 }, 64],
    ["only what the player has", {
      requiredSkill: 43,
      requiredSkillRank: 1,
      requiredSpell: SPELLS.hewingBlow,
    }, 0],
  ]
) {
  Deno.test(`gear that asks for ${why} meets result ${code}`, async () => {
    await using realm = await realmWith({ 1: [ITEMS.jerkin, change] });
    const client = await realm.player();
    await grant(realm, client, 1);
    assert.equal(await putOn(client, 1), code);
  });
}

Deno.test("keys and arrows find their own slots, which take nothing else", async () => {
  await using realm = await realmWith({
    1: [ITEMS.hide, { bagFamily: BagFamily.KEYS }],
    2: [ITEMS.hide, { bagFamily: BagFamily.ARROWS }],
    3: [ITEMS.pouch, { class: ItemClass.QUIVER, subclass: 2 }],
  });
  const client = await realm.player();
  await grant(realm, client, 3, 2);
  await grant(realm, client, ITEMS.pouch);
  assert.deepEqual([
    await swap(client, own(25), own(19)),
    await swap(client, own(26), own(20)),
    await putOn(client, ITEMS.pouch),
  ], [0, 33, 0]);
  for (const entry of [1, 2]) await grant(realm, client, entry);
  await client.relog();
  assert.deepEqual([stackAt(client, own(81)).entry, stackAt(client, { bag: 19, slot: 0 }).entry], [1, 2]);
  assert.deepEqual([
    await swap(client, own(23), own(82)),
    await swap(client, own(23), { bag: 19, slot: 1 }),
    await swap(client, own(81), own(23)),
    await swap(client, own(81), own(85)),
  ], [15, 15, 15, 3]);
  await swap(client, own(23), { bag: 20, slot: 0 });
  await swap(client, { bag: 19, slot: 0 }, own(23));
  await swap(client, own(19), own(30));
  assert.equal(await swap(client, own(30), own(20)), 15, "bread does not pass into a quiver");
});

Deno.test("worn spells add up, a set gives its bonus, and both go when the pieces do", async () => {
  const spells = [{ spell: 1, trigger: 1, charges: 0, cooldownMs: -1, category: 0, categoryCooldownMs: -1 }];
  await using realm = await realmWith({ 1: [ITEMS.jerkin, { ...RING, spells, itemSet: 9 }] }, (starter) => ({
    spells: new Map([
      ...starter.spells,
      strengthSpell(starter.spells, 1, 3),
      strengthSpell(starter.spells, 2, 10),
    ]),
    itemSets: new Map([[9, { id: 9, bonuses: [{ spell: 2, pieces: 2 }], requiredSkill: 0 }]]),
  }));
  const client = await realm.player(),
    bare = client.field(UnitField.STATS),
    gain = () => client.field(UnitField.STATS) - bare;
  await grant(realm, client, 1, 2);
  await swap(client, own(25), own(10));
  assert.equal(gain(), 3);
  await swap(client, own(26), own(11));
  await client.relog();
  assert.equal(gain(), 16);
  await swap(client, own(10), own(25));
  assert.equal(gain(), 3);
  await swap(client, own(11), own(26));
  assert.equal(gain(), 0);
});

Deno.test("a random property is rolled once, shown, and counts while worn", async () => {
  const effects = [{ type: 5, amount: 4, argument: 4 }, { type: 4, amount: 7, argument: 2 }, {
    type: 4,
    amount: 20,
    argument: 0,
  }];
  await using realm = await realmWith({
    1: [ITEMS.jerkin, { ...RING, randomProperty: 5, resistances: [0, 1, 0, 0, 0, 0] }],
  }, () => ({
    randomPropertyChances: new Map([[5, [{ property: 7, chance: 0 }, { property: 8, chance: 30 }]]]),
    randomProperties: new Map([[8, { id: 8, enchantments: [70, 0, 0] }]]),
    enchantments: new Map([[70, { id: 70, effects }]]),
  }));
  const client = await realm.player();
  const figures = () =>
      [UnitField.STATS, UnitField.RESISTANCES, UnitField.RESISTANCES + 2].map((field) => client.field(field)),
    bare = figures();
  await grant(realm, client, 1);
  assert.equal(client.takeAll(SMSG_ITEM_PUSH_RESULT)[0].randomProperty, 8);
  await putOn(client, 1);
  await client.relog();
  assert.deepEqual(figures().map((value, i) => value - bare[i]), [4, 20, 8]);
  assert.deepEqual([
    itemField(client, 1, 44),
    itemField(client, 1, 22 + 3 * 3),
    client.field(260 + 12 * 10 + 8),
  ], [8, 70, 8]);
  const { item } = await client.ask(
    CMSG_ITEM_QUERY_SINGLE,
    { entry: 1, guid: 0n },
    SMSG_ITEM_QUERY_SINGLE_RESPONSE,
  );
  assert.deepEqual([item.randomProperty, item.resistances[1], item.lock], [5, 1, 0]);
});

Deno.test("a letter is read page by page, even where its pages form a ring", async () => {
  const pages = new Map([[1, { text: "Dear", next: 2 }], [2, { text: "Yours", next: 0 }], [3, {
    text: "Again",
    next: 3,
  }]]);
  await using realm = await realmWith({ 1: [ITEMS.hide, { pageText: 1 }] }, () => ({ pages }));
  const client = await realm.player();
  await grant(realm, client, 1);
  await client.ask(CMSG_READ_ITEM, { from: stackOf(client, 1) }, SMSG_READ_ITEM_OK);
  assert.equal(await attempt(client, CMSG_READ_ITEM, { from: own(23) }), 23);
  await attempt(client, CMSG_PAGE_TEXT_QUERY, { page: 1 });
  assert.deepEqual(client.takeAll(SMSG_PAGE_TEXT_QUERY_RESPONSE).map(({ text }) => text), ["Dear", "Yours"]);
  await attempt(client, CMSG_PAGE_TEXT_QUERY, { page: 3 });
  assert.equal(client.takeAll(SMSG_PAGE_TEXT_QUERY_RESPONSE).length, 100);
});

Deno.test("an inventory saved in version 1 opens", async () => {
  await using realm = await startRealm();
  const client = await realm.player();
  const items = [{ id: 900, entry: ITEMS.jerkin, count: 1, isBound: true, charges: [], bag: 255, slot: 4 }];
  await client.logOut();
  const parts = { inventory: { version: 1, json: JSON.stringify({ money: 77, items }) } };
  await realm.store.save({ characters: [{ id: Number(client.guid), parts }], counters: {} });
  await client.enter(client.guid);
  assert.deepEqual([purseOf(client), stackAt(client, own(4)).entry], [77, ITEMS.jerkin]);
  assert.equal(
    itemField(client, ITEMS.jerkin, ItemField.DURABILITY),
    realm.content.items.get(ITEMS.jerkin).maxDurability,
  );
});
