import assert from "node:assert/strict";
import * as fc from "fast-check";
import { atan2, cos, exp, ln, normaliseAngle, sin, TAU } from "./math.ts";

const real = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });

Deno.test("ln agrees with the engine's to twelve places", () => {
  for (const value of [1e-9, 0.3, 0.71, 1, 1.41, 2, 25, 1e12]) {
    assert.ok(Math.abs(ln(value) - Math.log(value)) < 1e-12);
  }
  assert.deepEqual([ln(0), ln(-1), ln(Infinity)], [NaN, NaN, NaN]);
});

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

Deno.test("exp agrees with Math.exp", () => {
  for (let power = -20; power <= 20; power += 0.37) {
    assert.ok(Math.abs(exp(power) / Math.exp(power) - 1) < 1e-12);
  }
  assert.deepEqual([exp(0), exp(-Infinity), exp(Infinity)], [1, 0, Infinity]);
});
