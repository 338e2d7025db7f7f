import assert from "node:assert/strict";
import { usagesIn } from "./usage.ts";

Deno.test("costs are found among other output, and none is lost in a flood of them", () => {
  const bill = ' {"usage": {"inputTokens": 3}}\r\n';
  assert.deepEqual(usagesIn(`${"\n".repeat(1e6)}my "usage"\n{"usage": 1}\n${bill}`), [{ inputTokens: 3 }]);
  const many = usagesIn(bill.repeat(5000));
  assert.deepEqual([many.length, many.reduce((sum, each) => sum + each.inputTokens, 0)], [1000, 15_000]);
});
