import assert from "node:assert/strict";
import { distance } from "../../../lib/geometry.ts";
import { Binary } from "../binary.ts";
import { propPlacement } from "./placement.ts";
import { placed } from "./transform.ts";

Deno.test("a tilted, turned and scaled model stands where namigator puts it", () => {
  const record = new Float32Array([0, 0, 16866.6667, 50, 16966.6667, 20, 70, -35, 0]).buffer;
  new DataView(record).setUint16(32, 2048, true);
  const { transform } = propPlacement(new Binary(new Uint8Array(record), "MDDF"), "Stone.m2");
  assert.ok(distance(placed(transform, { x: 1, y: 1, z: 0 }), { x: 101.031, y: 198.042, z: 48.238 }) < 0.01);
});
