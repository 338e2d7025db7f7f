/** `deno task bench`: runs benchmarks, and prints their figures beside their targets. Linux only. */
import { resolve } from "node:path";
import { Argument, Command, InvalidArgumentError } from "commander";
import { abuse } from "./abuse.ts";
import { auctions } from "./auctions.ts";
import type { Benchmark, Figure } from "./figures.ts";
import { lab } from "./lab.ts";
import { plotOf } from "./plot.ts";
import { plugins } from "./plugins.ts";
import { simulated } from "./simulated/mod.ts";
import { soak } from "./soak.ts";
import { logons, moving } from "./sockets.ts";
import { fullSize, importing, start } from "./starts.ts";

const BENCHMARKS: Readonly<Record<string, Benchmark>> = {
  logons,
  "crowd-200": moving(200, 30),
  "crowd-600": moving(600, 30),
  "zone-500": moving(500, 420),
  "zone-1000": moving(1000, 420),
  simulated,
  abuse,
  lab,
  start,
  import: importing,
  "full-size": fullSize,
  plugins,
  auctions,
  soak,
};
/** The soak takes longer than all the rest. */
const USUAL = Object.keys(BENCHMARKS).filter((name) => name !== "soak");
const MAX_RUNS = 99;

await new Command("deno task bench")
  .description("Measures the realm. All of it takes about half an hour, and wants a quiet machine.")
  .addArgument(new Argument("[names...]", "by default all but soak").choices(Object.keys(BENCHMARKS)))
  .option("--runs <count>", "of how many runs each figure is the median", runCount, 3)
  .option("--json", "print the figures as JSON")
  .option("--plot <file>", "also write a plot of cost against players, as SVG")
  .action(async (names: string[], { runs, json, plot }: { runs: number; json?: boolean; plot?: string }) => {
    const figures: Figure[] = [];
    for (const name of names.length > 0 ? names : USUAL) {
      figures.push(...await measure(name, runs));
    }
    console.log(json ? JSON.stringify(figures) : tableOf(figures));
    if (plot) await Deno.writeTextFile(resolve(Deno.env.get("INIT_CWD") ?? "", plot), plotOf(figures));
  })
  .parseAsync(Deno.args, { from: "user" });

async function measure(name: string, runs: number): Promise<Figure[]> {
  const folder = await Deno.makeTempDir({ prefix: "mangosaur-bench-" });
  const note = (line: string): void => console.error(`${name}: ${line}`);
  try {
    note("starting");
    return await BENCHMARKS[name]({ folder, runs, note });
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

function runCount(text: string): number {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= MAX_RUNS) return count;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_RUNS}.`);
}

function tableOf(figures: readonly Figure[]): string {
  const rows = [
    ["Work", "Figure", "Measured", "Target"],
    ...figures.map(({ work, what, value, unit, limit }, i) => [
      work === figures[i - 1]?.work ? "" : work,
      what,
      `${value} ${unit}`,
      limit === undefined ? "" : `${Number(limit.toFixed(2))}: ${value <= limit ? "met" : "MISSED"}`,
    ]),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column])).join("  ").trimEnd()).join(
    "\n",
  );
}
