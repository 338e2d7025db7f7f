import assert from "node:assert/strict";
import { join } from "node:path";
import { VirtualClock } from "../../lib/virtual_clock.ts";
import { keepBackingUp } from "./schedule.ts";

const MINUTE_MS = 60_000, HOUR_MS = 60 * MINUTE_MS;

Deno.test("scheduled backups keep their pace over restarts and failures, and the newest stay", async () => {
  using stack = new DisposableStack();
  const folder = stack.adopt(Deno.makeTempDirSync(), (path) => Deno.removeSync(path, { recursive: true }));
  const others = ["mine.gz", "realm-2-2001-01-01T00-00-00Z.backup.gz"];
  for (const name of [...others, "realm-1-2001-01-01T00-00-00Z.backup.gz.partial"]) {
    Deno.writeTextFileSync(join(folder, name), "");
  }
  const clock = new VirtualClock(), began = clock.unixMs(), tries = [];
  let isFull = false;
  async function serveFor(ms) {
    const stop = new AbortController();
    const write = (path) => {
      tries.push((clock.unixMs() - began) / MINUTE_MS);
      if (isFull) throw new Error("the disk is full");
      Deno.writeTextFileSync(path, String(tries.at(-1)));
    };
    const done = keepBackingUp({
      folder,
      realmId: 1,
      everyMs: 2 * HOUR_MS,
      keep: 2,
      clock,
      signal: stop.signal,
      write,
    });
    for (let passed = 0; passed < ms; passed += MINUTE_MS) await clock.advance(MINUTE_MS);
    stop.abort();
    await done;
  }
  const names = () => [...Deno.readDirSync(folder)].map(({ name }) => name).sort();
  const kept = () =>
    names().filter((name) => !others.includes(name)).map((name) =>
      Number(Deno.readTextFileSync(join(folder, name)))
    );

  await serveFor(HOUR_MS);
  await serveFor(4 * HOUR_MS);
  assert.deepEqual([tries, kept()], [[10, 130, 250], [130, 250]]);
  isFull = true;
  await serveFor(85 * MINUTE_MS);
  assert.deepEqual([tries.slice(3), kept()], [[370, 380], [130, 250]]);
  isFull = false;
  await serveFor(15 * MINUTE_MS);
  assert.deepEqual(kept(), [250, 395]);
  assert.deepEqual(names().filter((name) => others.includes(name)), others);
});
