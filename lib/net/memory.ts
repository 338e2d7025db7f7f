import type { Address, Attach, Link, Listener, Network, Peer } from "./network.ts";

const FIRST_FREE_PORT = 49152;

/** Pipes within one process that carry the same bytes as TCP. Listeners are told apart by port alone. */
export class MemoryNetwork implements Network {
  #nextPort = FIRST_FREE_PORT;

  constructor(readonly host: string = "127.0.0.1", readonly listeners: Map<number, Attach> = new Map()) {}

  /** The same network, as another machine sees it. */
  from(host: string): MemoryNetwork {
    return new MemoryNetwork(host, this.listeners);
  }

  listen(address: Address, attach: Attach): Promise<Listener> {
    const port = address.port || this.#nextPort++;
    if (this.listeners.has(port)) return Promise.reject(new Deno.errors.AddrInUse(`Port ${port} is taken`));
    this.listeners.set(port, attach);
    return Promise.resolve({ port, close: () => void this.listeners.delete(port) });
  }

  connect({ host, port }: Address, attach: Attach): Promise<Link> {
    const accept = this.listeners.get(port);
    if (!accept) return Promise.reject(new Deno.errors.ConnectionRefused(`Nothing listens on port ${port}`));
    const near = new PipeEnd(this.host, host), far = new PipeEnd(host, this.host);
    near.other = far;
    far.other = near;
    near.peer = attach(near);
    far.peer = accept(far);
    return Promise.resolve(near);
  }
}

class PipeEnd implements Link {
  readonly backlog = 0;
  other!: PipeEnd;
  peer!: Peer;
  #isOpen = true;

  constructor(readonly localHost: string, readonly remoteHost: string) {}

  write(bytes: Uint8Array): void {
    if (!this.#isOpen) return;
    const copy = new Uint8Array(bytes); // a Buffer's `slice` would not copy
    queueMicrotask(() => {
      if (this.other.#isOpen) this.other.peer.received(copy);
    });
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    queueMicrotask(() => {
      this.peer.closed();
      this.other.close();
    });
  }
}
