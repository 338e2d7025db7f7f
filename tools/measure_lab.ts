/** How fast a private world runs, and how long a reset takes: deno run -A tools/measure_lab.ts FOLDER */
import { createWorld, openStarterGround } from "../app/lab/mod.ts";

const SEEDS = [1, 2, 3, 4, 5];
const ground = await openStarterGround(Deno.args[0]);

for (const seed of SEEDS) {
  const before = performance.now();
  await using world = await createWorld(ground, { task: "reach-level-6", seed });
  const started = performance.now(), { gameSeconds } = await world.play("quester");
  const speed = 1000 * gameSeconds / (performance.now() - started);
  console.log(
    `seed ${seed}: made in ${Math.round(started - before)} ms; ` +
      `${(gameSeconds / 60).toFixed(1)} game minutes at ${Math.round(speed)} times real time`,
  );
}
