import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { serveVisitors } from "./http.ts";

const HOST = "127.0.0.1";
const ROOMY = { connections: 50, connectionsPerHost: 50, requestMs: 60_000, idleMs: 120_000 };
const GET = "GET / HTTP/1.1\r\nHost: site\r\n\r\n";

async function start(limits, isProxy = () => false) {
  const echo = async (request, peer) =>
    new Response(`${peer.remoteAddr.hostname} ${await request.text().catch(() => "")}`);
  const server = await serveVisitors({ host: HOST, port: 0 }, echo, isProxy, { ...ROOMY, ...limits });
  const sockets = [];
  return {
    /** Its `answer` is the first that comes, and empty where the connection closes with none. */
    async visit(text) {
      const socket = connect(server.port, HOST).on("error", () => {});
      const closed = new Promise((resolve) => socket.on("close", () => resolve("")));
      const answer = Promise.race([
        closed,
        new Promise((resolve) => socket.on("data", (bytes) => resolve(`${bytes}`))),
      ]);
      sockets.push(socket);
      await once(socket, "connect");
      socket.write(text);
      return { socket, answer, closed };
    },
    async [Symbol.asyncDispose]() {
      for (const socket of sockets) socket.destroy();
      await server.close();
    },
  };
}

Deno.test("a visitor who trickles a head or a body is cut off, and so is a silent one", async () => {
  await using site = await start({ requestMs: 200, idleMs: 400 });
  const starts = [
    "GET / HTTP/1.1\r\nHost: site\r\nX: ",
    "POST / HTTP/1.1\r\nHost: site\r\nContent-Length: 99999\r\n\r\n",
  ];
  await Promise.all(starts.map(async (text) => {
    const { socket, answer, closed } = await site.visit(text),
      trickle = setInterval(() => socket.write("a"), 20);
    await closed.finally(() => clearInterval(trickle));
    assert.match(await answer, /^(HTTP\/1.1 408 |$)/);
  }));
  await (await site.visit("")).closed;
});

Deno.test("an address has so many connections, a proxy more, and the site so many in all", async () => {
  for (const [isProxy, allowed] of [[false, 2], [true, 4]]) {
    await using site = await start({ connectionsPerHost: 2, connections: 4 }, () => isProxy);
    for (let i = 0; i < allowed; i++) assert.match(await (await site.visit(GET)).answer, /^HTTP\/1.1 200 /);
    assert.equal(await (await site.visit(GET)).answer, "");
  }
});

Deno.test("a request that is no HTTP, names no host that can be, or has a huge head is refused", async () => {
  await using site = await start({});
  const statusOf = async (text) => (await (await site.visit(text)).answer).split(" ")[1];
  assert.equal(await statusOf("hello\r\n\r\n"), "400");
  assert.equal(await statusOf("GET / HTTP/1.1\r\nHost: a b\r\n\r\n"), "400");
  assert.equal(await statusOf(`GET / HTTP/1.1\r\nHost: site\r\nX: ${"a".repeat(17_000)}\r\n\r\n`), "431");
  assert.equal(await statusOf(GET), "200");
});
