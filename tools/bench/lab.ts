/** How fast a private world runs, with agent and world in one process, and how long a reset takes. */
import { createWorld, openStarterGround } from "../../app/lab/mod.ts";
import { type Benchmark, figuresOf, median } from "./figures.ts";

const SEEDS = [1, 2, 3, 4, 5];

export const lab: Benchmark = async ({ folder }) => {
  const ground = await openStarterGround(folder), resetsMs: number[] = [], speeds: number[] = [];
  for (const seed of SEEDS) {
    const before = performance.now();
    await using world = await createWorld(ground, { task: "reach-level-6", seed });
    const started = performance.now(), { gameSeconds } = await world.play("quester");
    resetsMs.push(started - before);
    speeds.push(1000 * gameSeconds / (performance.now() - started));
  }
  const figure = figuresOf("The lab, reach-level-6");
  return [figure("Speed", median(speeds), "times real time"), figure("A reset", median(resetsMs), "ms")];
};
