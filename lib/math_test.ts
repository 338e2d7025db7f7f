import assert from "node:assert/strict";
import * as fc from "fast-check";
import { atan2, cos, normaliseAngle, sin, TAU } from "./math.ts";

const real = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });

Deno.test("sin, cos and atan2 agree with the engine's to twelve places", () => {
  fc.assert(
    fc.property(real(100), real(1e4), real(1e4), (angle, y, x) => {
      assert.ok(Math.abs(sin(angle) - Math.sin(angle)) < 1e-12);
      assert.ok(Math.abs(cos(angle) - Math.cos(angle)) < 1e-12);
      if (y !== 0) assert.ok(Math.abs(atan2(y, x) - Math.atan2(y, x)) < 1e-12);
      assert.ok(normaliseAngle(angle) >= 0 && normaliseAngle(angle) < TAU);
    }),
    { seed: 5, numRuns: 2000 },
  );
});
