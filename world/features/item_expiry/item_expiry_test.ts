import assert from "node:assert/strict";
import { ITEMS } from "../../../data/starter/ids.ts";
import { countOf, grant, itemField, own, putOn, stackOf } from "../../../tests/support/belongings.ts";
import { comeBack, dungeonRows, IN_DUNGEON, startWithHost } from "../../../tests/support/characters.ts";
import { ahead } from "../../../tests/support/stage.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { ItemField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { consign } from "../../rules/inventory/handing_over.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { sendTo } from "../../rules/motion/transit.ts";

const ICE = 1, EGG = 2, MANNA = 3, TORCH = 4, RELIC = 5, BUBBLE = 6;
const MARSH = 77, MINUTE_MS = 60_000;

function rows(starter) {
  const made = (entry, more, model = ITEMS.hide) => [entry, { ...starter.items.get(model), entry, ...more }];
  const [area] = starter.areas.values();
  return {
    ...dungeonRows(starter),
    areas: new Map(starter.areas).set(MARSH, { ...area, id: MARSH, parent: 0 }),
    items: new Map([
      ...starter.items,
      made(ICE, { durationSeconds: 100 }),
      made(EGG, { durationSeconds: 1200, extraFlags: 1 }),
      made(MANNA, { flags: 2 }),
      made(TORCH, { area: MARSH }),
      made(RELIC, { map: IN_DUNGEON.map }),
      made(BUBBLE, { durationSeconds: 10 }, ITEMS.pouch),
    ]),
  };
}

Deno.test("an item vanishes when its time is up, and splitting it gains none", async () => {
  await using stage = await startWithHost(rows);
  const { realm, client, wait } = stage;
  await grant(realm, client, ICE, 2);
  assert.deepEqual([
    (await client.expect(m.SMSG_ITEM_TIME_UPDATE)).seconds,
    itemField(client, ICE, ItemField.DURATION),
  ], [100, 100]);
  await wait(60);
  const half = await client.ask(
    m.CMSG_SPLIT_ITEM,
    { from: stackOf(client, ICE), to: own(38), count: 1 },
    m.SMSG_ITEM_TIME_UPDATE,
  );
  await wait(38);
  assert.deepEqual([half.seconds, countOf(client, ICE)], [40, 2]);
  await wait(3);
  assert.equal(countOf(client, ICE), 0);
});

Deno.test("time away counts only for items that say so, and conjured ones outlast 15 minutes of it", async () => {
  await using stage = await startWithHost(rows);
  const { realm } = stage, left = (client) => [ICE, EGG, MANNA].filter((entry) => countOf(client, entry));
  for (const entry of [ICE, EGG, MANNA]) await grant(realm, stage.client, entry);
  let client = await comeBack(realm, stage.client, 14 * MINUTE_MS);
  assert.deepEqual(left(client), [ICE, EGG, MANNA]);
  client = await comeBack(realm, client, 16 * MINUTE_MS);
  assert.deepEqual(left(client), [ICE]);
  await realm.clock.advance(62_000);
  assert.deepEqual(left(client), []);
});

Deno.test("what expires cannot be left with the post or an auction house", async () => {
  await using stage = await startWithHost(rows);
  const { realm, client, world, me } = stage, entries = [ICE, MANNA, ITEMS.hide];
  for (const entry of entries) await grant(realm, client, entry);
  transfer(world, me(), (plan) => {
    for (const entry of entries) consign(plan, stackOf(client, entry).guid);
    return InventoryResult.OK;
  });
  await client.settle();
  assert.deepEqual(entries.map((entry) => countOf(client, entry)), [1, 1, 0]);
});

Deno.test("a bag outstays its time until it is empty", async () => {
  await using stage = await startWithHost(rows);
  const { realm, client, wait } = stage;
  await grant(realm, client, BUBBLE);
  await grant(realm, client, MANNA);
  await putOn(client, BUBBLE);
  client.send(m.CMSG_SWAP_ITEM, {
    from: stackOf(client, MANNA),
    to: { bag: stackOf(client, BUBBLE).slot, slot: 0 },
  });
  await wait(20);
  assert.deepEqual([countOf(client, BUBBLE), countOf(client, MANNA)], [1, 1]);
  client.send(m.CMSG_SWAP_ITEM, { from: stackOf(client, MANNA), to: own(38) });
  await wait(2);
  assert.deepEqual([countOf(client, BUBBLE), countOf(client, MANNA)], [0, 1]);
});

Deno.test("an item of one zone or map is lost on leaving it", async () => {
  await using stage = await startWithHost(rows);
  const { realm, client, world, me, wait } = stage, home = world.map(0).geography.areaAt(ahead(0));
  stage.reshape({ areaAt: ({ x }) => x > ahead(1).x ? MARSH : home });
  await client.runTo(ahead(2));
  assert.equal((await client.ask(m.CMSG_ZONEUPDATE, { zone: 1 }, m.SMSG_INIT_WORLD_STATES)).zone, MARSH);
  await grant(realm, client, TORCH);
  await client.runTo(ahead(20));
  assert.equal(countOf(client, TORCH), 1);
  await client.runTo(ahead(-10));
  assert.equal(countOf(client, TORCH), 0);

  sendTo(world, me(), IN_DUNGEON);
  await wait(1);
  await grant(realm, client, RELIC);
  await client.relog();
  assert.equal(countOf(client, RELIC), 1);
  sendTo(world, me(), { map: 0, ...ahead(0) });
  await wait(1);
  assert.equal(countOf(client, RELIC), 0);
});
