import assert from "node:assert/strict";
import { CREATURES, ITEMS, OBJECTS } from "../../../data/starter/ids.ts";
import { amended } from "../../../tests/support/belongings.ts";
import { gives, select, startStaff, typed } from "../../../tests/support/gm.ts";
import { ObjectField, ObjectType } from "../../protocol/fields.ts";
import { CMSG_LIST_INVENTORY, SMSG_LIST_INVENTORY } from "../../protocol/messages/vendors.ts";

Deno.test("an event brings and removes its spawns while it runs, also after a restart", async () => {
  await using staff = await startStaff({
    content({ worldEvents, creatureSpawns }) {
      const away = creatureSpawns.filter(({ entry }) => entry === CREATURES.guildMaster).map(({ id }) => id);
      return { worldEvents: amended(worldEvents, 1, { removes: { creature: away, gameObject: [] } }) };
    },
  });
  let { ann } = staff;
  const seen = () =>
    [[CREATURES.shoat, ObjectType.CREATURE], [OBJECTS.brazier, ObjectType.GAME_OBJECT], [
      CREATURES.guildMaster,
      ObjectType.CREATURE,
    ]]
      .map(([entry, type]) =>
        [...ann.objects.values()].filter((each) =>
          each.type === type && each.words[ObjectField.ENTRY] === entry
        ).length
      );
  await typed(ann, ".tele Town");
  assert.deepEqual(seen(), [0, 0, 1]);
  await gives(ann, ".event list", /No event is running/);
  await gives(
    ann,
    ".event 1",
    /is not running.\nIt brings 4 creatures and 2 game objects, and removes 1 creature/,
  );
  await gives(ann, '.event start "shoat show"', /runs since/);
  assert.deepEqual(seen(), [3, 2, 0]);
  ann = await staff.restart(ann);
  assert.deepEqual(seen(), [3, 2, 0]);
  await gives(ann, ".event list", /^1 - \[Shoat Show\] runs since/);
  await select(ann, ann.nearest(CREATURES.shoat));
  await typed(ann, ".die");
  await typed(ann, ".event stop 1");
  await staff.realm.clock.advance(70_000);
  assert.deepEqual(seen(), [0, 0, 1]);
  await typed(ann, ".event start 1");
  assert.deepEqual(seen(), [3, 2, 0]);
});

Deno.test("a ware that is tied to an event is sold only while that runs", async () => {
  await using staff = await startStaff({
    content: ({ vendors }) => ({
      conditions: new Map([[1, { type: 12, values: [1, 0, 0, 0], isReversed: false }]]),
      vendors: new Map(vendors).set(CREATURES.trader, [{ item: ITEMS.bread }, {
        item: ITEMS.pie,
        condition: 1,
      }]),
    }),
  });
  const { ann, realm } = staff, trader = ann.nearest(CREATURES.trader);
  await realm.teleport(ann, trader.position);
  const count = async () =>
    (await ann.ask(CMSG_LIST_INVENTORY, { vendor: trader.guid }, SMSG_LIST_INVENTORY)).items.length;
  assert.equal(await count(), 1);
  await typed(ann, ".event start 1");
  assert.equal(await count(), 2);
});
