import assert from "node:assert/strict";
import { formatAsJson, formatRecord, throttledWarnings } from "./log.ts";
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

Deno.test("neither format writes a secret, and JSON keeps each value apart", () => {
  const error = new Error("cannot reach postgres://wow:hunter2@db:5432/wow with Bearer 0123456789abcdef");
  const record = {
    timestamp: 0,
    level: "warning",
    category: ["mangosaur", "auth"],
    message: ["", 'a"\nb', " tried ", "opensesame", " ", 3, " times: ", error, ""],
    properties: { name: 'a"\nb', password: "opensesame", count: 3, error },
  };
  for (const format of [formatRecord, formatAsJson]) {
    assert.doesNotMatch(format(record), /hunter2|opensesame|0123456789abcdef/);
    assert.match(format(record), /postgres:\/\/wow:\[hidden\]@db:5432/);
  }
  const line = formatAsJson(record), { time, level, area, values } = JSON.parse(line);
  assert.doesNotMatch(line, /\n/);
  assert.deepEqual([time, level, area, values.count], ["1970-01-01T00:00:00.000Z", "warning", "auth", 3]);
});
