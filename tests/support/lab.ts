import { join } from "node:path";
import type { Ground } from "../../app/lab/ground.ts";
import { readRecord, replay } from "../../app/lab/mod.ts";
import type { Replayed } from "../../app/lab/replay.ts";

export async function inFile<T>(name: string, text: string, read: (path: string) => Promise<T>): Promise<T> {
  const folder = await Deno.makeTempDir(), path = join(folder, name);
  await Deno.writeTextFile(path, text);
  return await read(path).finally(() => Deno.remove(folder, { recursive: true }));
}

export function replayText(ground: Ground, text: string): Promise<Replayed> {
  return inFile("a.record.jsonl", text, async (path) => replay(ground, await readRecord(path), "It"));
}
