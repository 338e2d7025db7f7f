import assert from "node:assert/strict";
import { CREATURES } from "../../../data/starter/ids.ts";
import { onGround, PLACES } from "../../../data/starter/places.ts";
import { flatDistance, pointOf } from "../../../lib/geometry.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { DynamicFlag, UnitFlag } from "../../protocol/codes/units.ts";
import { ObjectType, UnitField } from "../../protocol/fields.ts";
import { joinGuid } from "../../protocol/guid.ts";
import {
  CMSG_ATTACKSTOP,
  CMSG_ATTACKSWING,
  SMSG_ATTACKERSTATEUPDATE,
  SMSG_LOG_XPGAIN,
} from "../../protocol/messages/combat.ts";
import { SMSG_MONSTER_MOVE } from "../../protocol/messages/movement.ts";
import { dealDamage } from "../../rules/combat/damage.ts";
import { addThreat } from "../../rules/combat/threat.ts";
import { healthOf } from "../../rules/vitals.ts";

/** A valley with one level 2 enemy in it, which notices a level 1 player from 19 yards. */
const loneEnemy = (place, more = {}) => (starter) => ({
  creatureSpawns: [{
    ...place,
    orientation: 0,
    id: 1,
    entry: CREATURES.grubber,
    map: 0,
    respawnSeconds: [60, 60],
    wanderDistance: 0,
    ...more,
  }],
  creatures: new Map([[CREATURES.grubber, {
    ...starter.creatures.get(CREATURES.grubber),
    level: [2, 2],
    detection: 18,
  }]]),
});
const south = (yards) => onGround({ x: PLACES.camp.x - yards, y: PLACES.camp.y });
const theCreature = (realm) =>
  [...realm.world.entities.values()].find(({ type }) => type === ObjectType.CREATURE);
const isFighting = (client) => (client.field(UnitField.FLAGS) & UnitFlag.IN_COMBAT) !== 0;

Deno.test("a creature wanders near its spawn while it is seen, and sleeps when it is not", async () => {
  await using realm = await startRealm({ content: loneEnemy(PLACES.meadow, { wanderDistance: 8 }) });
  const client = await realm.player();
  await realm.clock.advance(120_000);
  const goals = client.takeAll(SMSG_MONSTER_MOVE).map(({ path }) => path.points.at(-1));
  assert.ok(goals.length >= 8 && goals.every((goal) => flatDistance(goal, PLACES.meadow) <= 8.1));
  await client.logOut();
  await realm.clock.advance(10_000);
  const restingPlace = pointOf(theCreature(realm));
  await realm.clock.advance(60_000);
  assert.deepEqual(pointOf(theCreature(realm)), restingPlace);
});

Deno.test("a creature notices by distance and level, unless creatures are set not to attack", async () => {
  for (const creaturesAttack of [true, false]) {
    await using realm = await startRealm({ content: loneEnemy(PLACES.camp), settings: { creaturesAttack } });
    const client = await realm.player({ at: south(19.5) });
    await realm.clock.advance(10_000);
    assert.ok(!isFighting(client));
    await client.runTo(south(18.5));
    await realm.clock.advance(5000);
    assert.equal(isFighting(client), creaturesAttack);
    assert.equal(client.takeAll(SMSG_ATTACKERSTATEUPDATE).length > 0, creaturesAttack);
  }
});

Deno.test("a wall hides a player, and a provoked creature goes round it", async () => {
  await using realm = await startRealm({ content: loneEnemy(onGround({ x: 137, y: 60 })) });
  const client = await realm.player({ at: onGround({ x: 123, y: 60 }) });
  await realm.clock.advance(10_000);
  assert.ok(!isFighting(client));
  addThreat(realm.world, theCreature(realm), realm.playerOf(client), 1);
  const { path } = await client.expect(SMSG_MONSTER_MOVE);
  assert.ok(path.points.some(({ y }) => y > 70), "the path goes through the wall");
  await client.expect(SMSG_ATTACKERSTATEUPDATE);
});

Deno.test("a creature gives up on a player who runs, evades on its way home, and heals", async () => {
  await using realm = await startRealm({ content: loneEnemy(PLACES.camp) });
  const client = await realm.player({ at: south(3) }), enemy = client.nearest(CREATURES.grubber);
  client.face(enemy.position);
  client.send(CMSG_ATTACKSWING, { target: enemy.guid });
  await realm.clock.until(() => enemy.words[UnitField.HEALTH] < 100);
  client.send(CMSG_ATTACKSTOP, {});
  await client.runTo(south(70));
  assert.ok(isFighting(client), "it gave up within fifteen seconds");
  await realm.clock.until(() => !isFighting(client), 6000);

  const creature = theCreature(realm), health = healthOf(creature);
  dealDamage(realm.world, { attacker: realm.playerOf(client), victim: creature, amount: 5 });
  assert.equal(healthOf(creature), health);
  await realm.clock.advance(15_000);
  assert.ok(flatDistance(creature, PLACES.camp) < 1);
  assert.equal(enemy.words[UnitField.HEALTH], 100);
});

Deno.test("the kill is for whoever hurt it first, and the creature comes back", async () => {
  await using realm = await startRealm({
    content: loneEnemy(PLACES.camp),
    settings: { creaturesAttack: false },
  });
  const [first, second] = [await realm.player(), await realm.player()], creature = theCreature(realm);
  dealDamage(realm.world, { attacker: realm.playerOf(first), victim: creature, amount: 1 });
  await first.settle();
  const tapped = (client) =>
    client.objects.get(creature.guid).words[UnitField.DYNAMIC_FLAGS] & DynamicFlag.TAPPED;
  assert.deepEqual([tapped(first), tapped(second)], [0, 4]);

  dealDamage(realm.world, { attacker: realm.playerOf(second), victim: creature, amount: 999 });
  assert.equal((await first.expect(SMSG_LOG_XPGAIN)).amount, 52);
  assert.deepEqual(second.takeAll(SMSG_LOG_XPGAIN), []);

  await realm.clock.advance(55_000);
  assert.ok(!first.objects.has(creature.guid));
  await realm.clock.advance(5100);
  assert.deepEqual([first.objects.get(creature.guid).words[UnitField.HEALTH], tapped(second)], [100, 0]);
});

Deno.test("it takes a tenth more threat to draw a creature away, and three tenths from afar", async () => {
  await using realm = await startRealm({
    content: loneEnemy(PLACES.camp),
    settings: { creaturesAttack: false },
  });
  const [near, far] = [await realm.player({ at: south(2) }), await realm.player({ at: south(20) })],
    creature = theCreature(realm);
  const victimAfter = async (client, threat) => {
    addThreat(realm.world, creature, realm.playerOf(client), threat);
    await realm.clock.advance(250);
    return joinGuid(
      ...near.objects.get(creature.guid).words.subarray(UnitField.TARGET, UnitField.TARGET + 2),
    );
  };
  assert.equal(await victimAfter(near, 100), near.guid);
  assert.equal(await victimAfter(far, 129), near.guid);
  assert.equal(await victimAfter(far, 2), far.guid);
});

Deno.test("a spawn without a template is counted and left out", async () => {
  await using realm = await startRealm({
    content: (starter) => ({ ...loneEnemy(PLACES.camp, { entry: 1 })(starter), gameObjectSpawns: [] }),
  });
  await (await realm.player()).logOut();
  assert.deepEqual([realm.world.entities.size, [...realm.world.unsupported]], [0, [[
    "spawn without a template",
    1,
  ]]]);
});
