/**
 * Starts a realm on full-size content, and prints how long that takes and what each process then uses. Linux only.
 * `deno run -A tools/measure_full_size.ts FOLDER` fills FOLDER as a state folder the first time, from `../shared`.
 */
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { FolderFiles } from "../data/client/files.ts";
import { encodeTables, TABLES_FILE } from "../data/client/tables_file.ts";
import { writeFullSizeBase } from "../tests/support/full_size_base/mod.ts";
import { Site } from "../tests/support/processes.ts";
import { standInTables } from "../tests/support/stand_in_tables.ts";

const SETTLE_SECONDS = 10;
const IDLE_SECONDS = 30;
const NANOSECONDS_PER_PERCENT = 1e7;

const stateDir = resolve(Deno.args[0]), files = new FolderFiles(join(stateDir, "data", "client"));
await using site = new Site({ MANGOSAUR_STATE_DIR: stateDir });
if (!existsSync(join(stateDir, "database"))) await site.result("import", ...writeFullSizeBase(site.folder));
if (!files.read(TABLES_FILE)) files.write(TABLES_FILE, encodeTables(standInTables()));

const startedAt = performance.now(), { task, pid, pids } = await site.serve();
console.log(`Ready after ${((performance.now() - startedAt) / 1000).toFixed(1)} s\n${task.stderr}`);
const processes = Object.entries({ supervisor: pid, ...pids });
const atStart = processes.map(([, pid]) => busyNanoseconds(pid));
await delay(SETTLE_SECONDS * 1000);
const before = processes.map(([, pid]) => busyNanoseconds(pid));
await delay(IDLE_SECONDS * 1000);
console.table(processes.map(([role, pid], index) => ({
  role,
  "CPU s to start": Number((atStart[index] / 1e9).toFixed(1)),
  "MB now": megabytes(pid, "VmRSS"),
  "MB at most": megabytes(pid, "VmHWM"),
  "% of a core": Number(
    ((busyNanoseconds(pid) - before[index]) / IDLE_SECONDS / NANOSECONDS_PER_PERCENT).toFixed(2),
  ),
})));

function busyNanoseconds(pid: number): number {
  const threads = [...Deno.readDirSync(`/proc/${pid}/task`)];
  return threads.reduce(
    (sum, { name }) => sum + parseInt(readFileSync(`/proc/${pid}/task/${name}/schedstat`, "utf8")),
    0,
  );
}

function megabytes(pid: number, field: string): number {
  const [, kilobytes] = readFileSync(`/proc/${pid}/status`, "utf8").match(RegExp(`${field}:\\s+(\\d+)`))!;
  return Math.round(Number(kilobytes) / 1024);
}
