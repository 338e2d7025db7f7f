/** The client in the real world: each action does what its name says, and the view follows. */
import assert from "node:assert/strict";
import type { ClientEvent, ClientEventName } from "../../bridge/client/events.ts";
import { logIn } from "../../bridge/client/game_client.ts";
import { PacketTally } from "../../bridge/client/options.ts";
import type { ActionArguments, ActionName } from "../../bridge/contract/actions.ts";
import type { UnitView } from "../../bridge/contract/view.ts";
import { CREATURES, ITEMS, QUESTS, SPELLS } from "../../data/starter/ids.ts";
import { PLACES } from "../../data/starter/places.ts";
import { distance, type Point } from "../../lib/geometry.ts";
import { startRealm, type TestRealm } from "../support/realm.ts";
import { dataOf } from "../support/scripted_realm.ts";

async function enter(realm: TestRealm, character = "Anna", className = "warrior") {
  const { network, clock, clientData, auth } = realm, events: ClientEvent[] = [], tally = new PacketTally();
  const login = { ...await realm.addAccount(), character, race: "human", class: className };
  const client = await clock.run(
    logIn({ network, clock, clientData, auth, tally }, { ...login, onEvent: (event) => events.push(event) }),
  );
  const view = () => client.view!;
  const next = <Name extends ClientEventName>(name: Name) =>
    clock.until(() => dataOf(events, name)[0], 120_000);
  /** Forgets earlier events, acts, and waits until the server has dealt with it. */
  async function act<Name extends ActionName>(name: Name, args: ActionArguments<Name>) {
    events.length = 0;
    client.act(name, args);
    client.act("sync", {});
    await next("WB_SYNC");
    assert.deepEqual(tally.undecodable, {});
  }
  async function walk({ x, y }: Point, within = 0) {
    await act("move_to", { x, y, within });
    return (await next("WB_MOVE_RESULT")).status;
  }
  const unit = (guid: string) => view().objects[guid] as UnitView;
  const nearest = (entry: number) =>
    (Object.values(view().objects) as UnitView[]).filter((each) => each.entry === entry && each.alive)
      .sort((a, b) => distance(a.pos, view().self.pos) - distance(b.pos, view().self.pos))[0];
  async function approach(entry: number) {
    const { guid, pos } = nearest(entry);
    await walk(pos, 2);
    return guid;
  }
  async function kill(guid: string) {
    for (let round = 0; round < 200 && unit(guid).alive; round++) {
      await walk(unit(guid).pos, 2);
      await act("attack_start", { guid });
      await clock.advance(1000);
    }
  }
  const item = (itemId: number) => view().inventory.items.find((each) => each.itemId === itemId)!;
  return { client, events, view, next, act, walk, unit, nearest, approach, kill, item };
}

Deno.test("a walk round the wall is legal, and the world agrees on where it ends", async () => {
  await using realm = await startRealm({ settings: { creaturesAttack: false } });
  const { client, events, view, walk } = await enter(realm);
  assert.equal(view().self.area.name, "Tansy Camp");
  assert.equal(await walk(PLACES.southOfWall), "arrived");
  const setOut = realm.clock.now();
  assert.equal(await walk(PLACES.northOfWall), "arrived");
  assert.ok(realm.clock.now() - setOut > 140 / 7 * 1000, "the wall is 140 yards long");
  await realm.clock.advance(100);
  assert.ok(distance(realm.playerOf(client.character), PLACES.northOfWall) < 0.1);
  assert.equal(await walk(PLACES.hilltop), "arrived");
  assert.ok(dataOf(events, "WB_AREA").length > 0);
  assert.ok(distance(view().self.pos, PLACES.hilltop) < 0.1);
});

Deno.test("two clients see, hear and lose sight of each other", async () => {
  await using realm = await startRealm();
  const anna = await enter(realm), bea = await enter(realm, "Bea", "mage"), { guid } = bea.client.character;
  await bea.walk(PLACES.trader);
  await realm.clock.advance(500);
  const { name, class: vocation, pos, moving, reaction } = anna.unit(guid);
  assert.deepEqual([name, vocation?.name, pos, moving, reaction], [
    "Bea",
    "Mage",
    bea.view().self.pos,
    false,
    "friendly",
  ]);
  anna.events.length = 0;
  for (const kind of ["say", "yell", "emote"] as const) await bea.act(kind, { text: "Grüße" });
  await bea.act("whisper", { to: "anna", text: "Grüße" });
  assert.deepEqual(
    dataOf(anna.events, "SMSG_MESSAGECHAT").map(({ kind, senderName, message }) =>
      `${senderName} ${kind} ${message}`
    ),
    ["Bea say Grüße", "Bea yell Grüße", "Bea emote Grüße", "Bea whisper Grüße"],
  );
  await bea.act("logout", {});
  assert.deepEqual(await bea.next("WB_SESSION_ENDED"), { reason: "logout" });
  await realm.clock.advance(500);
  assert.equal(anna.unit(guid), undefined);
});

Deno.test("a quest is taken, fought for, looted and handed in", async () => {
  await using realm = await startRealm();
  const { view, next, act, walk, unit, nearest, approach, kill } = await enter(realm);
  const guid = await approach(CREATURES.warden), quest = { guid, questId: QUESTS.kill };
  assert.equal(unit(guid).questGiver, "available");
  await act("quest_details", quest);
  assert.doesNotMatch((await next("SMSG_QUESTGIVER_QUEST_DETAILS")).details, /\$/);
  await act("quest_accept", quest);
  await act("quest_abandon", { questId: QUESTS.kill });
  assert.deepEqual(view().questLog, []);
  await act("quest_accept", quest);
  assert.equal(unit(guid).questGiver, "incomplete");
  await walk(PLACES.meadow);
  for (let kills = 1; kills <= 4; kills++) {
    const shoat = nearest(CREATURES.shoat).guid;
    await kill(shoat);
    const [{ text, have }] = view().questLog[0].objectives;
    assert.deepEqual([text, have, view().self.attackingGuid], ["Bristly Shoat", kills, undefined]);
    if (!unit(shoat).lootable) continue;
    await walk(unit(shoat).pos, 2);
    await act("loot_all", { guid: shoat });
    await next("SMSG_LOOT_RELEASE_RESPONSE");
    assert.equal(unit(shoat).lootable, false);
  }
  assert.ok(view().inventory.items.some(({ itemId }) => itemId === ITEMS.hide || itemId === ITEMS.meat));
  await walk(PLACES.warden, 2);
  assert.equal(unit(guid).questGiver, "reward");
  await act("quest_complete", quest);
  await act("quest_choose_reward", quest);
  assert.ok((await next("SMSG_QUESTGIVER_QUEST_COMPLETE")).xp > 0);
  assert.deepEqual([view().questLog, unit(guid).questGiver], [[], "available"]);
});

Deno.test("items are split, moved, destroyed, worn, used, sold and bought", async () => {
  await using realm = await startRealm();
  const { view, next, act, approach, item } = await enter(realm), { bag, slot, count } = item(ITEMS.bread);
  const countIn = (slot: number) => view().inventory.items.find((each) => each.slot === slot)?.count;
  await act("split_item", { bag, slot, toBag: bag, toSlot: 37, count: 2 });
  await act("move_item", { bag, slot: 37, toBag: bag, toSlot: 38 });
  await act("destroy_item", { bag, slot: 38, count: 1 });
  assert.deepEqual([slot, 37, 38].map(countIn), [count - 2, undefined, 1]);
  await act("equip_item", { bag, slot: 38 });
  assert.equal((await next("SMSG_INVENTORY_CHANGE_FAILURE")).reason, "item_cant_be_equipped");
  await act("use_item", { bag, slot: 38 });
  assert.deepEqual([countIn(38), view().self.auras.map(({ spellId }) => spellId)], [undefined, [SPELLS.eat]]);

  await act("unequip_item", { slot: 15 });
  await act("equip_item", { bag, slot: item(ITEMS.sword).slot });
  assert.equal(view().inventory.equipment.find(({ slot }) => slot === 15)?.itemId, ITEMS.sword);

  const guid = await approach(CREATURES.trader);
  await act("vendor_list", { guid });
  const dearest = (await next("SMSG_LIST_INVENTORY")).items.toSorted((a, b) => b.price - a.price)[0];
  assert.ok(dearest.name);
  await act("buy_item", { guid, itemId: dearest.itemId });
  assert.equal((await next("SMSG_BUY_FAILED")).reason, "not_enough_money");
  await act("unequip_item", { slot: 15 });
  const sword = item(ITEMS.sword), { money } = view().self;
  await act("sell_item", { guid, itemGuid: sword.guid });
  assert.deepEqual([item(ITEMS.sword), view().self.money], [undefined, money + sword.sellPrice!]);
});

Deno.test("casts, cooldowns and auras show in the view", async () => {
  await using realm = await startRealm();
  const { view, next, act, walk, nearest } = await enter(realm, "Bea", "mage"), { clock } = realm;
  const { armor } = view().self.stats;
  await act("cast_spell", { spellId: SPELLS.rimeWard });
  const [ward] = view().self.auras;
  assert.deepEqual([ward.name, view().self.stats.armor], ["Rime Ward", armor + 40]);
  assert.ok(
    Math.abs(ward.expiresAt! - clock.unixMs() - 600_000) < 200 &&
      view().globalCooldownEndsAt > clock.unixMs(),
  );
  await act("cancel_aura", { spellId: SPELLS.rimeWard });
  assert.deepEqual(view().self.auras, []);

  await walk(PLACES.meadow);
  const { guid: targetGuid, pos } = nearest(CREATURES.shoat);
  await walk(pos, 10);
  await act("cast_spell", { spellId: SPELLS.cinderDart, targetGuid });
  assert.equal(view().self.casting?.spellId, SPELLS.cinderDart);
  await act("cancel_cast", { spellId: SPELLS.cinderDart });
  assert.deepEqual([(await next("SMSG_CAST_RESULT")).reason, view().self.casting], [
    "interrupted",
    undefined,
  ]);
  await clock.advance(view().globalCooldownEndsAt > clock.unixMs() ? 1500 : 0);
  await act("cast_spell", { spellId: SPELLS.sparkSnap, targetGuid });
  assert.deepEqual(view().cooldowns.map(({ spellId, cooldownMs }) => [spellId, cooldownMs]), [[
    SPELLS.sparkSnap,
    8000,
  ]]);
  await clock.advance(2000);
  await act("cast_spell", { spellId: SPELLS.sparkSnap, targetGuid });
  assert.equal((await next("SMSG_CAST_RESULT")).reason, "not_ready");
});

for (const way of ["the corpse run", "the spirit healer"]) {
  Deno.test(`the dead come back by ${way}`, async () => {
    await using realm = await startRealm();
    const { client, view, next, act, walk, nearest, approach } = await enter(realm), { clock } = realm;
    await realm.teleport(client.character, PLACES.den);
    await clock.until(() => nearest(CREATURES.bear));
    await act("attack_start", { guid: nearest(CREATURES.bear).guid });
    const { pos } = await clock.until(() => !view().self.alive && view().self) as UnitView;
    assert.equal(await walk(PLACES.camp), "died");
    await act("repop", {});
    const { ghost, corpse } = view().self;
    assert.ok(
      ghost && corpse && distance(corpse, pos) < 0.1 && distance(view().self.pos, PLACES.graveyard) < 10,
    );
    if (way === "the spirit healer") {
      const guid = await approach(CREATURES.spiritHealer);
      await act("interact", { guid });
      const { text, options: [{ optionId }] } = await next("SMSG_GOSSIP_MESSAGE");
      assert.ok(text);
      await act("gossip_select", { guid, optionId });
      await act("spirit_healer_activate", await next("SMSG_SPIRIT_HEALER_CONFIRM"));
    } else {
      assert.equal(await walk(corpse, 35), "arrived");
      await clock.advance(Math.max(0, corpse.reclaimableAt - clock.unixMs()));
      await act("reclaim_corpse", {});
    }
    assert.deepEqual([view().self.alive, view().self.corpse], [true, undefined]);
  });
}
