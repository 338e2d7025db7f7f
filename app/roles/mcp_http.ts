/** Holds the port of `mcp --http`, since the MCP server's own process may run programs. */
import { UserError } from "../../lib/errors.ts";
import { serveHttp } from "../../lib/http.ts";
import { guardedBy } from "../../mcp/http_guard.ts";
import { passOn } from "../agent/relay.ts";
import { runService } from "../process/role.ts";

await runService("mcp_http", async ({ address, secret }, parent) => {
  await parent.turn;
  try {
    return serveHttp(address, guardedBy(secret, (request) => passOn(parent.questions, request))).close;
  } catch (error) {
    if (!(error instanceof Deno.errors.AddrInUse)) throw error;
    throw new UserError(`Another program has taken port ${address.port}, which MCP was to be served on.`);
  }
});
