import assert from "node:assert/strict";
import { SPELLS } from "../../data/starter/ids.ts";
import { ACTOR, ahead, aiRow, EXTRA, startStage } from "../../tests/support/stage.ts";
import { speak, summonCreature } from "../features/creatures/api.ts";
import { SMSG_SPELL_GO } from "../protocol/messages/spells.ts";
import { dealDamage } from "../rules/combat/damage.ts";
import { unsupportedIn } from "../unsupported.ts";
import { creatureScripts, instanceScripts } from "./api.ts";

const CONTENT = {
  creatureSpawns: [],
  aiEvents: new Map([[ACTOR, [aiRow(4, [], [[1, 9]])]], [EXTRA, [aiRow(4, [], [[1, 8], [34, 5, 3]])]]]),
  instanceScripts: new Map([[0, "instance_valley"]]),
};
const NAMES = { [ACTOR]: { scriptName: "boss_actor" }, [EXTRA]: { scriptName: "boss_unwritten" } };

async function summonAndHurt({ world, player, wait }, entry, amounts) {
  const victim = summonCreature(world, { entry, map: player.map, pose: ahead(3) });
  for (const amount of amounts) {
    dealDamage(world, { attacker: player, victim, amount });
    await wait(4);
  }
}

Deno.test("a script bound by name takes the place of EventAI", async () => {
  await using stage = await startStage(CONTENT, NAMES);
  creatureScripts.of(stage.world).set("boss_actor", (me) => {
    me.inFight(1000, 2000, () => me.cast(SPELLS.rimeWard));
    return { onFight: () => me.say(1), onHurt: () => me.say(2), onDeath: () => me.say(3) };
  });
  await summonAndHurt(stage, ACTOR, [1, 999]);
  assert.deepEqual([stage.heard(), stage.client.takeAll(SMSG_SPELL_GO).length], ["1223", 2]);
});

Deno.test("a name with no script leaves plain AI and is listed; EventAI action 34 reaches the map's script", async () => {
  await using stage = await startStage(CONTENT, NAMES);
  instanceScripts.of(stage.world).set("instance_valley", (world) => ({
    onData: (field, value) => speak(world, stage.player, field + value - 1),
    onCreatureDied: (creature) => speak(world, creature, 6),
  }));
  await summonAndHurt(stage, EXTRA, [1, 999]);
  assert.equal(stage.heard(), "876");
  assert.equal(unsupportedIn(stage.realm.content).get("creature script boss_unwritten"), 1);
});
