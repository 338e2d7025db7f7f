import assert from "node:assert/strict";
import { SpellEffectType } from "../../data/client/spell_codes.ts";
import { CREATURES } from "../../data/starter/ids.ts";
import { summarise } from "../../mcp/summary/mod.ts";
import { agentTest, expectStatus } from "../support/agent.ts";
import { AT_SELF, effect, spell } from "../support/arena.ts";
import { knowing } from "../support/objects.ts";

const planting = spell(1, [
  effect(SpellEffectType.SUMMON_TOTEM_SLOT1, 5, { ...AT_SELF, miscValue: CREATURES.shoat }),
]);

agentTest(
  "an agent knows its own totem",
  { content: (starter) => knowing(starter, [1, planting]) },
  async ({ sdk, state }) => {
    expectStatus(await sdk.castSpell(1), "cast");
    const totem = await sdk.waitForNearby(({ name, ownerGuid }) => name && ownerGuid === state.self.guid);
    assert.equal(totem.attackable, false);
    assert.ok(summarise(state).includes(`Your summons: ${totem.name} (2 yd)`));
  },
);
