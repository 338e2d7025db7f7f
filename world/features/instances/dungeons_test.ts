import assert from "node:assert/strict";
import { DUNGEON, IN_DUNGEON } from "../../../tests/support/characters.ts";
import { gives, typed } from "../../../tests/support/gm.ts";
import { invite, newParty } from "../../../tests/support/groups.ts";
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
import { speak } from "../../../tests/support/social.ts";
import { GameObjectField, ObjectType, UnitField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { progressOf, setProgress } from "./api.ts";

const MINUTE = 60_000;
const gateOf = (client) => seenOf(client, ObjectType.GAME_OBJECT, GATE);
const resetBy = async (client) => {
  client.send(m.CMSG_RESET_INSTANCES, {});
  await client.settle();
  return [...client.takeAll(m.SMSG_INSTANCE_RESET), ...client.takeAll(m.SMSG_INSTANCE_RESET_FAILED)];
};

Deno.test("two groups in one dungeon never see or hear each other, and each has its own creatures", async () => {
  await using pit = await startPit();
  const one = await newParty(pit.realm, 2),
    other = await newParty(pit.realm, 2),
    all = [...one, ...other, pit.bob];
  await pit.goIn(...all);
  assert.deepEqual(all.map((client) => all.filter(({ guid }) => client.objects.has(guid))), [
    one,
    one,
    other,
    other,
    [pit.bob],
  ]);
  await pit.slay(one[0], BOSS);
  for (const client of all) client.inbox.length = 0;
  await speak(one[0], "YELL", "Down!");
  await pit.bob.settle();
  assert.deepEqual(all.map((client) => client.takeAll(m.SMSG_MESSAGECHAT).length), [1, 1, 0, 0, 0]);
  assert.deepEqual(all.map((client) => !!living(client, BOSS)), [false, false, true, true, true]);
});

Deno.test("the dead, an open gate and a script's notes outlast a restart, and a guard is back in its own time", async () => {
  await using pit = await startPit();
  const { realm } = pit;
  let { bob } = pit;
  await pit.goIn(bob);
  await pit.slay(bob, BOSS);
  await pit.slay(bob, GUARD);
  bob.send(m.CMSG_GAMEOBJ_USE, { guid: gateOf(bob).guid });
  setProgress(realm.world, realm.playerOf(bob).map, "levers", 2);
  await realm.clock.advance(MINUTE);
  bob = await pit.restart(bob);
  assert.deepEqual([living(bob, BOSS), living(bob, GUARD)], [undefined, undefined]);
  assert.equal(gateOf(bob).words[GameObjectField.STATE], m.GameObjectState.OPEN);
  assert.equal(progressOf(realm.world, realm.playerOf(bob).map, "levers"), 2);
  await realm.clock.advance(55_000);
  assert.equal(living(bob, GUARD), undefined);
  await realm.clock.advance(6000);
  assert.ok(living(bob, GUARD));
  bob = await pit.restart(bob);
  assert.deepEqual([!!living(bob, BOSS), !!living(bob, GUARD)], [false, true]);
});

Deno.test("a boss that may stand in one of many places is in none after its death and a restart", async () => {
  const places = [1, 2, 3, 4, 5, 6, 7, 8];
  await using pit = await startPit({
    content: ({ creatureSpawns: [boss] }) => ({
      creatureSpawns: places.map((id) => ({ ...boss, id })),
      spawnPools: [{
        kind: "creature",
        limit: 1,
        members: places.map((what) => ({ what, chance: 0 })),
        entries: [],
      }],
    }),
  });
  let { bob } = pit;
  await pit.goIn(bob);
  await pit.slay(bob, BOSS);
  for (let restarts = 0; restarts < 3; restarts++) {
    bob = await pit.restart(bob);
    assert.deepEqual([isInside(bob), living(bob, BOSS)], [true, undefined]);
  }
});

Deno.test("only a leader resets a dungeon, and only with nobody in it", async () => {
  await using pit = await startPit();
  let [leader, mate] = await newParty(pit.realm, 2);
  await pit.goIn(mate);
  await pit.slay(mate, GUARD);
  assert.deepEqual(await resetBy(leader), [{ reason: 0, map: DUNGEON }]);
  await pit.realm.clock.advance(6000);
  mate.link.close();
  await leader.settle();
  assert.deepEqual(await resetBy(leader), [{ reason: 1, map: DUNGEON }]);
  mate = await pit.rejoin(mate);
  await pit.goOut(mate);
  assert.deepEqual(await resetBy(mate), []);
  mate.loadsAtOnce = false;
  await pit.goIn(mate);
  assert.deepEqual(await resetBy(leader), [{ reason: 2, map: DUNGEON }]);
  mate.loadsAtOnce = true;
  mate.send(m.MSG_MOVE_WORLDPORT_ACK, {});
  await mate.settle();
  assert.equal(living(mate, GUARD), undefined);
  await pit.goOut(mate);
  assert.deepEqual(await resetBy(leader), [{ map: DUNGEON }]);
  await pit.goIn(mate);
  assert.ok(living(mate, GUARD));
});

Deno.test("a sixth new dungeon within an hour is refused, also after a restart", async () => {
  await using pit = await startPit();
  let { bob } = pit;
  for (let i = 0; i < 5; i++) {
    await resetBy(bob);
    await pit.goIn(bob);
    assert.ok(isInside(bob));
    await pit.goOut(bob);
  }
  await pit.goIn(bob);
  assert.ok(isInside(bob), "the fifth is no new one");
  await pit.goOut(bob);
  await resetBy(bob);
  bob = await pit.restart(bob);
  await pit.goIn(bob);
  assert.deepEqual([bob.takeAll(m.SMSG_TRANSFER_ABORTED), isInside(bob)], [[{ reason: 3 }], false]);
  await pit.jumpTo(pit.realm.clock.unixMs() + 60 * MINUTE);
  await pit.goIn(bob);
  assert.ok(isInside(bob));
});

Deno.test("a full dungeon turns away the next, but no game master on duty", async () => {
  await using pit = await startPit({ maxPlayers: 2 });
  const { ann, bob } = pit, party = await newParty(pit.realm, 2);
  await invite(party[0], ann, bob);
  await typed(ann, ".gm on");
  await pit.goIn(party[0], ann, party[1], bob);
  assert.deepEqual([...party, ann, bob].map(isInside), [true, true, true, false]);
  assert.deepEqual(bob.takeAll(m.SMSG_TRANSFER_ABORTED), [{ reason: 1 }]);
});

Deno.test("one who is kicked has a minute, which being taken back ends", async () => {
  await using pit = await startPit();
  const [leader, kicked, other] = await newParty(pit.realm, 3), { clock } = pit.realm;
  await pit.goIn(leader, kicked, other);
  leader.send(m.CMSG_GROUP_UNINVITE, { name: kicked.name });
  assert.equal((await kicked.expect(m.SMSG_RAID_GROUP_ONLY)).ms, MINUTE);
  await invite(leader, kicked);
  assert.equal((await kicked.expect(m.SMSG_RAID_GROUP_ONLY)).ms, 0);
  await clock.advance(30_000);
  leader.send(m.CMSG_GROUP_UNINVITE, { name: kicked.name });
  await clock.advance(59_000);
  assert.ok(isInside(kicked));
  await clock.advance(2000);
  assert.deepEqual([leader, kicked, other].map(isInside), [true, false, true]);
});

Deno.test("a party that breaks up inside keeps its dungeon by forming again", async () => {
  await using pit = await startPit();
  const [one, other] = await newParty(pit.realm, 2);
  await pit.goIn(one, other);
  one.send(m.CMSG_GROUP_DISBAND, {});
  await pit.realm.clock.advance(20_000);
  await invite(other, one);
  await pit.realm.clock.advance(MINUTE);
  assert.deepEqual([isInside(one), one.objects.has(other.guid)], [true, true]);
});

Deno.test("a group takes over its leader's dungeon, and a newcomer gives up its own", async () => {
  await using pit = await startPit();
  const { ann, bob } = pit;
  await pit.goIn(ann, bob);
  await pit.slay(ann, BOSS);
  await pit.slay(bob, GUARD);
  await pit.goOut(ann, bob);
  await invite(ann, bob);
  await pit.goIn(bob);
  assert.deepEqual([!!living(bob, BOSS), !!living(bob, GUARD)], [false, true]);
});

Deno.test("half an hour empty resets a dungeon and frees its copy; who left the world in it returns outside", async () => {
  await using pit = await startPit();
  const { bob, realm } = pit, { clock, world } = realm, before = world.entities.size;
  await pit.goIn(bob);
  await pit.slay(bob, BOSS);
  await pit.jumpTo(clock.unixMs() + 120 * MINUTE);
  await bob.logOut();
  await clock.advance(5000);
  await pit.jumpTo(clock.unixMs() + 29 * MINUTE);
  await bob.enter(bob.guid);
  await bob.settle();
  assert.deepEqual([isInside(bob), living(bob, BOSS)], [true, undefined]);
  await clock.advance(5000);
  await bob.logOut();
  await clock.advance(5000);
  await pit.jumpTo(clock.unixMs() + 30 * MINUTE);
  await bob.enter(bob.guid);
  assert.deepEqual([bob.me.position.x, world.copies.size, world.entities.size], [OUTSIDE.x, 0, before]);
  await pit.goIn(bob);
  assert.ok(living(bob, BOSS));
});

Deno.test("one who was put out of the group while away returns outside", async () => {
  await using pit = await startPit();
  const [leader, away, other] = await newParty(pit.realm, 3);
  await pit.goIn(leader, away, other);
  away.link.close();
  await leader.settle();
  leader.send(m.CMSG_GROUP_UNINVITE, { name: away.name });
  await leader.settle();
  assert.equal((await pit.rejoin(away)).me.position.x, OUTSIDE.x);
});

Deno.test("a ghost runs back into its group's dungeon, and lives again there", async () => {
  await using pit = await startPit();
  const { ann, bob, realm } = pit;
  await invite(ann, bob);
  await pit.goIn(ann, bob);
  ann.send(m.CMSG_SET_SELECTION, { target: bob.guid });
  await typed(ann, ".die");
  await bob.ask(m.CMSG_REPOP_REQUEST, {}, m.SMSG_NEW_WORLD);
  await bob.settle();
  const corpses = () =>
    ann.objects.values().filter(({ type }) => type === ObjectType.CORPSE).toArray().length;
  assert.deepEqual([isInside(bob), corpses()], [false, 1]);
  await realm.teleport(bob, OUTSIDE);
  await pit.goIn(bob);
  assert.deepEqual([bob.objects.has(ann.guid), bob.field(UnitField.HEALTH) > 1, corpses()], [true, true, 0]);
});

Deno.test("a pack is linked within its own copy, and follows however far", async () => {
  await using pit = await startPit({
    content: () => ({ creatureLinks: new Map([[GUARD, { master: BOSS, flags: 1 }]]) }),
  });
  const { ann, bob, realm } = pit, foeOf = (client) => living(client, GUARD).words[UnitField.TARGET];
  await pit.goIn(ann, bob);
  bob.send(m.CMSG_ATTACKSWING, { target: living(bob, BOSS).guid });
  await realm.clock.advance(1000);
  assert.deepEqual([foeOf(ann), foeOf(bob)], [0, Number(bob.guid)]);
  for (let yards = 90; yards < 400; yards += 90) {
    await realm.teleport(bob, { ...IN_DUNGEON, x: yards });
    await realm.clock.advance(5000);
  }
  assert.ok(realm.playerOf(bob).fields.hasFlag(UnitField.FLAGS, 0x80000));
});

Deno.test("a pack that hangs on a boss being alive does not come back after its death", async () => {
  const ALIVE = { type: 42, values: [701, 1, 1, 0], isReversed: false };
  await using pit = await startPit({
    content: () => ({
      dungeonEncounters: new Map([[DUNGEON, [{ id: 7, creature: BOSS, spell: 0, variable: 0 }]]]),
      conditions: new Map([[1, ALIVE]]),
      spawnPools: [{
        kind: "creature",
        limit: 1,
        members: [{ what: GUARD, chance: 0 }],
        entries: [],
        mayStayEmpty: false,
        condition: { id: 1, map: DUNGEON },
      }],
    }),
  });
  const { ann, bob } = pit;
  await pit.goIn(ann, bob);
  await pit.slay(bob, BOSS);
  for (const client of [ann, bob]) await pit.slay(client, GUARD);
  await pit.realm.clock.advance(121_000);
  assert.deepEqual([!!living(ann, GUARD), !!living(bob, GUARD)], [true, false]);
  assert.equal(living(await pit.restart(bob), GUARD), undefined);
});

Deno.test("with scaling, two players meet two fifths of a creature, and a fight never gets easier", async () => {
  await using pit = await startPit({ settings: { scalesDungeons: true } });
  const { ann, bob, realm } = pit,
    health = (entry) => realm.world.entities.get(living(ann, entry).guid).fields.get(UnitField.MAX_HEALTH);
  await invite(ann, bob);
  await pit.goIn(ann);
  assert.equal(health(BOSS), 200);
  await pit.goIn(bob);
  assert.equal(health(BOSS), 400);
  ann.send(m.CMSG_ATTACKSWING, { target: living(ann, BOSS).guid });
  await realm.clock.advance(1000);
  await pit.goOut(bob);
  await realm.clock.advance(8000);
  // Of 10, less a little for armour.
  const blows = ann.takeAll(m.SMSG_ATTACKERSTATEUPDATE).filter(({ victim }) => victim === ann.guid);
  assert.ok(
    blows.some(({ damage }) => damage === 3 || damage === 4) && blows.every(({ damage }) => damage <= 8),
  );
  assert.equal(health(BOSS), 400);
  ann.send(m.CMSG_ATTACKSWING, { target: living(ann, GUARD).guid });
  await realm.clock.advance(2500);
  assert.equal(health(GUARD), 200);
});

Deno.test("a game master visits another's copy, lists it and resets it", async () => {
  await using pit = await startPit();
  const { ann, bob } = pit;
  await pit.goIn(bob);
  await pit.slay(bob, BOSS);
  await typed(ann, ".gm on");
  await typed(ann, ".goname Bob");
  assert.ok(ann.objects.has(bob.guid));
  await gives(ann, ".instance list", /^1 instance, and 1 loaded.\n1 - Pit \(map 36\), 2 players inside$/);
  await gives(ann, ".instance listbinds Bob", /inside, alone$/);
  await gives(ann, ".instance show 1", /1 creature dead, and 0 locked/);
  await gives(ann, ".instance reset 2", /There is no instance 2/);
  await gives(ann, ".instance reset 1", /is reset/);
  assert.deepEqual([isInside(ann), isInside(bob)], [false, false]);
});
