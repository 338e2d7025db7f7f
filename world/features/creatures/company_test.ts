/** Creatures among other creatures, and as their rows dress them. */
import assert from "node:assert/strict";
import { FACTIONS, SPELLS } from "../../../data/starter/ids.ts";
import { flatDistance } from "../../../lib/geometry.ts";
import { ACTOR, ahead, EXTRA, HOST, spawn, startStage, traits } from "../../../tests/support/stage.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { SMSG_PARTYKILLLOG } from "../../protocol/messages/combat.ts";
import { SMSG_MONSTER_MOVE } from "../../protocol/messages/movement.ts";
import { CMSG_GOSSIP_HELLO, SMSG_GOSSIP_MESSAGE } from "../../protocol/messages/quests.ts";

const isFighting = ({ seen }, id) => (seen(id).words[UnitField.FLAGS] & UnitFlag.IN_COMBAT) !== 0;

Deno.test("neighbours within five yards join a fight after a moment, and call no others", async () => {
  await using stage = await startStage({
    creatureSpawns: [spawn(1, ACTOR, 10), spawn(2, EXTRA, 14), spawn(3, EXTRA, 18), spawn(4, HOST, 11)],
  });
  const fighters = () => [1, 2, 3, 4].filter((id) => isFighting(stage, id));
  stage.hurt();
  await stage.wait(1);
  assert.deepEqual(fighters(), [1]);
  await stage.wait(4);
  assert.deepEqual(fighters(), [1, 2]);
});

Deno.test("a guard defends a player, and the kill is still the player's", async () => {
  await using stage = await startStage(
    {
      creatureSpawns: [spawn(1, ACTOR, 3), spawn(2, HOST, 10)],
      creatureTraits: new Map([[HOST, traits({ isGuard: true })]]),
    },
    { [HOST]: { detection: 18, meleeDamage: [600, 600], factionTemplate: FACTIONS.townsfolk } },
  );
  await stage.wait(7);
  assert.ok(!isFighting(stage, 2));
  stage.hurt();
  assert.equal((await stage.client.expect(SMSG_PARTYKILLLOG)).killer, stage.client.guid);
  await stage.wait(5);
  assert.ok(!isFighting(stage, 2) && flatDistance(stage.seen(2).position, ahead(10)) < 1);
});

Deno.test("a creature attacks another that it hates, unless it is defensive", async () => {
  for (const isDefensive of [false, true]) {
    await using stage = await startStage(
      {
        creatureSpawns: [spawn(1, ACTOR, 40), spawn(2, EXTRA, 50)],
        creatureTraits: new Map([[ACTOR, traits({ isDefensive })]]),
      },
      { [ACTOR]: { detection: 18, meleeDamage: [600, 600] }, [EXTRA]: { factionTemplate: FACTIONS.human } },
    );
    await stage.wait(20);
    assert.equal(stage.seen(2).words[UnitField.HEALTH], isDefensive ? 100 : 0);
  }
});

Deno.test("an addon's mount, posture and emote give way to a fight, and come back after it", async () => {
  await using stage = await startStage({
    templateAddons: new Map([[ACTOR, {
      mount: 55,
      standState: 1,
      sheath: 2,
      emote: 69,
      auras: [SPELLS.rimeWard],
    }]]),
  });
  const looks = () =>
    [UnitField.MOUNT_DISPLAY_ID, UnitField.BYTES_1, UnitField.EMOTE_STATE, UnitField.AURAS].map((field) =>
      stage.seen().words[field]
    );
  assert.deepEqual(looks(), [55, 1, 69, SPELLS.rimeWard]);
  stage.hurt();
  await stage.wait(1);
  assert.deepEqual(looks(), [0, 0, 0, SPELLS.rimeWard]);
  stage.makePeace();
  await stage.wait(1);
  assert.deepEqual(looks(), [55, 1, 69, SPELLS.rimeWard]);
});

Deno.test("a creature on its round stops for three minutes when it is spoken to", async () => {
  await using stage = await startStage({
    creatureSpawns: [spawn(1, HOST, 3, { patrol: "round" })],
    spawnWaypoints: new Map([[1, [4, 1].map((yards) => ({ ...ahead(yards), waitMs: 0 }))]]),
  });
  const walksIn = async (seconds) => {
    stage.client.takeAll(SMSG_MONSTER_MOVE);
    await stage.wait(seconds);
    return stage.client.takeAll(SMSG_MONSTER_MOVE).length > 0;
  };
  assert.ok(await walksIn(15));
  await stage.client.ask(CMSG_GOSSIP_HELLO, { npc: stage.unit().guid }, SMSG_GOSSIP_MESSAGE);
  assert.deepEqual([await walksIn(175), await walksIn(10)], [false, true]);
});
