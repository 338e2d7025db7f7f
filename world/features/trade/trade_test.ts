import assert from "node:assert/strict";
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { countOf, fillBags, itemField, own, purseOf, stackOf } from "../../../tests/support/belongings.ts";
import { AUCTIONEER, sendMail, startMarket, WARES } from "../../../tests/support/market.ts";
import { knowing, spellWith } from "../../../tests/support/objects.ts";
import { ahead } from "../../../tests/support/stage.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { codeName } from "../../protocol/codes/names.ts";
import { ItemField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { dealDamage } from "../../rules/combat/damage.ts";
import { sendTo } from "../../rules/motion/transit.ts";

const statuses = (client) =>
  client.takeAll(m.SMSG_TRADE_STATUS).map(({ status }) => codeName(m.TradeStatus, status));
const holdings = (client) => [purseOf(client), countOf(client, WARES.gem), countOf(client, WARES.blade)];
const UNCHANGED = [[10_000, 5, 1], [10_000, 5, 1]];

async function act(client, message, body = {}) {
  client.send(message, body);
  await client.clock.advance(300);
}
const offer = (client, entry, tradeSlot = 0) =>
  act(client, m.CMSG_SET_TRADE_ITEM, { tradeSlot, from: stackOf(client, entry) });

async function startTrade(options) {
  const market = await startMarket(2, options), [ann, bob] = market.traders;
  await act(ann, m.CMSG_INITIATE_TRADE, { guid: bob.guid });
  await act(bob, m.CMSG_BEGIN_TRADE);
  assert.deepEqual([statuses(ann), statuses(bob)], [["OPEN"], ["PROPOSED", "OPEN"]]);
  const accept = async () => {
    for (const client of [ann, bob]) await act(client, m.CMSG_ACCEPT_TRADE);
  };
  return { ...market, ann, bob, accept };
}

Deno.test("items and money change hands when both accept, and are saved by then", async () => {
  await using trade = await startTrade();
  const { ann, bob } = trade;
  await offer(ann, WARES.gem);
  await offer(ann, WARES.crown, 1);
  await act(ann, m.CMSG_CLEAR_TRADE_ITEM, { tradeSlot: 1 });
  await offer(bob, WARES.blade, 3);
  await act(bob, m.CMSG_SET_TRADE_GOLD, { money: 250 });
  const { isTheirs, money, slots } = ann.takeAll(m.SMSG_TRADE_STATUS_EXTENDED).at(-1);
  assert.deepEqual([isTheirs, money, slots.map(({ entry }) => entry)], [true, 250, [
    0,
    0,
    0,
    WARES.blade,
    0,
    0,
    0,
  ]]);
  statuses(ann);
  await trade.accept();
  assert.deepEqual([statuses(ann), holdings(ann), holdings(bob)], [["ACCEPTED", "COMPLETE"], [10_250, 0, 2], [
    9750,
    10,
    0,
  ]]);
  const saved = await Promise.all([1, 2].map((id) => trade.realm.store.load(id, id)));
  assert.deepEqual(saved.map(({ parts }) => JSON.parse(parts.inventory.json).money), [10_250, 9750]);
});

for (
  const [change, alter] of [
    ["less money", ({ ann }) => ann.send(m.CMSG_SET_TRADE_GOLD, { money: 1 })],
    ["an item taken back", ({ ann }) => ann.send(m.CMSG_CLEAR_TRADE_ITEM, { tradeSlot: 0 })],
    [
      "a stack split in the bag",
      ({ ann }) => ann.send(m.CMSG_SPLIT_ITEM, { from: stackOf(ann, WARES.gem), to: own(38), count: 4 }),
    ],
    [
      "an item destroyed",
      ({ ann }) => ann.send(m.CMSG_DESTROYITEM, { from: stackOf(ann, WARES.gem), count: 1 }),
    ],
    ["second thoughts", ({ bob }) => bob.send(m.CMSG_UNACCEPT_TRADE, {})],
  ]
) {
  Deno.test(`an acceptance does not outlast ${change}`, async () => {
    await using trade = await startTrade();
    const { ann, bob } = trade;
    await offer(ann, WARES.gem);
    await offer(bob, WARES.blade);
    await act(bob, m.CMSG_ACCEPT_TRADE);
    alter(trade);
    await ann.settle();
    await act(ann, m.CMSG_ACCEPT_TRADE);
    assert.deepEqual([statuses(bob).at(-1), holdings(bob)], ["ACCEPTED", UNCHANGED[1]]);
  });
}

Deno.test("an acceptance that crosses a change on the wire does not count", async () => {
  await using trade = await startTrade();
  const { ann, bob } = trade;
  await offer(ann, WARES.gem);
  await offer(bob, WARES.blade);
  ann.send(m.CMSG_CLEAR_TRADE_ITEM, { tradeSlot: 0 });
  ann.send(m.CMSG_ACCEPT_TRADE, {});
  await act(bob, m.CMSG_ACCEPT_TRADE);
  assert.deepEqual([ann, bob].map(holdings), UNCHANGED);
});

for (
  const [cause, prepare, result] of [
    ["a full bag", ({ realm, bob }) => fillBags(realm, bob), InventoryResult.INVENTORY_FULL],
    ["a unique item", ({ ann }) => offer(ann, WARES.crown, 1), InventoryResult.CANT_CARRY_MORE_OF_THIS],
    ["money that was spent since", async ({ realm, bob }) => {
      await act(bob, m.CMSG_SET_TRADE_GOLD, { money: 10_000 });
      await sendMail(bob, realm.world.roster.get(1).name);
    }, InventoryResult.NOT_ENOUGH_MONEY],
  ]
) {
  Deno.test(`${cause} fails the whole trade`, async () => {
    await using trade = await startTrade();
    const { ann, bob } = trade;
    await offer(ann, WARES.blade);
    await prepare(trade);
    const before = [ann, bob].map(holdings);
    await trade.accept();
    const failures = [ann, bob].map((client) => client.takeAll(m.SMSG_TRADE_STATUS).at(-1).failure);
    assert.deepEqual([failures, [ann, bob].map(holdings)], [[{ result, isTheirs: true }, {
      result,
      isTheirs: false,
    }], before]);
  });
}

for (
  const [cause, end, status] of [
    ["a bound item", ({ ann }) => offer(ann, WARES.relic), "CANCELLED"],
    ["one item in two slots", async ({ ann }) => await offer(ann, WARES.gem, 1), "CANCELLED"],
    ["a slot that is none", ({ ann }) => offer(ann, WARES.blade, 7), "CANCELLED"],
    [
      "more money than there is",
      ({ ann }) => act(ann, m.CMSG_SET_TRADE_GOLD, { money: 0xffff_ffff }),
      "CANCELLED",
    ],
    ["a cancellation", ({ ann }) => act(ann, m.CMSG_CANCEL_TRADE), "CANCELLED"],
    ["being busy", ({ ann }) => act(ann, m.CMSG_BUSY_TRADE), "BUSY"],
    ["being ignored", ({ ann }) => act(ann, m.CMSG_IGNORE_TRADE), "IGNORED"],
    ["a logout", ({ ann }) => ann.logOut(), "CANCELLED"],
    [
      "leaving the map",
      ({ realm, ann }) => sendTo(realm.world, realm.playerOf(ann), { ...ahead(0), map: 1 }),
      "CANCELLED",
    ],
    ["a death", ({ realm, ann }) => {
      const victim = realm.playerOf(ann);
      dealDamage(realm.world, { attacker: victim, victim, amount: 100_000 });
    }, "CANCELLED"],
    ["a lost connection", ({ ann }) => ann.link.close(), "CANCELLED"],
    ["a teleport", ({ realm, ann }) => realm.teleport(ann, ahead(50)), "TOO_FAR"],
    ["walking off", ({ ann }) => ann.runTo(ahead(20)), "TOO_FAR"],
  ]
) {
  Deno.test(`${cause} ends a trade`, async () => {
    await using trade = await startTrade();
    await offer(trade.ann, WARES.gem);
    await end(trade);
    await trade.accept();
    assert.deepEqual([statuses(trade.bob).at(-1), holdings(trade.bob)], [status, UNCHANGED[1]]);
  });
}

Deno.test("money that is posted after the other has accepted fails the trade", async () => {
  await using trade = await startTrade();
  const { ann, bob } = trade;
  await offer(bob, WARES.gem);
  await act(ann, m.CMSG_SET_TRADE_GOLD, { money: 9000 });
  await act(bob, m.CMSG_ACCEPT_TRADE);
  assert.equal(await sendMail(ann, bob.name, { money: 5000 }), "OK");
  await act(ann, m.CMSG_ACCEPT_TRADE);
  assert.deepEqual([statuses(bob).at(-1), holdings(ann), holdings(bob)], [
    "FAILED",
    [4970, 5, 1],
    UNCHANGED[1],
  ]);
});

Deno.test("one cannot trade with oneself, a creature, or someone who is trading", async () => {
  await using trade = await startTrade();
  const third = await trade.realm.player();
  for (const guid of [third.guid, AUCTIONEER, trade.ann.guid]) {
    await act(third, m.CMSG_INITIATE_TRADE, { guid });
  }
  assert.deepEqual(statuses(third), ["BUSY", "NO_TARGET", "BUSY"]);
});

for (
  const [ending, enchantment, gems] of [["made", 70, 3], ["cancelled", 0, 5], [
    "made without the reagents",
    0,
    5,
  ]]
) {
  Deno.test(`an enchantment in a trade that is ${ending}`, async () => {
    const forWeapons = {
      targets: 0x10,
      equippedItemClass: 2,
      baseLevel: 0,
      reagents: [{ item: WARES.gem, count: 2 }],
    };
    await using trade = await startTrade({
      content: (sofar) => ({
        enchantments: new Map([[70, { id: 70, effects: [], flags: 0 }]]),
        ...knowing(
          sofar,
          spellWith(sofar.spells, 1, { type: SpellEffectType.ENCHANT_ITEM, miscValue: 70 }, 0, forWeapons),
        ),
      }),
    });
    const { ann, bob } = trade, enchanted = () => itemField(bob, WARES.blade, ItemField.ENCHANTMENTS);
    await offer(bob, WARES.blade, m.ENCHANTING_SLOT);
    await act(ann, m.CMSG_CAST_SPELL, { spell: 1, targets: { flags: m.TargetFlag.TRADE_ITEM, item: 6n } });
    assert.deepEqual([bob.takeAll(m.SMSG_TRADE_STATUS_EXTENDED).at(-1).spell, enchanted()], [1, 0]);
    if (ending === "cancelled") await act(bob, m.CMSG_CANCEL_TRADE);
    if (ending === "made without the reagents") await offer(ann, WARES.gem);
    await trade.accept();
    assert.deepEqual([enchanted(), countOf(ann, WARES.gem), countOf(bob, WARES.blade)], [
      enchantment,
      gems,
      1,
    ]);
  });
}
