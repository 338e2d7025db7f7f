/** TCP through `node:net`, which costs no more CPU for each socket than `Deno.Conn`, and less memory. */
import net from "node:net";
import type { Address, Attach, Link, Listener, Network } from "./network.ts";

/** How long a closing link waits for the other side to take its last bytes. */
const LINGER_MS = 2000;
const ACCEPT_BACKLOG = 1024;
const SHARED_BUFFER_BYTES = 32 * 1024;

export const tcp: Network = {
  async listen(address: Address, attach: Attach): Promise<Listener> {
    const server = net.createServer({ noDelay: true }, (socket) => new SocketLink(socket, attach));
    await listenOn(server, address);
    return { port: (server.address() as net.AddressInfo).port, close: () => void server.close() };
  },

  connect({ host, port }: Address, attach: Attach): Promise<Link> {
    return new Promise((resolve, reject) => {
      const socket = net.connect(
        { host, port, noDelay: true },
        () => resolve(new SocketLink(socket, attach)),
      );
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

/** All sockets write from this, since the system nearly always takes a write whole and at once. */
let sharedBuffer = new Uint8Array(SHARED_BUFFER_BYTES);

class SocketLink implements Link {
  readonly remoteHost: string;
  readonly localHost: string;
  #isOpen = true;
  /** Whether the last write had to wait. It spares most writes a look into the socket. */
  #wasBehind = false;
  #linger: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly socket: net.Socket, attach: Attach) {
    this.remoteHost = withoutIpv6Prefix(socket.remoteAddress);
    this.localHost = withoutIpv6Prefix(socket.localAddress);
    socket.on("error", () => {}); // "close" follows every error
    const peer = attach(this);
    socket.on("data", (chunk: Uint8Array) => {
      // A plain view, since a Buffer's `slice` does not copy.
      if (this.#isOpen) peer.received(new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.length));
    });
    // With nothing left to send, the orderly shutdown that would follow is a wasted trip into the kernel.
    socket.on("end", () => this.backlog === 0 && socket.destroy());
    socket.on("close", () => {
      this.#isOpen = false;
      clearTimeout(this.#linger);
      peer.closed();
    });
  }

  get backlog(): number {
    return this.#wasBehind ? this.socket.writableLength : 0;
  }

  write(bytes: Uint8Array): void {
    if (!this.#isOpen) return;
    const isShared = this.backlog === 0 && bytes.length <= SHARED_BUFFER_BYTES;
    if (isShared) sharedBuffer.set(bytes);
    this.socket.write(isShared ? sharedBuffer.subarray(0, bytes.length) : new Uint8Array(bytes));
    this.#wasBehind = this.socket.writableLength > 0;
    // The socket keeps what it could not send yet.
    if (isShared && this.#wasBehind) sharedBuffer = new Uint8Array(SHARED_BUFFER_BYTES);
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.socket.end(() => this.socket.destroy());
    this.#linger = setTimeout(() => this.socket.destroy(), LINGER_MS);
  }
}

export function withoutIpv6Prefix(host: string = ""): string {
  return host.replace(/^::ffff:(?=\d+\.)/, "");
}
