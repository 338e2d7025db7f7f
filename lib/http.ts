/** The project's only set-up of HTTP, so that changing the server or the router is a one-file change. */
import type { AddressInfo } from "node:net";
import type { Address } from "./net/network.ts";
import { Places } from "./net/subscribers.ts";
import { listenOn, withoutIpv6Prefix } from "./net/tcp.ts";

export { Hono as Router } from "hono";
export { bodyLimit } from "hono/body-limit";

/** How long a closing server waits for requests in flight. */
const CLOSE_GRACE_MS = 2000;
/** A peer that answers no ping for this long is gone. */
const SOCKET_IDLE_SECONDS = 60;

export interface VisitorLimits {
  readonly connections: number;
  readonly connectionsPerHost: number;
  /** For a whole request to arrive, however its bytes trickle in. */
  readonly requestMs: number;
  readonly idleMs: number;
}

export const VISITOR_LIMITS: VisitorLimits = {
  connections: 5000,
  connectionsPerHost: 200,
  requestMs: 30_000,
  /** Longer than proxies keep a connection for their next request. */
  idleMs: 75_000,
};

export type Handler = (request: Request) => Response | Promise<Response>;

export interface HttpServer {
  readonly port: number;
  close(): Promise<void>;
}

/**
 * Port 0 picks a free one. Throws `Deno.errors.AddrInUse` where the port is taken. It has no limit on connections,
 * but unlike `serveVisitors` it knows its port at once, which the callers of `serveBridge` rely on.
 */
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

/** As `Deno.serve` tells of a request's sender. */
interface Peer {
  readonly remoteAddr: { readonly transport: "tcp"; readonly hostname: string };
}

/**
 * For a port that strangers reach. `Deno.serve` keeps any number of silent connections for ever, and `node:http`
 * need not. A proxy speaks for many visitors, so it has no limit of its own.
 */
export async function serveVisitors(
  address: Address,
  handler: (request: Request, peer: Peer) => Response | Promise<Response>,
  isProxy: (host: string) => boolean,
  limits: VisitorLimits = VISITOR_LIMITS,
): Promise<HttpServer> {
  const [{ createServer }, { getRequestListener }] = await Promise.all([
    import("node:http"),
    import("@hono/node-server"),
  ]);
  const server = createServer(
    {
      requestTimeout: limits.requestMs,
      headersTimeout: limits.requestMs,
      connectionsCheckingInterval: Math.ceil(limits.requestMs / 10),
      keepAliveTimeout: limits.idleMs,
    },
    getRequestListener(
      (request, { incoming }) =>
        handler(request, { remoteAddr: { transport: "tcp", hostname: incoming.socket.remoteAddress ?? "" } }),
      { overrideGlobalObjects: false },
    ),
  );
  const places = new Places(limits.connectionsPerHost);
  server.maxConnections = limits.connections;
  server.timeout = limits.idleMs;
  server.on("connection", (socket) => {
    const host = withoutIpv6Prefix(socket.remoteAddress);
    if (isProxy(host)) return;
    const giveBack = places.take(host);
    if (giveBack) socket.once("close", giveBack);
    else socket.destroy();
  });
  await listenOn(server, address);
  return {
    port: (server.address() as AddressInfo).port,
    async close(): Promise<void> {
      const timer = setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(timer);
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
