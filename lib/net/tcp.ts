/** TCP through `node:net`, which costs less CPU and memory for each socket than `Deno.Conn`. */
import net from "node:net";
import type { Address, Attach, Link, Listener, Network } from "./network.ts";

/** How long a closing link waits for the other side to take its last bytes. */
const LINGER_MS = 2000;
const ACCEPT_BACKLOG = 1024;

export const tcp: Network = {
  async listen(address: Address, attach: Attach): Promise<Listener> {
    const server = net.createServer((socket) => adopt(socket, attach));
    await listenOn(server, address);
    return { port: (server.address() as net.AddressInfo).port, close: () => void server.close() };
  },

  connect({ host, port }: Address, attach: Attach): Promise<Link> {
    return new Promise((resolve, reject) => {
      const socket = net.connect({ host, port }, () => resolve(adopt(socket, attach)));
      socket.once("error", reject);
    });
  },
};

/** Rejects with `Deno.errors.AddrInUse` where the port is taken. */
export function listenOn(server: net.Server, { host, port }: Address): Promise<void> {
  return new Promise((resolve, reject) => {
    server.on("error", (error: NodeJS.ErrnoException) => {
      reject(error.code === "EADDRINUSE" ? new Deno.errors.AddrInUse(error.message) : error);
    });
    server.listen({ host, port, backlog: ACCEPT_BACKLOG }, resolve);
  });
}

function adopt(socket: net.Socket, attach: Attach): Link {
  let isOpen = true;
  let linger: ReturnType<typeof setTimeout> | undefined;
  socket.setNoDelay(true);
  const link: Link = {
    remoteHost: withoutIpv6Prefix(socket.remoteAddress),
    localHost: withoutIpv6Prefix(socket.localAddress),
    get backlog(): number {
      return socket.writableLength;
    },
    write(bytes: Uint8Array): void {
      if (isOpen) socket.write(bytes);
    },
    close(): void {
      if (!isOpen) return;
      isOpen = false;
      socket.end(() => socket.destroy());
      linger = setTimeout(() => socket.destroy(), LINGER_MS);
    },
  };
  socket.on("error", () => {}); // "close" follows every error
  const peer = attach(link);
  socket.on("data", (chunk: Uint8Array) => {
    // A plain view, since a Buffer's `slice` does not copy.
    if (isOpen) peer.received(new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.length));
  });
  socket.on("close", () => {
    isOpen = false;
    clearTimeout(linger);
    peer.closed();
  });
  return link;
}

export function withoutIpv6Prefix(host: string = ""): string {
  return host.replace(/^::ffff:(?=\d+\.)/, "");
}
