/** What other features must get right where one map stands several times. */
import assert from "node:assert/strict";
import { ticketDoers } from "../../../app/portal/ticket_errands.ts";
import { Desk } from "../../../auth/tickets/desk.ts";
import { MemoryTickets } from "../../../auth/tickets/memory.ts";
import { SpellEffectType as E, SpellTarget } from "../../../data/client/spell_codes.ts";
import { ScriptTargetType } from "../../../data/content/spell_rules.ts";
import { effect, spell, SURE } from "../../../tests/support/arena.ts";
import { purseOf } from "../../../tests/support/belongings.ts";
import { DUNGEON, IN_DUNGEON, withSpells } from "../../../tests/support/characters.ts";
import { gives, select, typed } from "../../../tests/support/gm.ts";
import { invite } from "../../../tests/support/groups.ts";
import {
  BOSS,
  GATE,
  GUARD,
  isInside,
  living,
  OUTSIDE,
  seenOf,
  startPit,
} from "../../../tests/support/instances.ts";
import { pluginFile } from "../../../tests/support/plugins.ts";
import { act } from "../../../tests/support/social.ts";
import { ObjectType, UnitField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";

const [RAISE, SUMMONS, SMITE_GUARD] = [1, 2, 3];
const content = (starter) => ({
  spells: withSpells(
    starter,
    spell(RAISE, [effect(E.RESURRECT, 35, { targetA: 0 })], { targets: m.TargetFlag.CORPSE }),
    spell(SUMMONS, [effect(E.SUMMON_PLAYER)]),
    spell(SMITE_GUARD, [effect(E.SCHOOL_DAMAGE, 100, { targetA: SpellTarget.SCRIPT_UNIT })], SURE),
  ),
  spellRules: new Map([[SMITE_GUARD, {
    targets: [{ type: ScriptTargetType.CREATURE_SPAWN, id: GUARD, skippedEffects: 0 }],
  }]]),
});
const count = (client, type) => client.objects.values().filter((each) => each.type === type).toArray().length;

/** Bob lies dead beside Ann, in their party's dungeon. */
async function killBob(pit) {
  const { ann, bob } = pit;
  await invite(ann, bob);
  await pit.goIn(ann, bob);
  await select(ann, bob);
  await typed(ann, ".die");
}

async function release(client) {
  await client.ask(m.CMSG_REPOP_REQUEST, {}, m.SMSG_NEW_WORLD);
  await client.settle();
}

Deno.test("a spell that names a spawn finds it in a copy", async () => {
  await using pit = await startPit({ content });
  const { ann } = pit;
  await pit.goIn(ann);
  await gives(ann, `.cast ${SMITE_GUARD} triggered`, /Ann casts/);
  const isHurt = (entry) => living(ann, entry).words[UnitField.HEALTH] < 100;
  assert.deepEqual([BOSS, GUARD].map(isHurt), [false, true]);
});

Deno.test("a summons leads out of another copy of the same dungeon", async () => {
  await using pit = await startPit({ content });
  const { ann, bob } = pit;
  await pit.goIn(ann, bob);
  await invite(ann, bob);
  assert.ok(!bob.objects.has(ann.guid));
  await select(ann, bob);
  await gives(ann, `.cast ${SUMMONS}`, /Ann casts/);
  await act(bob, m.CMSG_SUMMON_RESPONSE, { summoner: ann.guid });
  await pit.realm.clock.advance(300);
  assert.ok(bob.objects.has(ann.guid));
});

Deno.test("a summons into a copy that has been reset leads into no other", async () => {
  await using pit = await startPit({ content });
  const { ann, bob } = pit;
  await invite(ann, bob);
  await pit.goIn(ann);
  await select(ann, bob);
  await gives(ann, `.cast ${SUMMONS}`, /Ann casts/);
  await pit.goOut(ann);
  await ann.ask(m.CMSG_RESET_INSTANCES, {}, m.SMSG_INSTANCE_RESET);
  await act(bob, m.CMSG_SUMMON_RESPONSE, { summoner: ann.guid });
  await pit.realm.clock.advance(300);
  assert.ok(!isInside(bob));
});

Deno.test("a ghost that is turned away at the door of its body's dungeon still comes back to life", async () => {
  await using pit = await startPit({ isRaid: true });
  const { ann, bob, realm } = pit;
  await invite(ann, bob);
  await act(ann, m.CMSG_GROUP_RAID_CONVERT, {});
  await pit.goIn(ann, bob);
  await select(ann, bob);
  await typed(ann, ".die");
  await release(bob);
  await act(bob, m.CMSG_GROUP_DISBAND, {});
  await realm.teleport(bob, OUTSIDE);
  await pit.goIn(bob);
  assert.match((await bob.expect(m.SMSG_AREA_TRIGGER_MESSAGE)).text, /in a raid/);
  assert.deepEqual([isInside(bob), bob.field(UnitField.HEALTH) > 1], [false, true]);
});

Deno.test("a chest that was opened and not emptied is not full again after a crash", async () => {
  await using pit = await startPit({
    content: ({ gameObjects, gameObjectSpawns }) => ({
      gameObjects: new Map([[GATE, { ...gameObjects.get(GATE), type: 3, lootMoney: [8, 8] }]]),
      gameObjectSpawns: [{ ...gameObjectSpawns[0], respawnSeconds: [7200, 7200] }],
    }),
  });
  const { ann, realm } = pit, chestOf = (client) => seenOf(client, ObjectType.GAME_OBJECT, GATE);
  await pit.goIn(ann);
  await ann.ask(m.CMSG_GAMEOBJ_USE, { guid: chestOf(ann).guid }, m.SMSG_LOOT_RESPONSE);
  await act(ann, m.CMSG_LOOT_MONEY, {});
  await realm.clock.advance(5000);
  await realm.crashWorld();
  await realm.startWorld();
  const again = await pit.rejoin(ann);
  assert.deepEqual([purseOf(again), !!living(again, BOSS), chestOf(again)], [8, true, undefined]);
});

for (const staysInGroup of [true, false]) {
  const outcome = staysInGroup ? "back into its party's copy" : "into no copy once it has left the party";
  Deno.test(`a resurrection leads a ghost ${outcome}`, async () => {
    await using pit = await startPit({ content });
    const { ann, bob, realm } = pit;
    await killBob(pit);
    await gives(ann, `.cast ${RAISE} triggered`, /Ann casts/);
    await release(bob);
    if (!staysInGroup) await act(bob, m.CMSG_GROUP_DISBAND, {});
    await act(bob, m.CMSG_RESURRECT_RESPONSE, { caster: ann.guid, isAccepted: true });
    await realm.clock.advance(300);
    assert.ok(bob.field(UnitField.HEALTH) > 1);
    assert.deepEqual([isInside(bob), bob.objects.has(ann.guid)], [staysInGroup, staysInGroup]);
  });
}

Deno.test("a ghost's body lies in its party's copy after a restart, whoever is back first", async () => {
  await using pit = await startPit();
  await killBob(pit);
  await release(pit.bob);
  for (const [first, second] of [["ann", "bob"], ["bob", "ann"]]) {
    const back = { [first]: await pit.restart(pit[first]), [second]: await pit.rejoin(pit[second]) };
    await pit.realm.clock.advance(300);
    assert.equal(count(back.ann, ObjectType.CORPSE), 1, `${first} first`);
  }
});

Deno.test("a spawn that is moved out of a dungeon leaves every copy, and one moved in enters each", async () => {
  const outsider = 3;
  await using pit = await startPit({
    content: ({ creatures, creatureSpawns: [boss, guard], playerStarts: [{ place }] }) => ({
      creatures: new Map(creatures).set(outsider, { ...creatures.get(GUARD), entry: outsider }),
      creatureSpawns: [boss, guard, { ...guard, ...place, id: outsider, entry: outsider }],
    }),
  });
  const { ann, bob, realm } = pit, cat = await realm.player(), dan = await realm.player();
  const seen = (client) => [GUARD, outsider].filter((entry) => living(client, entry));
  await pit.goIn(bob);
  await gives(ann, `.npc move ${GUARD}`, /^Moved/);
  await pit.goIn(ann);
  await gives(ann, `.npc move ${outsider}`, /^Moved/);
  await pit.goIn(cat);
  assert.deepEqual([ann, bob, cat, dan].map(seen), [[outsider], [outsider], [outsider], [GUARD]]);
  const guards = realm.world.entities.values().filter(({ type, entry }) =>
    type === ObjectType.CREATURE && entry === GUARD
  );
  assert.deepEqual(guards.map(({ map }) => map.id).toArray(), [0]);
});

Deno.test("a game master goes to a ticket's author in its copy, is told which that is, and is recalled", async () => {
  await using pit = await startPit({
    settings: { hasTicketDesk: true },
    errands: ({ clock }) => ticketDoers(new Desk(new MemoryTickets(), clock), 1),
  });
  const { ann, bob, realm } = pit, cat = await realm.player({ name: "Cat" });
  await pit.goIn(bob, cat);
  await select(bob, living(bob, GUARD));
  await bob.ask(
    m.CMSG_GMTICKET_CREATE,
    {
      category: 1,
      map: DUNGEON,
      position: IN_DUNGEON,
      text: "Stuck",
      reserved: "",
      chatLog: new Uint8Array(),
    },
    m.SMSG_GMTICKET_CREATE,
  );
  await gives(ann, ".ticket 1", /creature 2, guid 2\)/);
  await typed(ann, ".gm on");
  await typed(ann, ".ticket goname 1");
  assert.ok(ann.objects.has(bob.guid));
  await typed(ann, ".goname Cat");
  await gives(ann, ".gps", /This is copy 2 of the map/);
  await typed(ann, ".recall");
  assert.deepEqual([bob, cat].map(({ guid }) => ann.objects.has(guid)), [true, false]);
});

Deno.test("each copy has weather of its own", async () => {
  await using pit = await startPit();
  const { ann, bob } = pit;
  await pit.goIn(ann, bob);
  for (const client of [ann, bob]) client.takeAll(m.SMSG_WEATHER);
  await typed(ann, ".wchange 2 0.5");
  assert.deepEqual([ann, bob].map((client) => client.takeAll(m.SMSG_WEATHER).length), [1, 0]);
});

Deno.test("a plugin's creature stands in every copy, and its timer summons into the copy that set it", async () => {
  await using pit = await startPit({ plugins: { overrunMs: Infinity } });
  const { ann, bob, realm } = pit, plugins = realm.server.plugins;
  const creatures = () => [ann, bob].map((client) => count(client, ObjectType.CREATURE));
  await pit.goIn(ann);
  await realm.clock.run(plugins.install(pluginFile(`
    const spot = ${JSON.stringify(IN_DUNGEON)};
    defineCreature({ key: "guide", name: "Guide", like: ${GUARD}, at: [spot] });
    command("call", { help: "Calls." }, () => void after(1, () => world.summon("guide", spot)));`)));
  await pit.goIn(bob);
  assert.deepEqual(creatures(), [3, 3]);
  await typed(bob, ".call");
  await realm.clock.advance(1000);
  assert.deepEqual(creatures(), [3, 4]);
  await realm.clock.run(plugins.disable("trial"));
  await realm.clock.advance(300);
  assert.deepEqual(creatures(), [2, 2]);
});
