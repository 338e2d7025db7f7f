import assert from "node:assert/strict";
import { SpellEffectType, SpellTarget } from "../../../data/client/spell_codes.ts";
import { PLACES, STARTER_MAP } from "../../../data/starter/places.ts";
import { flatDistance } from "../../../lib/geometry.ts";
import { castOn, knowing, spellWith } from "../../../tests/support/objects.ts";
import { startRealm } from "../../../tests/support/realm.ts";

const BATTLEGROUND = 3;

Deno.test("a spell sends a player to the graveyard in a battleground, and nowhere else", async () => {
  const effect = { type: SpellEffectType.TELEPORT_GRAVEYARD, targetA: SpellTarget.CASTER };
  await using realm = await startRealm({
    content: (starter) => ({
      ...knowing(starter, spellWith(starter.spells, 1, effect)),
      maps: new Map(starter.maps),
    }),
  });
  const client = await realm.player(), { maps } = realm.content;
  await castOn(client, 1);
  assert.equal(flatDistance(client.me.position, PLACES.start), 0);
  maps.set(STARTER_MAP, { ...maps.get(STARTER_MAP), kind: BATTLEGROUND });
  await castOn(client, 1);
  assert.equal(flatDistance(client.me.position, PLACES.graveyard), 0);
});
