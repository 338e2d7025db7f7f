import assert from "node:assert/strict";
import { AuraType as A } from "../../../data/client/spell_codes.ts";
import { aura, spell } from "../../../tests/support/arena.ts";
import { dungeonRows, IN_DUNGEON, startWithHost, withSpells } from "../../../tests/support/characters.ts";
import { ahead, EXTRA, EXTRA_DISPLAY } from "../../../tests/support/stage.ts";
import { UnitField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";
import { sendTo } from "../../rules/motion/transit.ts";
import { learnSpell } from "../spellbook/api.ts";

const HORSE = 1, CAT = 2, SWIFTNESS = 3, CANDLE = 4, SPURS = 5, TANK = 25953;
const OUTDOORS = 0x8000;
const SADDLE = [aura(A.MOUNTED, 0, { miscValue: EXTRA }), aura(A.MOD_INCREASE_MOUNTED_SPEED, 60)];

const rows = (starter) => ({
  ...dungeonRows(starter),
  spells: withSpells(
    starter,
    spell(HORSE, SADDLE, { attributes: OUTDOORS, auraInterruptFlags: 0x80 }),
    spell(TANK, SADDLE),
    spell(CAT, [aura(A.MOD_SHAPESHIFT, 0, { miscValue: 1 })]),
    spell(SWIFTNESS, [aura(A.MOD_INCREASE_SPEED, 30)], { attributes: OUTDOORS | 0x40, durationMs: -1 }),
    spell(CANDLE, [aura(A.MOD_STAT, 1)], { attributes: 0x4000 }),
    spell(SPURS, [aura(A.MOD_MOUNTED_SPEED_ALWAYS, 10)], {
      attributes: 0x100_0000,
      auraInterruptFlags: 0x40,
    }),
  ),
});

/** North of ten yards is a room, and south of minus ten a lake. */
async function start() {
  const stage = await startWithHost(rows), { client } = stage, { x, z } = ahead(0);
  stage.reshape({
    isIndoors: (point) => point.x > x + 10,
    liquidAt: (point) => point.x < x - 10 ? { kind: "water", level: z + 20, isDeep: false } : undefined,
  });
  return {
    ...stage,
    isMounted: () => client.field(UnitField.MOUNT_DISPLAY_ID) === EXTRA_DISPLAY,
    speed: () =>
      client.inbox.findLast(({ message }) => message === m.SMSG_FORCE_RUN_SPEED_CHANGE).body.speed.toFixed(1),
  };
}

Deno.test("a rider is faster, shows off to others, and gets down by choice", async () => {
  await using stage = await start();
  const { realm, client, cast, speed, isMounted } = stage, onlooker = await realm.player();
  client.send(m.CMSG_MOUNTSPECIAL_ANIM, {});
  await client.settle();
  await cast(HORSE);
  client.send(m.CMSG_MOUNTSPECIAL_ANIM, {});
  assert.deepEqual([speed(), await cast(CAT), await cast(SPURS), speed()], [
    "11.2",
    "NOT_MOUNTED",
    undefined,
    "12.3",
  ]);
  assert.deepEqual(onlooker.takeAll(m.SMSG_MOUNTSPECIAL_ANIM), [{ guid: client.guid }]);
  await client.relog();
  assert.equal(isMounted(), true);
  client.send(m.CMSG_CANCEL_AURA, { spell: HORSE });
  await client.settle();
  assert.deepEqual([isMounted(), speed()], [false, "7.0"]);
  await cast(HORSE);
  assert.equal(speed(), "11.2");
});

Deno.test("rooms, deep water and dungeons unseat a rider, and there nobody can mount", async () => {
  await using stage = await start();
  const { world, me, cast, wait, isMounted } = stage;
  const places = [[ahead(20), "ONLY_OUTDOORS"], [ahead(-20), "ONLY_ABOVEWATER"], [
    IN_DUNGEON,
    "NO_MOUNTS_ALLOWED",
  ]];
  for (const [place, refusal] of places) {
    sendTo(world, me(), { map: 0, ...ahead(0) });
    await wait(1);
    assert.deepEqual([await cast(HORSE), isMounted()], [undefined, true]);
    sendTo(world, me(), { map: 0, ...place });
    await wait(1);
    assert.deepEqual([isMounted(), await cast(HORSE)], [false, refusal]);
  }
  sendTo(world, me(), { map: 0, ...ahead(0) });
  await wait(1);
  assert.deepEqual([await cast(TANK), await cast(CAT), await cast(HORSE)], [
    "NOT_HERE",
    undefined,
    "NOT_SHAPESHIFT",
  ]);
});

Deno.test("a passive spell for the outdoors rests under a roof", async () => {
  await using stage = await start();
  const { client, world, me, cast, speed } = stage;
  learnSpell(world, me(), SWIFTNESS);
  assert.deepEqual([await cast(CANDLE), speed()], ["ONLY_INDOORS", "9.1"]);
  await client.runTo(ahead(20));
  assert.deepEqual([await cast(CANDLE), speed()], [undefined, "7.0"]);
  await client.runTo(ahead(0));
  assert.equal(speed(), "9.1");
});
