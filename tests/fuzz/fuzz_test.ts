import assert from "node:assert/strict";
import { WireError } from "../../lib/bytes.ts";
import { logger } from "../../lib/log.ts";
import { loadTarget, TARGET_NAMES } from "./catalogue.ts";
import { Count, newTally, Trial } from "./trial.ts";

for (const name of TARGET_NAMES) {
  Deno.test(`fuzzing: ${name}`, async () => {
    const target = await loadTarget(name), tally = newTally();
    for (let number = 0; number < target.quickCases; number++) {
      await new Trial(name, 1, number, tally).play(target);
    }
    assert.ok(tally[Count.TAKEN] > tally[Count.BEGUN] / 10, `Too few inputs get past the checks: ${tally}`);
  });
}

Deno.test("a parser's own error passes, and any other fault says how to repeat it", async () => {
  const play = (parse) =>
    new Trial("made", 7, 12, newTally()).play({
      play: (trial) => trial.feed(Uint8Array.of(0xAB), parse, WireError),
    });
  await play(() => Promise.reject(new WireError("ends early")));
  for (
    const [parse, cause] of [
      [() => null.field, /TypeError/],
      [() => new Uint8Array(2 ** 28), /MB of buffers/],
      [() => logger("made").error("It broke"), /It broke/],
    ]
  ) {
    await assert.rejects(play(parse), (error) => {
      assert.equal(error.message, "deno task fuzz made --seed 7 --case 12\nThe last input: ab");
      return cause.test(String(error.cause));
    });
  }
});
