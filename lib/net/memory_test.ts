import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { MemoryNetwork } from "./memory.ts";

Deno.test("a writer may use its bytes again at once, as over TCP, even those of a Buffer", async () => {
  const network = new MemoryNetwork(), heard = [], address = { host: "127.0.0.1", port: 1 };
  await network.listen(address, () => ({ received: (bytes) => heard.push(...bytes), closed() {} }));
  const link = await network.connect(address, () => ({ received() {}, closed() {} }));
  for (const bytes of [new Uint8Array(2), Buffer.alloc(2)]) {
    link.write(bytes.fill(1));
    link.write(bytes.fill(2));
  }
  await Promise.resolve();
  assert.deepEqual(heard, [1, 1, 2, 2, 1, 1, 2, 2]);
});
