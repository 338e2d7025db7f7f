/** The project's only set-up of HTTP, so that changing the server or the router is a one-file change. */
import type { Address } from "./net/network.ts";

export { Hono as Router } from "hono";
export { bodyLimit } from "hono/body-limit";

/** How long a closing server waits for requests in flight. */
const CLOSE_GRACE_MS = 2000;
/** A peer that answers no ping for this long is gone. */
const SOCKET_IDLE_SECONDS = 60;

export type Handler = (request: Request) => Response | Promise<Response>;

export interface HttpServer {
  readonly port: number;
  close(): Promise<void>;
}

/** Port 0 picks a free one. Throws `Deno.errors.AddrInUse` where the port is taken. */
export function serveHttp({ host, port }: Address, handler: Handler): HttpServer {
  const server = Deno.serve({ hostname: host, port, onListen: () => {} }, handler);
  return {
    port: server.addr.port,
    async close(): Promise<void> {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const grace = new Promise((resolve) => timer = setTimeout(resolve, CLOSE_GRACE_MS));
      await Promise.race([server.shutdown(), grace]);
      clearTimeout(timer);
      server.unref();
    },
  };
}

/** The secret in `Authorization: Bearer SECRET`; empty where there is none. */
export function bearerOf(request: Request): string {
  return request.headers.get("authorization")?.match(/^Bearer +(\S+)$/i)?.[1] ?? "";
}

/** Whether a web page made the request. No page can leave this header out of a WebSocket or a POST. */
export function isFromBrowser(request: Request): boolean {
  return request.headers.has("origin");
}

/** Undefined unless the request is a well-formed WebSocket handshake. */
export function acceptWebSocket(request: Request): Deno.WebSocketUpgrade | undefined {
  try {
    return Deno.upgradeWebSocket(request, { idleTimeout: SOCKET_IDLE_SECONDS });
  } catch {
    return undefined;
  }
}
