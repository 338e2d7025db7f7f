/** MCP over Streamable HTTP. Each request stands alone, and all of them play the one character. */
// @ts-types="@modelcontextprotocol/sdk/server/webStandardStreamableHttp"
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { secretsMatch } from "../lib/crypto.ts";
import { bearerOf, bodyLimit, type HttpServer, isFromBrowser, Router, serveHttp } from "../lib/http.ts";
import type { Address } from "../lib/net/network.ts";
import { Host, type HostOptions } from "./host.ts";
import { serverOver } from "./server.ts";

export const MCP_PATH = "/mcp";
const MAX_BODY_BYTES = 2 ** 20;

export interface HttpOptions extends HostOptions {
  readonly address: Address;
  /** Every request must carry it as `Authorization: Bearer SECRET`. */
  readonly secret: string;
}

/** Closing it ends the snippets, and takes the character out of the world. */
export async function serveMcpOverHttp(options: HttpOptions): Promise<HttpServer> {
  const host = new Host(options), app = new Router();
  app.use(async (context, next) => {
    if (isFromBrowser(context.req.raw)) return context.text("Web pages may not use this server.", 403);
    if (secretsMatch(bearerOf(context.req.raw), options.secret)) return await next();
    return context.text("Send the secret as `Authorization: Bearer SECRET`.", 401);
  });
  app.post(MCP_PATH, bodyLimit({ maxSize: MAX_BODY_BYTES }), async ({ req }) => {
    const server = serverOver(host),
      transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    return await transport.handleRequest(req.raw).finally(() => server.close());
  });
  app.all(
    MCP_PATH,
    (context) => context.text("This server sends nothing unasked: use POST.", 405, { allow: "POST" }),
  );

  try {
    await host.sandbox;
    const http = serveHttp(options.address, (request) => app.fetch(request));
    return { port: http.port, close: () => host.close().then(() => http.close()) };
  } catch (error) {
    await host.close();
    throw error;
  }
}
