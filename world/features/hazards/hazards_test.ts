import assert from "node:assert/strict";
import { AuraType as A } from "../../../data/client/spell_codes.ts";
import { aura, spell } from "../../../tests/support/arena.ts";
import { startWithHost, withSpells } from "../../../tests/support/characters.ts";
import { ahead } from "../../../tests/support/stage.ts";
import { PlayerFlag } from "../../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { MoveFlag } from "../../protocol/movement_info.ts";
import { restoreVitals } from "../../rules/vitals.ts";

const SAFE_FALL = 1, FEATHER = 2, GILLS = 3, LUNGS = 4, FINS = 5, WARD = 6, DRY = 7, HOVER = 8;
const GROUND = ahead(0);

/** A mage has 1,000 health. */
const rows = (starter) => ({
  playerStarts: starter.playerStarts.map((start) => ({
    ...start,
    items: [],
    levels: [{ stats: [0, 0, 0, 0, 0], baseHealth: 1000, baseMana: 0 }],
  })),
  spells: withSpells(
    starter,
    spell(SAFE_FALL, [aura(A.SAFE_FALL, 17)]),
    spell(FEATHER, [aura(A.FEATHER_FALL)]),
    spell(HOVER, [aura(A.HOVER)]),
    spell(GILLS, [aura(A.WATER_BREATHING)]),
    spell(LUNGS, [aura(A.MOD_WATER_BREATHING, 300)]),
    spell(FINS, [aura(A.MOD_INCREASE_SWIM_SPEED, 50)], { auraInterruptFlags: 0x100 }),
    spell(WARD, [aura(A.SCHOOL_ABSORB, 500, { miscValue: 4 })]),
    spell(DRY, [aura(A.MOD_STAT, 1)], { auraInterruptFlags: 0x80 }),
  ),
});

async function start(liquid) {
  const stage = await startWithHost(rows), { client, me } = stage;
  const infoAt = (yards, fallTime = 0) => ({
    flags: fallTime ? MoveFlag.FALLING_FAR : 0,
    time: 0,
    pose: { ...GROUND, z: GROUND.z + yards },
    fallTime,
  });
  const report = (move, yards, fallTime) =>
    client.send(m.MOVE_REPORTS[move], { info: infoAt(yards, fallTime) });
  const harm = () =>
    client.takeAll(m.SMSG_ENVIRONMENTAL_DAMAGE_LOG).map(({ hazard, damage }) => [hazard, damage]);
  if (liquid) stage.reshape({ liquidAt: () => ({ isDeep: false, level: GROUND.z + 10, ...liquid }) });
  return {
    ...stage,
    infoAt,
    report,
    harm,
    /** To this many yards above the ground. The surface is at ten. */
    swimTo(yards) {
      client.send(m.MOVE_REPORTS.HEARTBEAT, { info: { ...infoAt(yards), flags: MoveFlag.FORWARD } });
      return stage.wait(0.5);
    },
    async fall(yards) {
      restoreVitals(me(), 1);
      report("HEARTBEAT", yards);
      report("HEARTBEAT", yards / 2, 1000);
      report("FALL_LAND", 0, 2000);
      await client.settle();
      return harm();
    },
  };
}

// CMaNGOS takes 0.018 of the health for each yard, less 0.2426, from 14.57 yards on.
Deno.test("a fall hurts by its height, less with Safe Fall, and not at all with a feather", async () => {
  await using stage = await start();
  const { client, fall, cast, dispel, infoAt } = stage;
  assert.deepEqual([await fall(14.5), await fall(15), await fall(40)], [[], [[2, 27]], [[2, 477]]]);
  for (const [id, receipt] of [[FEATHER, m.CMSG_MOVE_FEATHER_FALL_ACK], [HOVER, m.CMSG_MOVE_HOVER_ACK]]) {
    await cast(id);
    client.send(receipt, { guid: client.guid, counter: 0, info: infoAt(0), isOn: true });
    assert.deepEqual(await fall(100), []);
    await dispel(id);
  }
  await cast(SAFE_FALL);
  assert.deepEqual([await fall(30), await fall(40), await fall(200)], [[], [[2, 171]], [[2, 1000]]]);
  assert.equal(client.field(UnitField.HEALTH), 0);
});

Deno.test("walking down is no fall, a teleport ends one, and the abyss leads to a graveyard", async () => {
  await using stage = await start();
  const { realm, client, report, harm } = stage;
  for (const yards of [60, 30, 5]) report("HEARTBEAT", yards);
  report("FALL_LAND", 0, 500);
  report("HEARTBEAT", 60);
  report("HEARTBEAT", 50, 800);
  await client.settle();
  await realm.teleport(client, GROUND);
  report("FALL_LAND", 0, 900);
  await client.settle();
  assert.deepEqual(harm(), []);
  report("HEARTBEAT", -700, 9000);
  await client.settle();
  assert.ok(client.field(PlayerField.FLAGS) & PlayerFlag.GHOST && client.me.position.z > -500);
});

Deno.test("breath lasts a minute, comes back ten times as fast, and its lack takes a fifth every 2 s", async () => {
  await using stage = await start({ kind: "water" });
  const { client, swimTo, wait, harm } = stage;
  const bars = () =>
    client.takeAll(m.SMSG_START_MIRROR_TIMER).map((
      { timer, leftMs, fullMs, rate },
    ) => [timer, Math.round(leftMs / 1000), fullMs, rate]);
  await swimTo(8.5);
  assert.deepEqual(bars(), []);
  await swimTo(5);
  await wait(39.5);
  await swimTo(9);
  await wait(1.5);
  await swimTo(5);
  assert.deepEqual(bars(), [[1, 60, 60_000, -1], [1, 20, 60_000, 10], [1, 40, 60_000, -1]]);
  await wait(39);
  assert.deepEqual(harm(), []);
  await wait(4);
  assert.deepEqual(harm(), [[1, 200], [1, 200]]);
  await swimTo(9);
  await wait(5);
  assert.deepEqual(client.takeAll(m.SMSG_STOP_MIRROR_TIMER), []);
  await wait(1.5);
  assert.deepEqual([client.takeAll(m.SMSG_STOP_MIRROR_TIMER), harm()], [[{ timer: 1 }], []]);
});

Deno.test("auras lengthen breath or do away with it, and some end on entering or leaving water", async () => {
  await using stage = await start({ kind: "slime" });
  const { client, cast, swimTo, wait, harm, infoAt } = stage;
  const has = (id) => client.me.words.subarray(UnitField.AURAS, UnitField.AURAS + 48).includes(id);
  await swimTo(12);
  assert.deepEqual([await cast(FINS), await cast(DRY), await cast(LUNGS)], [
    "ONLY_UNDERWATER",
    undefined,
    undefined,
  ]);
  await swimTo(0);
  assert.deepEqual([client.takeAll(m.SMSG_START_MIRROR_TIMER).at(-1).fullMs, has(DRY)], [240_000, false]);
  await cast(GILLS);
  await cast(FINS);
  const order = await client.expect(m.SMSG_FORCE_SWIM_SPEED_CHANGE);
  client.send(m.CMSG_FORCE_SWIM_SPEED_CHANGE_ACK, { ...order, info: infoAt(0) });
  await wait(300);
  assert.deepEqual([order.speed.toFixed(2), harm(), has(FINS)], ["7.08", [], true]);
  await swimTo(12);
  assert.equal(has(FINS), false);
});

Deno.test("the open sea tires a swimmer to death after a minute", async () => {
  await using stage = await start({ kind: "ocean", isDeep: true });
  const { client, swimTo, wait, harm } = stage;
  await swimTo(9);
  assert.equal((await client.expect(m.SMSG_START_MIRROR_TIMER, ({ timer }) => timer === 0)).leftMs, 60_000);
  await wait(58);
  assert.deepEqual(harm(), []);
  await wait(14);
  assert.deepEqual([harm()[0], client.field(UnitField.HEALTH)], [[0, 200], 0]);
  await client.expect(m.SMSG_STOP_MIRROR_TIMER, ({ timer }) => timer === 0);
});

Deno.test("lava burns for about 600 after a second, which a fire ward absorbs", async () => {
  await using stage = await start({ kind: "magma" });
  const { client, cast, swimTo, wait, harm } = stage;
  await swimTo(12);
  await cast(WARD);
  await wait(3);
  await swimTo(9.5);
  assert.deepEqual(harm(), []);
  await wait(3);
  const burns = client.takeAll(m.SMSG_ENVIRONMENTAL_DAMAGE_LOG);
  assert.deepEqual(burns.map(({ hazard, absorbed }) => [hazard, absorbed]), [[3, 500], [3, 0]]);
  assert.ok(burns.every(({ damage, absorbed }) => damage + absorbed >= 605 && damage + absorbed <= 610));
});
