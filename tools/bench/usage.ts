/** What a process uses, as Linux tells it. */
import { readdirSync, readFileSync } from "node:fs";

export function megabytes(pid: number, field: "VmRSS" | "VmHWM"): number {
  const [, kilobytes] = readFileSync(`/proc/${pid}/status`, "utf8").match(RegExp(`${field}:\\s+(\\d+)`))!;
  return Math.round(Number(kilobytes) / 1024);
}

export function busySeconds(pid: number): number {
  const threads = readdirSync(`/proc/${pid}/task`);
  return threads.reduce(
    (sum, id) => sum + parseInt(readFileSync(`/proc/${pid}/task/${id}/schedstat`, "utf8")),
    0,
  ) / 1e9;
}
