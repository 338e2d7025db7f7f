/** Byte streams as a port. `tcp.ts` is the real one, and `memory.ts` its twin for tests and labs. */

export interface Address {
  readonly host: string;
  readonly port: number;
}

/** Our end of one connection. */
export interface Link {
  readonly remoteHost: string;
  /** The address of ours that the other side reached. */
  readonly localHost: string;
  /** Bytes written that the other side has not taken yet. */
  readonly backlog: number;
  /** The caller may use the bytes again at once. Does nothing once the link is closed. */
  write(bytes: Uint8Array): void;
  /** Sends what was written, then closes. Nothing more is received. */
  close(): void;
}

/** What listens at our end. */
export interface Peer {
  /** The bytes are the peer's to keep and to change. It must not throw. */
  received(bytes: Uint8Array): void;
  /** Called once, whichever side closed. */
  closed(): void;
}

export type Attach = (link: Link) => Peer;

export interface Listener {
  readonly port: number;
  /** Stops accepting. Open links stay open. */
  close(): void;
}

export interface Network {
  /** Port 0 picks a free one. Rejects with `Deno.errors.AddrInUse` where the port is taken. */
  listen(address: Address, attach: Attach): Promise<Listener>;
  connect(address: Address, attach: Attach): Promise<Link>;
}
