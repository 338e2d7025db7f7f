import assert from "node:assert/strict";
import { NpcFlag } from "../../../data/content/creatures.ts";
import { CREATURES, ITEMS } from "../../../data/starter/ids.ts";
import { PLACES } from "../../../data/starter/places.ts";
import {
  amended,
  attempt,
  grant,
  grantMoney,
  own,
  purseOf,
  stackAt,
  stackOf,
  stacksOf,
  swap,
} from "../../../tests/support/belongings.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { PlayerField } from "../../protocol/fields.ts";
import {
  CMSG_AUTOBANK_ITEM,
  CMSG_AUTOSTORE_BANK_ITEM,
  CMSG_BANKER_ACTIVATE,
  CMSG_BUY_BANK_SLOT,
  CMSG_DESTROYITEM,
  CMSG_USE_ITEM,
  SMSG_BUY_BANK_SLOT_RESULT,
  SMSG_SHOW_BANK,
} from "../../protocol/messages/items.ts";
import { CMSG_GOSSIP_HELLO } from "../../protocol/messages/quests.ts";
import { transfer } from "../../rules/inventory/transfer.ts";

// The numbers that refusals are compared with are CMaNGOS's.
const BREAD = own(23), BANK = own(39), BANK_BAG = own(63);
const content = ({ creatures, items }) => ({
  creatures: amended(creatures, CREATURES.trader, { npcFlags: NpcFlag.BANKER }),
  items: amended(items, ITEMS.dagger, { maxCount: 1 }),
});

Deno.test("the bank takes and gives back only beside a banker, and keeps things over a relog", async () => {
  await using realm = await startRealm({ content });
  const client = await realm.player({ at: PLACES.trader }), banker = client.nearest(CREATURES.trader).guid;
  await client.ask(CMSG_GOSSIP_HELLO, { npc: banker }, SMSG_SHOW_BANK);
  await client.ask(CMSG_BANKER_ACTIVATE, { banker }, SMSG_SHOW_BANK);
  assert.equal(await attempt(client, CMSG_AUTOBANK_ITEM, { from: BREAD }), 0);
  await realm.teleport(client, PLACES.meadow);
  await client.relog();
  const before = stacksOf(client);
  assert.equal(stackAt(client, BANK).entry, ITEMS.bread);
  assert.deepEqual([
    await attempt(client, CMSG_AUTOSTORE_BANK_ITEM, { from: BANK }),
    await attempt(client, CMSG_AUTOBANK_ITEM, { from: own(24) }),
    await swap(client, own(24), BANK),
    await attempt(client, CMSG_DESTROYITEM, { from: BANK, count: 0 }),
    await attempt(client, CMSG_USE_ITEM, { from: BANK, spellIndex: 0, targets: { flags: 0 } }),
  ], [35, 35, 35, 35, 23]);
  assert.deepEqual(stacksOf(client), before);
  await realm.teleport(client, PLACES.trader);
  assert.equal(await attempt(client, CMSG_AUTOSTORE_BANK_ITEM, { from: BANK }), 0);
  assert.equal(stackAt(client, BREAD).count, 4);
});

Deno.test("a bank bag needs its slot bought, and makes room in a full bank", async () => {
  await using realm = await startRealm({ content });
  const client = await realm.player({ at: PLACES.trader }), banker = client.nearest(CREATURES.trader).guid;
  const buy = async (from = banker) =>
    (await client.ask(CMSG_BUY_BANK_SLOT, { banker: from }, SMSG_BUY_BANK_SLOT_RESULT)).result;
  for (let i = 0; i < 24; i++) {
    await grant(realm, client, ITEMS.jerkin);
    assert.equal(await attempt(client, CMSG_AUTOBANK_ITEM, { from: own(25) }), 0);
  }
  assert.equal(await attempt(client, CMSG_AUTOBANK_ITEM, { from: BREAD }), 51);
  await grant(realm, client, ITEMS.pouch);
  await grantMoney(realm, client, 250);
  assert.equal(await swap(client, own(25), BANK_BAG), 34);
  assert.deepEqual([await buy(client.guid), await buy(), await buy(), purseOf(client)], [2, 3, 1, 50]);
  assert.deepEqual([await swap(client, BREAD, BANK_BAG), await swap(client, own(25), BANK_BAG)], [30, 0]);
  assert.equal(await attempt(client, CMSG_AUTOBANK_ITEM, { from: BREAD }), 0);
  await client.relog();
  assert.equal(stackAt(client, { bag: 63, slot: 0 }).entry, ITEMS.bread);
  assert.equal(client.field(PlayerField.BYTES_2) >> 16 & 0xff, 1);
  assert.equal(await swap(client, BANK_BAG, own(30)), 31);
});

Deno.test("what is unique counts in the bank too", async () => {
  await using realm = await startRealm({ content });
  const client = await realm.player({ at: PLACES.trader });
  await grant(realm, client, ITEMS.dagger);
  await attempt(client, CMSG_AUTOBANK_ITEM, { from: stackOf(client, ITEMS.dagger) });
  assert.equal(
    transfer(
      realm.world,
      realm.playerOf(client),
      (plan) => plan.give([{ item: ITEMS.dagger, count: 1 }], "npc"),
    ),
    17,
  );
});
