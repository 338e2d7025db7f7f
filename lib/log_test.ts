import assert from "node:assert/strict";
import { formatRecord, throttledWarnings } from "./log.ts";
import { VirtualClock } from "./virtual_clock.ts";

Deno.test("a value cannot forge a line or steer a terminal", () => {
  const record = {
    timestamp: 0,
    level: "info",
    category: ["mangosaur", "auth"],
    message: ["", "a\nb\x1b[2J", " logged on"],
  };
  assert.equal(formatRecord(record), "1970-01-01T00:00:00.000Z info    auth: a\\u000ab\\u001b[2J logged on");
});

Deno.test("throttled warnings let ten through and count the rest", async () => {
  const lines = [], clock = new VirtualClock();
  const warn = throttledWarnings({ warn: (_, values) => lines.push(values) }, clock);
  for (let n = 0; n < 25; n++) warn("{n}", { n });
  await clock.advance(10_000);
  warn("{n}", { n: 25 });
  assert.deepEqual(lines.slice(9), [{ n: 9 }, { hidden: 15 }, { n: 25 }]);
});
