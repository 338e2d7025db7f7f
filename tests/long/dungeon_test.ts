/** Bots in the starter dungeon. docs/bots.md has the figures of ten seeds. */
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { createWorld, openStarterGround, TASKS } from "../../app/lab/mod.ts";
import { readTaskFile } from "../../app/lab/task_format.ts";
import { MALTINGS_CREATURES } from "../../data/starter/ids/maltings.ts";
import { fightBegan } from "../../world/features/creatures/api.ts";
import { dealDamage } from "../../world/rules/combat/damage.ts";
import { healthOf } from "../../world/rules/vitals.ts";
import { replayText } from "../support/lab.ts";
import { DATA_FOLDER } from "../support/realm.ts";

const ground = await openStarterGround(DATA_FOLDER);

async function played(task, seed, meddle = () => {}) {
  const world = await createWorld(ground, { task, seed });
  meddle(world.world);
  await world.play("bots");
  return await world.close();
}

Deno.test("five bots clear the dungeon on two seeds of three, and a record replays", async () => {
  const won = [];
  for (let seed = 1; seed <= 3 && won.length < 2; seed++) {
    const episode = await played("dungeon", seed);
    if (episode.outcome.success) won.push(episode);
  }
  assert.equal(won.length, 2);
  const { success, stateHash, isBuiltIn } = await replayText(ground, won[0].record);
  assert.deepEqual([success, stateHash, isBuiltIn], [true, won[0].outcome.stateHash, true]);
});

Deno.test("after a wipe they run back and carry on", async () => {
  let pulls = 0;
  const { outcome } = await played("dungeon", 4, (world) =>
    world.on(fightBegan, ({ creature }) => {
      if (creature.entry !== MALTINGS_CREATURES.mother || ++pulls > 1) return;
      world.after(3000, creature, () => {
        for (const victim of world.players.values()) {
          dealDamage(world, { attacker: creature, victim, amount: healthOf(victim) });
        }
      });
    }));
  assert.ok(pulls >= 2 && outcome.deaths >= 1);
  assert.equal(outcome.success, true);
});

Deno.test("with no tank and no healer they fail", async () => {
  const task = await readTaskFile(
    fileURLToPath(new URL("../../examples/lab/dungeon-no-roles.toml", import.meta.url)),
  );
  const termsOf = ({ budget_minutes, variants: [{ start, seats, success }] }) => [
    budget_minutes,
    start,
    seats.map(({ role: _, ...seat }) => seat),
    success,
  ];
  assert.deepEqual(termsOf(task), termsOf(TASKS.get("dungeon")));
  const { outcome } = await played(task, 1);
  assert.deepEqual([outcome.reason, outcome.deaths > 1], ["out of time", true]);
});
