import assert from "node:assert/strict";
import { START } from "../../../data/starter/places.ts";
import { flatDistance } from "../../../lib/geometry.ts";
import { ACTOR, ahead, EXTRA, scriptStep, spawn, startStage } from "../../../tests/support/stage.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { despawn, evade } from "../creatures/api.ts";
import { runDbScript } from "../db_scripts/api.ts";
import { respawnNow } from "../spawns/api.ts";

const trio = [spawn(1, ACTOR, 10), spawn(2, EXTRA, 20), spawn(3, EXTRA, 30)];
/** A letter for each of the three: fighting, idle, dead or absent. */
const states = ({ seen }) =>
  [1, 2, 3].map((id) => seen(id)?.words).map((words) =>
    !words
      ? "a"
      : words[UnitField.HEALTH] === 0
      ? "d"
      : words[UnitField.FLAGS] & UnitFlag.IN_COMBAT
      ? "f"
      : "i"
  ).join("");
const pull = (id) => (s) => s.hurt(1, id), kill = (id) => (s) => s.hurt(1000, id);
const giveUp = (id) => (s) => evade(s.world, s.unit(id)),
  remove = (id) => (s) => despawn(s.world, s.unit(id));
const revive = (id) => (s) => respawnNow(s.world, s.world.map(0), "creature", id);

async function play(content, moves) {
  await using stage = await startStage({ creatureSpawns: trio, ...content });
  for (const move of moves) {
    move(stage);
    await stage.wait(0.5);
  }
  return states(stage);
}

/** Spawn 2 is linked to spawn 1. The flags are CMaNGOS's. */
for (
  const [flags, moves, expected] of [
    [0x1, [pull(1)], "ffi"],
    [0x1, [pull(2)], "ifi"],
    [0x2, [pull(2)], "ffi"],
    [0x4, [kill(2), pull(1), giveUp(1)], "iii"],
    [0x8, [kill(1), pull(2), giveUp(2)], "iii"],
    [0x10, [kill(1)], "dai"],
    [0x20, [kill(1)], "ddi"],
    [0x40, [kill(2), kill(1)], "dii"],
    [0x80, [kill(2), kill(1), revive(1)], "iii"],
    [0x400, [kill(2), kill(1), revive(2)], "dai"],
    [0x800, [], "iai"],
    [0x800, [kill(1), revive(2)], "dii"],
    [0x1000, [pull(1), giveUp(1)], "iai"],
    [0x2000, [remove(1)], "aai"],
    [0x4001, [pull(1), giveUp(1)], "iii"],
  ]
) {
  Deno.test(`a link with flags ${flags.toString(16)} leaves ${expected}`, async () =>
    assert.equal(await play({ creatureLinks: new Map([[2, { master: 1, flags }]]) }, moves), expected));
}

Deno.test("a group fights, gives up and comes back together", async () => {
  const group = (flags) => ({ creatureGroups: [{ id: 1, flags, members: [1, 2], ranks: [] }] });
  assert.equal(await play(group(1), [pull(2)]), "ffi");
  assert.equal(await play(group(5), [pull(2), giveUp(1)]), "iii");
  assert.equal(await play(group(2), [kill(1), kill(2), revive(2)]), "iii");
});

const offsets = ({ seen }, ids) =>
  ids.map((id) => ["x", "y"].map((axis) => Math.round(seen(id).position[axis] - START[axis]) + 0));

Deno.test("a linked follower keeps its place beside its master", async () => {
  await using stage = await startStage({
    creatureSpawns: [spawn(1, ACTOR, 10, { patrol: "once" }), spawn(2, EXTRA, 6)],
    spawnWaypoints: new Map([[1, [{ ...ahead(30), waitMs: 0 }]]]),
    creatureLinks: new Map([[2, { master: 1, flags: 0x200 }]]),
  });
  await stage.wait(22);
  assert.ok(flatDistance(stage.seen(2).position, ahead(26)) <= 2);
});

Deno.test("a formation walks its path in shape, changes it by script command 51, and outlives its leader", async () => {
  await using stage = await startStage({
    creatureSpawns: trio,
    sharedPaths: new Map([[9, [{ ...ahead(20), waitMs: 20_000 }, { ...ahead(35), waitMs: 60_000 }]]]),
    creatureGroups: [{
      id: 1,
      flags: 0,
      members: [1, 2, 3],
      ranks: [1, 2, 3],
      formation: { shape: 1, spread: 5, path: 9, patrol: "round" },
    }],
    dbScripts: { relay: new Map([[1, [scriptStep(51, [100, 2])]]]) },
  });
  const isNear = (id, place) =>
    assert.ok(flatDistance(stage.seen(id).position, place) <= 2, `${offsets(stage, [1, 2, 3])}`);
  await stage.wait(12);
  [ahead(20), ahead(15), ahead(10)].forEach((place, index) => isNear(index + 1, place));
  runDbScript(stage.world, "relay", 1, stage.unit());
  await stage.wait(6);
  [ahead(20), ahead(20, 5), ahead(20, -5)].forEach((place, index) => isNear(index + 1, place));
  stage.hurt(1000);
  await stage.wait(12);
  isNear(2, ahead(35));
});
