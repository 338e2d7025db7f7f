import assert from "node:assert/strict";
import { CLASSES, CREATURES } from "../../../data/starter/ids.ts";
import {
  TRADE_CREATURES,
  TRADE_ITEMS as I,
  TRADE_LOCKS,
  TRADE_OBJECTS,
  TRADE_SPELLS as S,
  TRADES,
} from "../../../data/starter/ids/trades.ts";
import { offset, SITES } from "../../../data/starter/land/sites.ts";
import { onGround, PLACES } from "../../../data/starter/places.ts";
import { distance } from "../../../lib/geometry.ts";
import {
  amended,
  countOf,
  fillBags,
  grant,
  grantMoney,
  itemField,
  slayNearest,
  stackOf,
} from "../../../tests/support/belongings.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { ItemField, ObjectField, ObjectType, PlayerField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { findOwned, itemsOf } from "../../rules/inventory/state.ts";
import { skillState } from "../../rules/skills.ts";
import { setSkill } from "../skills/api.ts";
import { learnSpell } from "../spellbook/api.ts";
import { chanceFromGathering } from "./odds.ts";

const { UNIT, GAME_OBJECT, TRADE_ITEM } = m.TargetFlag;

const objectsOf = (client, entry) =>
  [...client.objects.values()].filter(({ type, words }) =>
    type === ObjectType.GAME_OBJECT && words[ObjectField.ENTRY] === entry
  );

/** A player with the trade that this spell begins, at this value. */
async function worker(realm, spell, skill, value, options = {}) {
  const client = await realm.player(options), player = realm.playerOf(client);
  learnSpell(realm.world, player, spell);
  const reach = (value) => setSkill(realm.world, player, skill, { value, max: 300, step: 1 });
  reach(value);
  async function cast(spell, targets = { flags: 0 }) {
    client.takeAll(m.SMSG_CAST_RESULT);
    return (await client.ask(m.CMSG_CAST_SPELL, { spell, targets }, m.SMSG_CAST_RESULT)).failure?.reason;
  }
  return { client, player, cast, reach, value: () => skillState(player, skill).value };
}

async function takeAll(client) {
  const { guid, loot } = await client.expect(m.SMSG_LOOT_RESPONSE);
  if (loot.money) client.send(m.CMSG_LOOT_MONEY, {});
  for (const { slot } of loot.items) client.send(m.CMSG_AUTOSTORE_LOOT_ITEM, { slot });
  await client.ask(m.CMSG_LOOT_RELEASE, { guid }, m.SMSG_LOOT_RELEASE_RESPONSE);
  await client.settle();
}

Deno.test("gathering teaches by colour, and ore half as well with each 75 points", () => {
  const chances = (skill) => [1, 29, 30, 55, 104, 105].map((value) => chanceFromGathering(skill, value, 1));
  assert.deepEqual(chances(TRADES.herbalism), [100, 100, 75, 25, 25, 0]);
  assert.deepEqual(chances(TRADES.mining), [100, 100, 75, 25, 12.5, 0]);
});

Deno.test("a beginner fumbles about two herbs in five, and a patch teaches once however often it is opened", async () => {
  await using realm = await startRealm();
  const at = onGround(offset(SITES.camp, 41, 0));
  const { client, cast, value } = await worker(realm, S.herbalism, TRADES.herbalism, 1, { at });
  const herb = {
    flags: GAME_OBJECT,
    gameObject: objectsOf(client, TRADE_OBJECTS.herb).find(({ position }) => distance(position, at) < 5).guid,
  };
  let fumbled = 0;
  for (let i = 0; i < 50; i++) if (await cast(S.herbalism, herb) === CastFailure.TRY_AGAIN) fumbled++;
  assert.ok(fumbled >= 10 && fumbled <= 30, String(fumbled));
  assert.equal(value(), 2);
});

Deno.test("a beast is skinned once it is dead and looted, and a full bag loses nothing", async () => {
  await using realm = await startRealm({
    content: ({ creatures }) => ({
      creatures: amended(creatures, CREATURES.shoat, { lootMoney: [1, 1], lootId: 0 }),
    }),
  });
  const { client, cast, value } = await worker(realm, S.skinning, TRADES.skinning, 24, { at: PLACES.meadow });
  await grant(realm, client, I.knife);
  await realm.teleport(client, client.nearest(CREATURES.shoat).position);
  const living = { flags: UNIT, unit: client.nearest(CREATURES.shoat).guid };
  assert.equal(await cast(S.skinning, living), CastFailure.TARGET_UNSKINNABLE);
  const { guid } = await slayNearest(realm, client, CREATURES.shoat), corpse = { flags: UNIT, unit: guid };
  assert.equal(await cast(S.skinning, corpse), CastFailure.TARGET_NOT_LOOTED);
  client.send(m.CMSG_LOOT, { guid });
  await takeAll(client);

  await grant(realm, client, I.rod);
  await fillBags(realm, client);
  while (await cast(S.skinning, corpse) === CastFailure.TRY_AGAIN);
  await takeAll(client);
  assert.equal(countOf(client, I.leather), 0);
  client.send(m.CMSG_DESTROYITEM, { from: stackOf(client, I.rod), count: 1 });
  assert.equal(await cast(S.skinning, corpse), undefined);
  await takeAll(client);
  assert.ok(countOf(client, I.leather) > 0);
  assert.deepEqual([value(), client.objects.has(guid)], [25, false]);
});

Deno.test("a fish is lost by striking early, late or with too little skill, and a shoal runs out", async () => {
  await using realm = await startRealm({ content: () => ({ fishingLevels: new Map([[9001, 55]]) }) });
  const at = onGround(offset(SITES.island, 66, 0));
  const { client, cast, reach } = await worker(realm, S.fishing, TRADES.fishing, 50, { at });
  await grant(realm, client, I.rod);
  client.face(PLACES.island);
  const bobber = () => ({ guid: objectsOf(client, TRADE_OBJECTS.bobber)[0].guid });
  const isThere = (wanted) => objectsOf(client, wanted).length > 0;
  async function waitForBite() {
    assert.equal(await cast(S.fishing), undefined);
    while (client.takeAll(m.SMSG_GAMEOBJECT_CUSTOM_ANIM).length === 0) await realm.clock.advance(500);
  }
  await cast(S.fishing);
  await client.settle();
  await client.ask(m.CMSG_GAMEOBJ_USE, bobber(), m.SMSG_FISH_NOT_HOOKED);
  await waitForBite();
  await realm.clock.advance(5100);
  assert.deepEqual([client.takeAll(m.SMSG_FISH_ESCAPED).length, isThere(TRADE_OBJECTS.bobber)], [1, false]);
  await waitForBite();
  await client.ask(m.CMSG_GAMEOBJ_USE, bobber(), m.SMSG_FISH_ESCAPED);

  reach(150);
  for (let i = 0; i < 6; i++) {
    await waitForBite();
    client.send(m.CMSG_GAMEOBJ_USE, bobber());
    await takeAll(client);
    if (!isThere(TRADE_OBJECTS.pool)) break;
  }
  assert.ok(countOf(client, I.perch) >= 3 && countOf(client, I.perch) <= 5);
  await waitForBite();
  client.send(m.CMSG_GAMEOBJ_USE, bobber());
  await takeAll(client);
  assert.deepEqual([countOf(client, I.minnow), isThere(TRADE_OBJECTS.bobber)], [1, false]);
});

Deno.test("plans teach once, gear bears its maker's name, and a grey recipe teaches nothing", async () => {
  await using realm = await startRealm();
  const { client, cast, reach, value } = await worker(realm, S.smithing, TRADES.smithing, 5);
  for (const [item, count] of [[I.bracerPlans, 2], [I.bar, 4], [I.leather, 2], [I.ore, 1]]) {
    await grant(realm, client, item, count);
  }
  const study = async () => {
    const request = { from: stackOf(client, I.bracerPlans), spellIndex: 0, targets: { flags: 0 } };
    const { failure } = await client.ask(m.CMSG_USE_ITEM, request, m.SMSG_CAST_RESULT);
    await client.settle();
    return failure?.reason;
  };
  assert.deepEqual([await study(), await study()], [undefined, CastFailure.SPELL_LEARNED]);
  assert.equal(countOf(client, I.bracerPlans), 1);
  await cast(S.forgeBracers);
  await client.settle();
  assert.deepEqual([value(), itemField(client, I.bracers, ItemField.CREATOR)], [6, Number(client.guid)]);
  reach(30);
  assert.equal(await cast(S.smelt), undefined);
  assert.equal(await cast(S.smithing), undefined);
  assert.equal(value(), 30);
});

Deno.test("giving up a profession takes its recipes, and makes room for another", async () => {
  await using realm = await startRealm();
  const client = await realm.player({ at: onGround(offset(SITES.town, 22, -27)) });
  await grantMoney(realm, client, 100);
  const trainer = client.nearest(TRADE_CREATURES.artisan).guid;
  const buy = (spell, answer) => client.ask(m.CMSG_TRAINER_BUY_SPELL, { trainer, spell }, answer);
  assert.equal(client.field(PlayerField.FREE_PROFESSIONS), 2);
  await buy(S.alchemy, m.SMSG_TRAINER_BUY_SUCCEEDED);
  await buy(S.smithing, m.SMSG_TRAINER_BUY_SUCCEEDED);
  await client.relog();
  assert.equal(client.field(PlayerField.FREE_PROFESSIONS), 0);
  await buy(S.enchanting, m.SMSG_TRAINER_BUY_FAILED);
  client.send(m.CMSG_UNLEARN_SKILL, { skill: TRADES.alchemy });
  await buy(S.enchanting, m.SMSG_TRAINER_BUY_SUCCEEDED);
  assert.deepEqual(client.takeAll(m.SMSG_REMOVED_SPELL).map(({ spell }) => spell), [S.alchemy, S.brewTonic]);
});

Deno.test("a box in the trade window is unlocked when the trade is made, and not before", async () => {
  await using realm = await startRealm({
    content: ({ items }) => ({ items: amended(items, I.rod, { lock: TRADE_LOCKS.footlocker }) }),
  });
  const rogue = await worker(realm, S.lockpicking, TRADES.lockpicking, 1, { class: CLASSES.rogue });
  const owner = await realm.player();
  await grant(realm, owner, I.rod);
  const box = stackOf(owner, I.rod);
  const isUnlocked = () => {
    const items = itemsOf.of(realm.playerOf(owner));
    return items.get(findOwned(items, box.guid)).isUnlocked === true;
  };
  rogue.client.send(m.CMSG_INITIATE_TRADE, { guid: owner.guid });
  await owner.expect(m.SMSG_TRADE_STATUS);
  await owner.ask(m.CMSG_BEGIN_TRADE, {}, m.SMSG_TRADE_STATUS);
  owner.send(m.CMSG_SET_TRADE_ITEM, { tradeSlot: 6, from: box });
  await owner.settle();
  await rogue.cast(S.lockpicking, { flags: TRADE_ITEM, item: 6n });
  await realm.clock.advance(4000);
  assert.equal(isUnlocked(), false);
  for (const side of [owner, rogue.client]) side.send(m.CMSG_ACCEPT_TRADE, {});
  await realm.clock.advance(2000);
  assert.deepEqual([isUnlocked(), rogue.value()], [true, 2]);
});
