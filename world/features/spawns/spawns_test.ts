import assert from "node:assert/strict";
import { CREATURES } from "../../../data/starter/ids.ts";
import { onGround, START } from "../../../data/starter/places.ts";
import { bitsToFloat } from "../../../lib/bytes.ts";
import { flatDistance } from "../../../lib/geometry.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { ObjectField, ObjectType, UnitField } from "../../protocol/fields.ts";
import { SMSG_MONSTER_MOVE } from "../../protocol/messages/movement.ts";
import { CMSG_GAMEOBJECT_QUERY, SMSG_GAMEOBJECT_QUERY_RESPONSE } from "../../protocol/messages/queries.ts";
import { dealDamage } from "../../rules/combat/damage.ts";
import { addThreat, leaveCombat } from "../../rules/combat/threat.ts";

const spawnAt = (id, more = {}) => ({
  ...START,
  x: START.x + id,
  id,
  entry: CREATURES.shoat,
  map: 0,
  respawnSeconds: [10, 10],
  wanderDistance: 0,
  ...more,
});
const pool = (limit, members, more = {}) => ({
  kind: "creature",
  limit,
  entries: [],
  mayStayEmpty: false,
  ...more,
  members: members.map((member) =>
    Array.isArray(member) ? { what: member[0], chance: member[1] } : { what: member, chance: 0 }
  ),
});
const living = (client) =>
  [...client.objects.values()].filter(({ type, words }) =>
    type === ObjectType.CREATURE && words[UnitField.HEALTH] > 0
  );
const ids = (client) => living(client).map(({ guid }) => Number(guid & 0xff_ffffn)).sort((a, b) => a - b);

/** Who is there at first, and after each of some rounds in which all are killed and come back. */
async function rounds(creatureSpawns, spawnPools, count, describe = ids) {
  await using realm = await startRealm({
    content: () => ({ creatureSpawns, spawnPools }),
    settings: { creaturesAttack: false },
  });
  const client = await realm.player(), seen = [];
  while (seen.push(describe(client)) < count) {
    for (const { guid } of living(client)) {
      const victim = realm.world.entities.get(guid);
      dealDamage(realm.world, { attacker: victim, victim, amount: 9999 });
    }
    await realm.clock.advance(9500);
    assert.deepEqual(ids(client), []);
    await realm.clock.advance(1000);
  }
  return seen;
}

Deno.test("a pool keeps to its limit, and draws again by its chances", async () => {
  const seen = await rounds([1, 2, 3, 4].map((id) => spawnAt(id)), [pool(1, [[1, 60], 2, 3])], 60);
  assert.ok(seen.every((present) => present.length === 2 && present[1] === 4));
  const count = (id) => seen.filter(([first]) => first === id).length;
  assert.ok(count(1) > 27 && count(1) < 45 && count(2) > 0 && count(3) > 0, `${[1, 2, 3].map(count)}`);
});

Deno.test("pools within a pool come whole", async () => {
  const seen = await rounds([1, 2, 3, 4].map((id) => spawnAt(id)), [
    pool(1, [pool(2, [1, 2]), pool(2, [3, 4])]),
  ], 12);
  assert.deepEqual(new Set(seen.map(String)), new Set(["1,2", "3,4"]));
});

Deno.test("a group hands out entries within their counts, and a spawn picks among its own", async () => {
  const { wolf, bear, hare, strider, tusker } = CREATURES;
  const spawns = [
    ...[1, 2, 3].map((id) => spawnAt(id, { entry: 0 })),
    spawnAt(4, { entry: 0, entryChoices: [strider, tusker] }),
  ];
  const entries = [{ entry: hare, count: [0, 0], chance: 0 }, { entry: wolf, count: [0, 1], chance: 100 }, {
    entry: bear,
    count: [1, 1],
    chance: 0,
  }];
  const seen = await rounds(
    spawns,
    [pool(3, [1, 2, 3], { entries, mayStayEmpty: true })],
    10,
    (client) => living(client).map(({ words }) => words[ObjectField.ENTRY]).sort(),
  );
  assert.deepEqual(
    new Set(seen.map(String)),
    new Set([strider, tusker].map((own) => String([bear, hare, wolf, own].sort()))),
  );
});

Deno.test("what is far from every player is not made until one comes", async () => {
  const far = { x: 5000, y: 5000, z: 0 };
  await using realm = await startRealm({
    content: () => ({ creatureSpawns: [spawnAt(1), spawnAt(2, far)], gameObjectSpawns: [] }),
  });
  assert.equal(realm.world.entities.size, 0);
  const client = await realm.player();
  assert.deepEqual([ids(client), realm.world.entities.size], [[1], 2]);
  await realm.teleport(client, far);
  assert.deepEqual(ids(client), [2]);
});

Deno.test("a creature walks its waypoints, waits at them, and takes up its round after a fight", async () => {
  const corners = [[0, 0], [10, 0], [10, 10]].map(([x, y]) => ({
    ...onGround({ x: START.x + x, y: START.y + y }),
    waitMs: x + y === 10 ? 3000 : 0,
  }));
  for (const [patrol, order] of [["round", [1, 2, 0, 1, 2]], ["back and forth", [1, 2, 1, 0, 1]]]) {
    await using realm = await startRealm({
      content: () => ({
        creatureSpawns: [spawnAt(1, { ...corners[0], patrol })],
        templateWaypoints: new Map([[CREATURES.shoat, corners]]),
      }),
    });
    const client = await realm.player(), times = [];
    const nextGoal = async () => {
      const { path } = await client.expect(SMSG_MONSTER_MOVE, (move) => move.path);
      times.push(realm.clock.now());
      return corners.findIndex((corner) => flatDistance(corner, path.points.at(-1)) < 0.1);
    };
    for (const goal of order) assert.equal(await nextGoal(), goal);
    assert.ok(Math.abs(times[1] - times[0] - 7000) <= 550, "ten yards at a walk, and three seconds' wait");

    const [{ guid }] = living(client), creature = realm.world.entities.get(guid);
    await realm.clock.advance(1000);
    addThreat(realm.world, creature, realm.playerOf(client), 1);
    await realm.clock.advance(2000);
    leaveCombat(creature);
    client.inbox.length = 0;
    let goal;
    while ((goal = await nextGoal()) < 0);
    assert.equal(goal, order.at(-1));
  }
});

Deno.test("a game object is shown with its fields, and can be asked about", async () => {
  const data = Array.from({ length: 24 }, (_, i) => i + 1),
    door = {
      entry: 7,
      type: 0,
      name: "Gate",
      displayId: 411,
      factionTemplate: 114,
      flags: 32,
      scale: 2,
      data,
    };
  const gameObjects = new Map([[7, door], [8, { ...door, entry: 8, type: 6 }]]);
  const gameObjectSpawns = [7, 8].map((entry) =>
    spawnAt(entry, { entry, orientation: Math.PI, rotation: [0, 0, 0, 0] })
  );
  await using realm = await startRealm({ content: () => ({ gameObjects, gameObjectSpawns }) });
  const client = await realm.player(),
    [{ guid, words, position }, ...hiddenTraps] = [...client.objects.values()].filter(({ type }) =>
      type === 5
    );
  assert.deepEqual([guid, hiddenTraps, position.x], [0xf110_000007_000007n, [], START.x + 7]);
  assert.deepEqual([words[2], words[8], words[9], words[14], words[20], bitsToFloat(words[12])], [
    0x21,
    411,
    32,
    0,
    114,
    1,
  ]);
  assert.deepEqual(
    (await client.ask(CMSG_GAMEOBJECT_QUERY, { entry: 7, guid }, SMSG_GAMEOBJECT_QUERY_RESPONSE)).gameObject,
    { type: 0, displayId: 411, name: "Gate", iconName: "", data },
  );
  assert.deepEqual(
    await client.ask(CMSG_GAMEOBJECT_QUERY, { entry: 9, guid }, SMSG_GAMEOBJECT_QUERY_RESPONSE),
    { entry: 0x8000_0009 },
  );
});
