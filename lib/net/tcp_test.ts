import assert from "node:assert/strict";
import { tcp } from "./tcp.ts";

Deno.test("each socket gets its own bytes whole, though the writer reuses them and nobody reads meanwhile", async () => {
  const WRITES = 600, SIZE = 20_000, links = [], bothCame = Promise.withResolvers();
  const listener = await tcp.listen({ host: "127.0.0.1", port: 0 }, (link) => {
    if (links.push(link) === 2) bothCame.resolve();
    return { received() {}, closed() {} };
  });
  const connect = () => Deno.connect({ hostname: "127.0.0.1", port: listener.port });
  const clients = [await connect(), await connect()];
  await bothCame.promise;
  listener.close();

  const bytes = new Uint8Array(SIZE), byteOf = (client, write) => (2 * write + client) % 251;
  for (let write = 0; write < WRITES; write++) {
    links.forEach((link, client) => link.write(bytes.fill(byteOf(client, write))));
  }
  assert.ok(links.every(({ backlog }) => backlog > 0));

  for (const [client, connection] of clients.entries()) {
    let at = 0;
    for await (const chunk of connection.readable) {
      assert.ok(chunk.every((byte, i) => byte === byteOf(client, Math.floor((at + i) / SIZE))));
      if ((at += chunk.length) === WRITES * SIZE) links[client].close();
    }
    assert.deepEqual([at, links[client].backlog], [WRITES * SIZE, 0]);
  }
});

Deno.test("a client that has stopped sending still gets what was written, and then the link closes", async () => {
  for (const size of [10, 8_000_000]) {
    const closed = Promise.withResolvers();
    const listener = await tcp.listen({ host: "127.0.0.1", port: 0 }, (link) => ({
      received: () => link.write(new Uint8Array(size)),
      closed: closed.resolve,
    }));
    const client = await Deno.connect({ hostname: "127.0.0.1", port: listener.port });
    await client.write(Uint8Array.of(1));
    await client.closeWrite();
    assert.equal((await new Response(client.readable).bytes()).length, size);
    await closed.promise;
    listener.close();
  }
});
