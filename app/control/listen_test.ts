import assert from "node:assert/strict";
import { connect } from "node:net";
import { listenForControl } from "./listen.ts";

const HOST = "127.0.0.1", ANY_PORT = { host: HOST, port: 0 };

function listen(access, told = []) {
  const parent = { role: "world", send: (message) => told.push(message) };
  return listenForControl(parent, access, () => new Response("here"));
}

Deno.test("an address has 100 connections to a control plane, and no more", async () => {
  await using stack = new AsyncDisposableStack();
  const server = stack.adopt(await listen({ address: ANY_PORT }), (open) => open.close());
  function isAnswered() {
    const socket = stack.adopt(connect(server.port, HOST).on("error", () => {}), (open) => open.destroy());
    socket.write("GET / HTTP/1.1\r\nHost: plane\r\n\r\n");
    return new Promise((resolve) => socket.on("data", () => resolve(true)).on("close", () => resolve(false)));
  }
  for (let i = 0; i < 100; i++) assert.equal(await isAnswered(), true);
  assert.equal(await isAnswered(), false);
});

Deno.test("a control plane whose port is taken moves to its spare, or names the setting", async () => {
  using other = Deno.listen({ hostname: HOST, port: 0 });
  const address = { host: HOST, port: other.addr.port }, told = [];
  await assert.rejects(listen({ address }), /control\.world_port\): it is in use/);

  const server = await listen({ address, spare: ANY_PORT }, told);
  assert.deepEqual(told, [{ type: "control", address: { host: HOST, port: server.port } }]);
  assert.equal(await (await fetch(`http://${HOST}:${server.port}/`)).text(), "here");
  await server.close();
});
