import assert from "node:assert/strict";
import { VirtualClock } from "../../lib/virtual_clock.ts";
import { AuditWriter } from "./writer.ts";

Deno.test("entries wait for the database in order, and keep their times", async () => {
  const clock = new VirtualClock(), start = clock.unixMs(), written = [];
  let isUp = false;
  const add = ({ action, at }) =>
    isUp ? Promise.resolve(written.push([action, at - start])) : Promise.reject(new Error("away"));
  const writer = new AuditWriter({ add }, clock);
  await writer.write({ action: "first" });
  await clock.advance(61_000);
  isUp = true;
  await writer.write({ action: "second" });
  await clock.advance(2000);
  await writer.write({ action: "third" });
  assert.deepEqual(written, [["first", 0], ["second", 61_000], ["third", 63_000]]);
});
