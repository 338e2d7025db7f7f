import assert from "node:assert/strict";
import { AREAS } from "../../../data/starter/ids.ts";
import { PLACES } from "../../../data/starter/places.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { SMSG_EXPLORATION_EXPERIENCE } from "../../protocol/messages/combat.ts";
import { giveExperience } from "../progress/api.ts";

Deno.test("an area gives experience once, by its level and the player's", async () => {
  const levels = { [AREAS.meadow]: [40, 2], [AREAS.wall]: [41, 30], [AREAS.diggings]: [63, 1] };
  await using realm = await startRealm({
    settings: { creaturesAttack: false },
    content: ({ areas }) => ({
      areas: new Map(
        [...areas].map((
          [id, area],
        ) => [id, { ...area, explorationBit: levels[id]?.[0] ?? 0, level: levels[id]?.[1] ?? 0 }]),
      ),
      explorationExperience: Array.from({ length: 61 }, (_, level) => 20 * level),
    }),
  });
  const client = await realm.player();
  const visit = async (place) => {
    await realm.teleport(client, place);
    return client.takeAll(SMSG_EXPLORATION_EXPERIENCE);
  };
  assert.deepEqual(await visit(PLACES.meadow), [{ area: AREAS.meadow, amount: 40 }]);
  assert.deepEqual(
    await visit(PLACES.southOfWall),
    [{ area: AREAS.wall, amount: 120 }],
    "as for an area five levels up",
  );
  assert.equal(client.field(PlayerField.XP), 160);
  await client.relog();
  assert.deepEqual([await visit(PLACES.meadow), client.field(PlayerField.EXPLORED + 1)], [[], 0x300]);

  giveExperience(
    realm.world,
    realm.playerOf(client),
    realm.content.experienceForLevel.slice(0, 7).reduce((sum, each) => sum + each),
  );
  assert.deepEqual(
    await visit(PLACES.diggings),
    [{ area: AREAS.diggings, amount: 18 }],
    "seven levels down loses a tenth",
  );
});
