import assert from "node:assert/strict";
import { CREATURES, ITEMS } from "../../../data/starter/ids.ts";
import { PLACES } from "../../../data/starter/places.ts";
import {
  amended,
  attempt,
  grant,
  grantMoney,
  itemField,
  purseOf,
  putOn,
  stackOf,
} from "../../../tests/support/belongings.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { ItemField, UnitField } from "../../protocol/fields.ts";
import {
  CMSG_REPOP_REQUEST,
  CMSG_SPIRIT_HEALER_ACTIVATE,
  SMSG_DURABILITY_DAMAGE_DEATH,
} from "../../protocol/messages/combat.ts";
import { CMSG_REPAIR_ITEM } from "../../protocol/messages/vendors.ts";
import { damageTaken, dealDamage } from "../../rules/combat/damage.ts";
import { wearOut } from "../../rules/inventory/durability.ts";
import { positionOf } from "../../rules/inventory/positions.ts";

const content = ({ items }) => ({
  items: amended(
    amended(items, ITEMS.jerkin, { maxDurability: 55, itemLevel: 7, quality: 1, subclass: 2 }),
    ITEMS.dagger,
    { maxDurability: 9, itemLevel: 7, quality: 1 },
  ),
  durabilityCosts: new Map([[7, { id: 7, weapons: Array(21).fill(1), armor: [0, 2, 3] }]]),
  durabilityQualities: new Map([[4, { id: 4, factor: 0.8 }]]),
});
const left = (client) =>
  [ITEMS.jerkin, ITEMS.dagger].map((entry) => itemField(client, entry, ItemField.DURABILITY));

async function equipped(realm, at) {
  const client = await realm.player({ at });
  await grant(realm, client, ITEMS.jerkin);
  await grant(realm, client, ITEMS.dagger);
  await putOn(client, ITEMS.jerkin);
  return client;
}

Deno.test("death takes a tenth of what is worn, and a spirit healer a quarter of all", async () => {
  await using realm = await startRealm({ content });
  const client = await equipped(realm, PLACES.meadow),
    attacker = realm.world.entities.get(client.nearest(CREATURES.shoat).guid);
  dealDamage(realm.world, { attacker, victim: realm.playerOf(client), amount: 999 });
  await client.expect(SMSG_DURABILITY_DAMAGE_DEATH);
  client.send(CMSG_REPOP_REQUEST, {});
  await realm.clock.advance(1000);
  assert.deepEqual(left(client), [50, 9]);
  await attempt(client, CMSG_SPIRIT_HEALER_ACTIVATE, client.nearest(CREATURES.spiritHealer));
  await client.relog();
  assert.deepEqual(left(client), [37, 7]);
});

Deno.test("one blow in two hundred costs a point of one of the nineteen slots", async () => {
  await using realm = await startRealm({ content });
  const client = await equipped(realm, PLACES.meadow),
    attacker = realm.world.entities.get(client.nearest(CREATURES.shoat).guid);
  for (let i = 0; i < 95_000; i++) {
    realm.world.emit(damageTaken, { attacker, victim: realm.playerOf(client), amount: 1 });
  }
  await client.settle();
  assert.ok(Math.abs(55 - left(client)[0] - 25) < 15, `${left(client)}`);
});

Deno.test("broken gear gives nothing until a smith mends it, as far as the purse reaches", async () => {
  await using realm = await startRealm({ content });
  const client = await equipped(realm, PLACES.trader),
    player = realm.playerOf(client),
    armor = client.field(UnitField.RESISTANCES);
  const npc = client.nearest(CREATURES.trader).guid,
    repair = (item, at = npc) => attempt(client, CMSG_REPAIR_ITEM, { npc: at, item });
  wearOut(
    realm.world,
    player,
    [stackOf(client, ITEMS.jerkin), stackOf(client, ITEMS.dagger)].map(positionOf),
    { points: 99 },
  );
  await grantMoney(realm, client, 100);
  await repair(0n, client.guid);
  assert.deepEqual([left(client), client.field(UnitField.RESISTANCES)], [[0, 0], armor - 32]);
  // The jerkin costs 55 * 3 * 0.8, and the dagger 9 * 1 * 0.8.
  await repair(0n);
  assert.deepEqual([left(client), purseOf(client)], [[0, 9], 93]);
  await grantMoney(realm, client, 40);
  await repair(stackOf(client, ITEMS.jerkin).guid);
  assert.deepEqual([left(client), purseOf(client), client.field(UnitField.RESISTANCES)], [[55, 9], 1, armor]);
});
