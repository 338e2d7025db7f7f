/** Whether memory stays flat while 200 bots play for hours. World, bridge and bots share the heap that is measured. */
import { measureBots } from "./bots.ts";
import { type Benchmark, figuresOf, median } from "./figures.ts";

declare const gc: () => void;

const BOTS = 200;
const HOURS = 4;
/** Of the last hour's heap to the second's. In the first, bags, quest logs and what bots know are still filling. */
const FLAT = 1.05;

export const soak: Benchmark = async ({ note }) => {
  const heaps: number[] = [], figure = figuresOf(`${BOTS} bots for ${HOURS} game hours`);
  const { worldFaults, botErrors, stuck, levels } = await measureBots(BOTS, 60 * HOURS, note, () => {
    gc();
    const { heapUsed, external } = Deno.memoryUsage();
    heaps.push((heapUsed + external) / 2 ** 20);
    note(`${heaps.at(-1)!.toFixed(1)} MB are live`);
  });
  const perHour = heaps.length / HOURS;
  const hours = Array.from({ length: HOURS }, (_, i) => median(heaps.slice(i * perHour, (i + 1) * perHour)));
  return [
    ...hours.map((mb, i) => figure(`Live in hour ${i + 1}`, mb, "MB")),
    figure("The last hour, to the second", hours.at(-1)! / hours[1], "times", FLAT),
    figure("Faults and errors", worldFaults + botErrors, "in all", 0),
    figure("Ever stuck", stuck.length, "bots", 0),
    figure("Out of the world at the end", BOTS - levels.length, "bots", 0),
  ];
};
