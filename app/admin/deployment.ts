/** Where the admin's requests go: to this machine's realm, or over ssh. */
import type { Login, Transport } from "../../lib/control/client.ts";
import type { HttpLine } from "../../lib/control/over_http.ts";
import type { Address } from "../../lib/net/network.ts";

/** A world's control plane that is reached without asking auth. */
export interface KnownWorld {
  readonly address: Address;
  readonly key?: string;
}

export interface Deployment extends Disposable {
  /** For people, such as `this machine`. */
  readonly name: string;
  readonly auth: Transport;
  /** False where asking would only start a database, to hear that nothing runs. */
  mayBeRunning(): boolean;
  operator(): Promise<Login>;
  /** For when auth cannot say where the world is. It may turn out to run another realm. */
  ownWorld(): KnownWorld | undefined;
  lineTo(realmId: number | undefined, address: Address): HttpLine;
  /** Hears that auth, or that realm, has taken a request. */
  reached(realmId?: number): void;
}
