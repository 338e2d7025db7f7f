import assert from "node:assert/strict";
import { invite } from "../../tests/support/groups.ts";
import { startPit } from "../../tests/support/instances.ts";
import { isOnSameMap } from "./page/contract.ts";
import { trueSighting } from "./true_sighting.ts";

Deno.test("the inspector draws a character beside those in its copy of a dungeon, and no others", async () => {
  await using pit = await startPit();
  const { ann, bob, realm } = pit, { world } = realm, cat = await realm.player();
  await invite(ann, bob);
  await pit.goIn(ann, bob, cat);
  const [hero, ...others] = world.players.values().toArray().sort((a, b) => Number(a.guid - b.guid))
    .map((player) => trueSighting(world, player, {}));
  assert.deepEqual(others.map((other) => isOnSameMap(hero, other)), [true, false]);
});
