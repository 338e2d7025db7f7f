import assert from "node:assert/strict";
import { CREATURES } from "../../data/starter/ids.ts";
import { START } from "../../data/starter/places.ts";
import { distance, flatDistance } from "../../lib/geometry.ts";
import { Random } from "../../lib/random.ts";
import { startRealm } from "../../tests/support/realm.ts";
import { ObjectType } from "../protocol/fields.ts";
import { encodePacket } from "../protocol/message.ts";
import { SMSG_MONSTER_MOVE } from "../protocol/messages/movement.ts";
import { SMSG_COMPRESSED_UPDATE_OBJECT, SMSG_UPDATE_OBJECT } from "../protocol/messages/objects.ts";

Deno.test("players see what is within 100 yards, give or take a stride, wherever they go", async () => {
  await using realm = await startRealm({ settings: { creaturesAttack: false } });
  const clients = [await realm.player(), await realm.player(), await realm.player()];
  const random = new Random(3);
  for (let move = 0; move < 120; move++) {
    await realm.teleport(random.pick(clients), { x: random.int(-160, 160), y: random.int(-160, 160), z: 0 });
    for (const client of clients) {
      for (const entity of realm.world.entities.values()) {
        const yards = flatDistance(entity, realm.playerOf(client));
        if (yards < 90 && entity.entry !== CREATURES.spiritHealer) assert.ok(client.objects.has(entity.guid));
        if (yards > 110) assert.ok(!client.objects.has(entity.guid));
      }
    }
  }
});

Deno.test("a crowd too large for one packet comes in several", async () => {
  const crowd = (spawn) =>
    Array.from({ length: 1500 }, (_, i) => ({ ...spawn, ...START, id: i + 1, wanderDistance: 0 }));
  await using realm = await startRealm({
    content: ({ creatureSpawns }) => ({ creatureSpawns: crowd(creatureSpawns[0]) }),
  });
  const client = await realm.player();
  assert.equal([...client.objects.values()].filter(({ type }) => type === ObjectType.CREATURE).length, 1500);
  for (const { blocks } of client.takeAll(SMSG_COMPRESSED_UPDATE_OBJECT)) {
    assert.ok(encodePacket(SMSG_UPDATE_OBJECT, { blocks }).length <= 32_766);
  }
});

Deno.test("a creature first seen under way carries its path", async () => {
  await using realm = await startRealm();
  const first = await realm.player();
  const { guid, path } = await first.expect(
    SMSG_MONSTER_MOVE,
    (move) => move.path?.durationMs > 1000 && distance(move.start, START) < 80,
  );
  const second = await realm.player();
  const block = second.takeAll(SMSG_COMPRESSED_UPDATE_OBJECT).flatMap(({ blocks }) => blocks).find((each) =>
    each.guid === guid
  );
  assert.deepEqual(block.placement.living.spline.destination, path.points.at(-1));
  assert.ok(block.placement.living.spline.elapsedMs > 0);
});
