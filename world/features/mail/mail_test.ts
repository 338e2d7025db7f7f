import assert from "node:assert/strict";
import { inspect } from "node:util";
import { countOf, fillBags, purseOf, stackOf } from "../../../tests/support/belongings.ts";
import {
  AUCTIONEER,
  deleteCharacter,
  handleLetter,
  HOUR_MS,
  lettersOf,
  MAILBOX,
  sendMail,
  startMarket,
  WARES,
} from "../../../tests/support/market.ts";
import * as m from "../../protocol/messages/mod.ts";
import { questRewarded } from "../quests/api.ts";

const DAY_MS = 24 * HOUR_MS;
const gems = (client) => ({ item: stackOf(client, WARES.gem).guid });
const holdings = (client) => [purseOf(client), countOf(client, WARES.gem)];
const contents = async (client) =>
  (await lettersOf(client)).map(({ count, money, flags }) => [count, money, flags]);

Deno.test("a letter takes an hour, and gives up its item and money once", async () => {
  await using market = await startMarket(2, { settings: { mailDelaySeconds: 3600 } });
  const [ann, bob] = market.traders;
  assert.equal(
    await sendMail(ann, ` ${bob.name.toUpperCase()}`, { ...gems(ann), money: 500, body: "Two\nlines" }),
    "OK",
  );
  assert.deepEqual([holdings(ann), await lettersOf(bob)], [[9470, 0], []]);
  assert.equal(await handleLetter(bob, m.CMSG_MAIL_TAKE_MONEY, 1), "INTERNAL_ERROR");
  await bob.expect(m.SMSG_RECEIVED_MAIL, () => true, HOUR_MS + 11_000);
  const [{ id, player, textId, daysLeft }] = await lettersOf(bob);
  assert.deepEqual([player, Math.round(daysLeft)], [ann.guid, 30]);

  const text = async (client) =>
    (await client.ask(m.CMSG_ITEM_TEXT_QUERY, { textId }, m.SMSG_ITEM_TEXT_QUERY_RESPONSE)).text;
  const unread = async () =>
    (await bob.ask(m.MSG_QUERY_NEXT_MAIL_TIME_CLIENT, {}, m.MSG_QUERY_NEXT_MAIL_TIME_SERVER)).seconds === 0;
  assert.deepEqual([await text(bob), await text(ann), await unread()], ["Two\nlines", "", true]);
  bob.send(m.CMSG_MAIL_MARK_AS_READ, { mailbox: MAILBOX, id });
  assert.equal(await unread(), false);

  assert.equal(await handleLetter(ann, m.CMSG_MAIL_TAKE_ITEM, id), "INTERNAL_ERROR");
  for (const message of [m.CMSG_MAIL_TAKE_ITEM, m.CMSG_MAIL_TAKE_MONEY, m.CMSG_MAIL_CREATE_TEXT_ITEM]) {
    for (let twice = 0; twice < 2; twice++) bob.send(message, { mailbox: MAILBOX, id });
  }
  assert.equal(await handleLetter(bob, m.CMSG_MAIL_DELETE, id), "OK");
  await bob.relog();
  assert.deepEqual([holdings(bob), countOf(bob, 8383), await text(bob), await lettersOf(bob)], [
    [10_500, 10],
    1,
    "Two\nlines",
    [],
  ]);
});

Deno.test("a letter that is refused costs nothing", async () => {
  await using market = await startMarket();
  const [ann, bob] = market.traders, item = (entry) => ({ item: stackOf(ann, entry).guid });
  const orc = await market.realm.lobby();
  await orc.ask(m.CMSG_CHAR_CREATE, {
    name: "Gruk",
    race: 2,
    class: 1,
    gender: 0,
    appearance: { skin: 0, face: 0, hairStyle: 0, hairColour: 0, facialHair: 0 },
  }, m.SMSG_CHAR_CREATE);
  for (
    const [expected, to, more] of [
      ["RECIPIENT_NOT_FOUND", "Nobody"],
      ["CANNOT_SEND_TO_SELF", ann.name],
      ["NOT_YOUR_TEAM", "Gruk"],
      ["NOT_ENOUGH_MONEY", bob.name, { ...gems(ann), money: 9971 }],
      ["NOT_ENOUGH_MONEY", bob.name, { money: 0xffff_ffff }],
      ["INTERNAL_ERROR", bob.name, { ...gems(ann), money: 1, cashOnDelivery: 1 }],
      ["INTERNAL_ERROR", bob.name, { ...gems(ann), cashOnDelivery: 0xffff_ffff }],
      ["INTERNAL_ERROR", bob.name, { cashOnDelivery: 1 }],
      ["INTERNAL_ERROR", bob.name, { subject: "|Hitem:1|h" }],
      ["INTERNAL_ERROR", bob.name, { body: "x".repeat(4001) }],
      ["INTERNAL_ERROR", bob.name, { mailbox: AUCTIONEER }],
      ["ATTACHMENT_INVALID", bob.name, item(WARES.relic)],
      ["ATTACHMENT_INVALID", bob.name, item(WARES.loaf)],
      ["ATTACHMENT_INVALID", bob.name, gems(bob)],
    ]
  ) assert.equal(await sendMail(ann, to, more), expected, inspect(more));
  assert.deepEqual([holdings(ann), await lettersOf(bob)], [[10_000, 5], []]);
});

Deno.test("a mailbox holds 100 letters, and shows the newest 50", async () => {
  await using market = await startMarket();
  const [ann, bob] = market.traders;
  for (let i = 1; i <= 100; i++) await sendMail(ann, bob.name, { subject: `${i}`.padEnd(255, ".") });
  assert.equal(await sendMail(ann, bob.name), "MAILBOX_FULL");
  const letters = await lettersOf(bob);
  assert.deepEqual([letters.length, parseInt(letters[0].subject)], [50, 100]);
});

Deno.test("cash on delivery is paid as the item is taken, and not where it cannot be", async () => {
  await using market = await startMarket();
  const { realm, traders: [ann, bob] } = market;
  await sendMail(ann, bob.name, { item: stackOf(ann, WARES.crown).guid, cashOnDelivery: 700 });
  await sendMail(ann, bob.name, { item: stackOf(ann, WARES.blade).guid, cashOnDelivery: 20_000 });
  await sendMail(ann, bob.name, { ...gems(ann), cashOnDelivery: 800 });
  await fillBags(realm, bob);
  const outcomes = [await handleLetter(bob, m.CMSG_MAIL_DELETE, 1)];
  for (const id of [1, 2, 3]) outcomes.push(await handleLetter(bob, m.CMSG_MAIL_TAKE_ITEM, id));
  assert.deepEqual(outcomes, ["INTERNAL_ERROR", "INVENTORY", "NOT_ENOUGH_MONEY", "OK"]);
  assert.deepEqual([holdings(bob), await contents(ann)], [[9200, 10], [[0, 800, m.MailFlag.PAYMENT]]]);
});

Deno.test("a letter goes back once, by request or when its recipient is deleted", async () => {
  await using market = await startMarket();
  const [ann, bob] = market.traders;
  await sendMail(ann, bob.name, { ...gems(ann), cashOnDelivery: 50 });
  await sendMail(ann, bob.name, { money: 70 });
  assert.equal(await handleLetter(bob, m.CMSG_MAIL_RETURN_TO_SENDER, 1), "OK");
  assert.equal(await handleLetter(ann, m.CMSG_MAIL_RETURN_TO_SENDER, 3), "INTERNAL_ERROR");
  await deleteCharacter(bob);
  await market.realm.clock.advance(11_000);
  assert.deepEqual(await contents(ann), [[0, 70, m.MailFlag.RETURNED], [5, 0, m.MailFlag.RETURNED]]);
  await handleLetter(ann, m.CMSG_MAIL_TAKE_ITEM, 3);
  assert.deepEqual(holdings(ann), [9870, 5]);
});

Deno.test("a parcel from a deleted character shows no price, and costs none", async () => {
  await using market = await startMarket();
  const [ann, bob] = market.traders;
  await sendMail(ann, bob.name, { ...gems(ann), cashOnDelivery: 50_000 });
  await deleteCharacter(ann);
  const [{ id, cashOnDelivery }] = await lettersOf(bob);
  assert.deepEqual([cashOnDelivery, await handleLetter(bob, m.CMSG_MAIL_TAKE_ITEM, id)], [0, "OK"]);
  assert.deepEqual([purseOf(bob), countOf(bob, WARES.gem)], [10_000, 10]);
});

Deno.test("letters outlast a restart, and one that expired meanwhile comes back once", async () => {
  await using market = await startMarket();
  const { traders } = market;
  await sendMail(traders[0], traders[1].name, { ...gems(traders[0]), cashOnDelivery: 50 });
  await sendMail(traders[0], traders[1].name, { money: 70 });
  for (const days of [4, 1]) {
    await market.restart(days * DAY_MS);
    assert.deepEqual([await contents(traders[0]), await contents(traders[1])], [
      [[5, 0, m.MailFlag.RETURNED]],
      [[0, 70, m.MailFlag.COPIED]],
    ]);
  }
});

Deno.test("while the store is away a letter is not confirmed, and the next is refused", async () => {
  await using market = await startMarket();
  const { realm, traders: [ann, bob] } = market, save = realm.store.save;
  realm.store.save = () => Promise.reject(new Error("The database is away"));
  const backAt = realm.clock.now() + 5000;
  realm.clock.after(5000, () => realm.store.save = save);
  ann.send(m.CMSG_SEND_MAIL, {
    mailbox: MAILBOX,
    to: bob.name,
    subject: "",
    body: "",
    item: 0n,
    money: 1,
    cashOnDelivery: 0,
  });
  await realm.clock.advance(500);
  assert.equal(await sendMail(bob, ann.name), "INTERNAL_ERROR");
  assert.equal((await ann.expect(m.SMSG_SEND_MAIL_RESULT)).result, m.MailResult.OK);
  assert.ok(realm.clock.now() >= backAt);
});

Deno.test("a quest's reward can come by post", async () => {
  await using market = await startMarket(1, {
    content: () => ({
      mailLoot: new Map([[9, [{ item: WARES.gem, chance: 100, isQuestOnly: false, count: [3, 3] }]]]),
    }),
  });
  const { realm: { world, content }, traders: [ann] } = market, [quest] = content.quests.values();
  world.emit(questRewarded, {
    quest: { ...quest, rewardMail: 9 },
    giver: world.entities.get(AUCTIONEER),
    player: market.realm.playerOf(ann),
  });
  const [{ id, template, senderType, senderEntry }] = await lettersOf(ann);
  await handleLetter(ann, m.CMSG_MAIL_TAKE_ITEM, id);
  assert.deepEqual([template, senderType, senderEntry, countOf(ann, WARES.gem)], [
    9,
    m.SenderType.CREATURE,
    1,
    8,
  ]);
});
