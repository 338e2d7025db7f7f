import assert from "node:assert/strict";
import { Sandbox } from "./sandbox.ts";

const SDK = "globalThis.receive = (text) => String(globalThis.handle(text));";
const turn = (fuel = 1_000_000) => ({
  unixMs: Date.UTC(2027, 0, 2, 23, 30),
  fuel,
  answer: (text) => `<${text}>`,
});

function open(sandbox, body) {
  const program = { sdk: SDK, file: "a.ts", code: `globalThis.handle = (text) => { ${body} };` };
  const scope = sandbox.open(program, turn(30_000_000));
  return (text = "", fuel) => sandbox.call(scope, text, turn(fuel));
}

Deno.test("text of any script goes in, to the host and out", async () => {
  assert.equal(open(await Sandbox.create(), "return send(text + text.length);")("Zoë 龍🐉"), "<Zoë 龍🐉7>");
});

Deno.test("the clock is the turn's, in UTC wherever the machine is", async () => {
  const call = open(await Sandbox.create(), "return new Date().toString();"), zone = process.env.TZ;
  process.env.TZ = "Asia/Tokyo";
  try {
    assert.equal(call(), "Sat Jan 02 2027 23:30:00 GMT+0000");
  } finally {
    if (zone === undefined) delete process.env.TZ;
    else process.env.TZ = zone;
  }
});

Deno.test("fuel is the same in each instance, and grows with the work within a builtin", async () => {
  const burnt = [];
  for (const sandbox of [await Sandbox.create(), await Sandbox.create()]) {
    const call = open(sandbox, 'return "a".repeat(Number(text)).replaceAll("a", "b").length;');
    burnt.push(["100", "10000"].map((length) => (call(length), sandbox.fuelUsed)));
  }
  assert.deepEqual(burnt[0], burnt[1]);
  assert.ok(burnt[0][1] > 20 * burnt[0][0]);
});

Deno.test("an engine that has filled its memory is wiped, and works again", async () => {
  const sandbox = await Sandbox.create();
  const hoard = open(
    sandbox,
    "const all = []; try { for (;;) all.push(new ArrayBuffer(1e6)); } catch { return 1; }",
  );
  assert.throws(() => hoard("", 1e8), /more than its 32 MB/);
  assert.equal(sandbox.generation, 1);
  assert.equal(open(sandbox, "return new ArrayBuffer(2e7).byteLength;")("", 1e8), "20000000");
});
