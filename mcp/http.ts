/** MCP over Streamable HTTP. Each request stands alone, and all of them play the one character. */
// @ts-types="@modelcontextprotocol/sdk/server/webStandardStreamableHttp"
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { type HttpServer, serveHttp } from "../lib/http.ts";
import type { Address } from "../lib/net/network.ts";
import { guardedBy } from "./http_guard.ts";
import { Host, type HostOptions } from "./host.ts";
import { serverOver } from "./server.ts";

export interface HttpOptions extends HostOptions {
  readonly address: Address;
  /** Every request must carry it as `Authorization: Bearer SECRET`. */
  readonly secret: string;
}

/** Closing it ends the snippets, and takes the character out of the world. */
export interface HttpHost {
  /** It asks for no secret. */
  answer(request: Request): Promise<Response>;
  close(): Promise<void>;
}

export async function openHttpHost(options: HostOptions): Promise<HttpHost> {
  await using stack = new AsyncDisposableStack();
  const host = stack.adopt(new Host(options), (opened) => opened.close());
  await host.sandbox;
  stack.move();
  return {
    async answer(request: Request): Promise<Response> {
      const server = serverOver(host),
        transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
      await server.connect(transport);
      return await transport.handleRequest(request).finally(() => server.close());
    },
    close: () => host.close(),
  };
}

/** The host and its port in one process, for a harness. */
export async function serveMcpOverHttp(options: HttpOptions): Promise<HttpServer> {
  const host = await openHttpHost(options);
  try {
    const http = serveHttp(options.address, guardedBy(options.secret, host.answer));
    return { port: http.port, close: () => host.close().then(() => http.close()) };
  } catch (error) {
    await host.close();
    throw error;
  }
}
