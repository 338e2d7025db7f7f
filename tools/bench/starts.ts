/** How long a realm takes to start, and to import content of Azeroth's size. Each is a single run. */
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { FolderFiles } from "../../data/client/files.ts";
import { encodeTables, TABLES_FILE } from "../../data/client/tables_file.ts";
import { classicChain } from "../../tests/support/corpus.ts";
import { writeFullSizeBase } from "../../tests/support/full_size_base/mod.ts";
import { Site } from "../../tests/support/processes.ts";
import { standInTables } from "../../tests/support/stand_in_tables.ts";
import { type Benchmark, figuresOf } from "./figures.ts";
import { busySeconds, megabytes } from "./usage.ts";

const SETTLE_SECONDS = 5;
const IDLE_SECONDS = 15;

export const start: Benchmark = async () => {
  await using site = new Site();
  const figure = figuresOf("Starting on the starter world");
  const [first, { task }] = await timed(() => site.serve());
  await task.stop();
  const [later] = await timed(() => site.serve());
  return [figure("The first time", first, "s"), figure("Later", later, "s")];
};

export const importing: Benchmark = async () => {
  await using site = new Site();
  const [seconds] = await timed(() => site.result("import", ...classicChain()));
  return [figuresOf("classic-db's updates, into a new database")("Importing", seconds, "s")];
};

export const fullSize: Benchmark = async () => {
  await using site = new Site();
  const figure = figuresOf("Content of Azeroth's size"), chain = writeFullSizeBase(site.folder);
  const [importSeconds] = await timed(() => site.result("import", ...chain));
  new FolderFiles(join(site.stateDir, "data", "client")).write(TABLES_FILE, encodeTables(standInTables()));
  const [startSeconds, { pids: { world } }] = await timed(() => site.serve());
  await delay(1000 * SETTLE_SECONDS);
  const before = busySeconds(world);
  await delay(1000 * IDLE_SECONDS);
  return [
    figure("Importing", importSeconds, "s"),
    figure("Starting", startSeconds, "s"),
    figure("The world process", megabytes(world, "VmRSS"), "MB"),
    figure("It idles at", (busySeconds(world) - before) / IDLE_SECONDS, "cores"),
  ];
};

async function timed<T>(work: () => Promise<T>): Promise<[seconds: number, result: T]> {
  const began = performance.now(), result = await work();
  return [(performance.now() - began) / 1000, result];
}
