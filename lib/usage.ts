import process from "node:process";

/** What a process has taken of its machine. */
export interface Usage {
  readonly cpuSeconds: number;
  readonly residentBytes: number;
  readonly heapBytes: number;
}

export function ownUsage(): Usage {
  const { user, system } = process.cpuUsage(), { rss, heapUsed } = Deno.memoryUsage();
  return { cpuSeconds: (user + system) / 1e6, residentBytes: rss, heapBytes: heapUsed };
}
