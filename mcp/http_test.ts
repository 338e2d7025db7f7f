import assert from "node:assert/strict";
import { serveMcpOverHttp } from "./http.ts";

Deno.test("a harness serves MCP over HTTP from its own process, to those with the secret", async () => {
  await using stack = new AsyncDisposableStack();
  const dir = stack.adopt(await Deno.makeTempDir(), (made) => Deno.remove(made, { recursive: true }));
  const options = { dir, connection: () => new Promise(() => {}), secret: "sesame" };
  const server = await serveMcpOverHttp({ ...options, address: { host: "127.0.0.1", port: 0 } });
  stack.defer(() => server.close());
  const listTools = (secret) =>
    fetch(`http://127.0.0.1:${server.port}/mcp`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${secret}`,
        accept: "application/json, text/event-stream",
        "content-type": "application/json",
      },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" }),
    });
  const refused = await listTools("wrong");
  await refused.body.cancel();
  assert.equal(refused.status, 401);
  const { result } = await (await listTools(options.secret)).json();
  assert.ok(result.tools.some(({ name }) => name === "run_snippet"));
});
