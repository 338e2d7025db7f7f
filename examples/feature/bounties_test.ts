import assert from "node:assert/strict";
import { CREATURES } from "../../data/starter/ids.ts";
import { gives, told } from "../../tests/support/gm.ts";
import { startRealm } from "../../tests/support/realm.ts";
import { Level } from "../../world/kernel/operators.ts";
import { PlayerField, UnitField } from "../../world/protocol/fields.ts";
import { bounties } from "./mod.ts";

Deno.test("the tenth kill pays a silver, with a logout before it", async () => {
  await using realm = await startRealm();
  bounties(realm.world); // A feature that is in `world/game.ts` needs no such line.
  const client = await realm.player({ access: Level.GAME_MASTER }), purse = client.field(PlayerField.MONEY);
  for (let kill = 1; kill <= 10; kill++) {
    if (kill === 10) await client.relog();
    await client.kill(client.nearest(CREATURES.shoat, ({ words }) => words[UnitField.HEALTH] > 0));
  }
  assert.match(told(client), /That makes 10/);
  assert.equal(client.field(PlayerField.MONEY), purse + 100);
  await gives(client, `.kills ${client.name}`, /^10 so far/);
});
