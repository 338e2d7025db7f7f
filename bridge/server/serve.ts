/** Puts a bridge on a real port, with WebSockets for its streams. */
import { acceptWebSocket, bearerOf, type HttpServer, isFromBrowser, serveHttp } from "../../lib/http.ts";
import type { Address } from "../../lib/net/network.ts";
import type { Bridge } from "./bridge.ts";
import { failureResponse } from "./failure.ts";

/** A reader this far behind is cut off, and can resume with `since`. */
export const MAX_UNSENT_BYTES = 16 * 2 ** 20;

/** Throws `Deno.errors.AddrInUse` where the port is taken. Closing the server closes the bridge. */
export function serveBridge(bridge: Bridge, address: Address): HttpServer {
  const server = serveHttp(
    address,
    (request) => wantsStream(request) ? stream(bridge, request) : bridge.fetch(request),
  );
  return {
    port: server.port,
    async close(): Promise<void> {
      await bridge.close();
      await server.close();
    },
  };
}

function wantsStream(request: Request): boolean {
  return request.headers.has("upgrade") && !isFromBrowser(request) &&
    URL.parse(request.url)?.pathname === "/events";
}

function stream(bridge: Bridge, request: Request): Response {
  const query = new URL(request.url).searchParams, outbox = new Outbox();
  const opened = bridge.openStream(
    { token: query.get("token") ?? "", since: query.get("since") ?? undefined, secret: bearerOf(request) },
    outbox,
  );
  if (!opened.ok) return failureResponse(opened);
  const upgrade = acceptWebSocket(request);
  if (!upgrade) {
    opened.close();
    return failureResponse({
      ok: false,
      error: "upgrade_required",
      hint: "The WebSocket handshake is ill-formed.",
    });
  }
  upgrade.socket.onopen = () => outbox.attach(upgrade.socket);
  upgrade.socket.onclose = upgrade.socket.onerror = () => opened.close();
  return upgrade.response;
}

/** Holds the frames that come before the socket has opened. */
class Outbox {
  readonly #early: string[] = [];
  #socket?: WebSocket;
  #isClosed = false;

  attach(socket: WebSocket): void {
    this.#socket = socket;
    for (const frame of this.#early.splice(0)) this.message(frame);
    if (this.#isClosed) socket.close();
  }

  message(frame: string): void {
    if (!this.#socket) this.#early.push(frame);
    else if (this.#socket.bufferedAmount > MAX_UNSENT_BYTES) this.#socket.close();
    else if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(frame);
  }

  closed(): void {
    this.#isClosed = true;
    this.#socket?.close();
  }
}
