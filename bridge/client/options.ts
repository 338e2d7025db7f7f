import { SUPPORTED_BUILDS } from "../../auth/protocol/messages.ts";
import type { ClientData } from "../../data/client/tables.ts";
import type { Clock } from "../../lib/clock.ts";
import type { Address, Network } from "../../lib/net/network.ts";

export const CLIENT_BUILD: number = SUPPORTED_BUILDS[0];

export interface ClientOptions {
  readonly network: Network;
  readonly clock: Clock;
  readonly clientData: ClientData;
  /** The logon server. */
  readonly auth: Address;
  /** The realm's name. Without one, the first that is online is taken. */
  readonly realm?: string;
  /** Counts before the name, which may be edited while the realm runs. */
  readonly realmId?: number;
  readonly tally?: PacketTally;
}

export interface Account {
  readonly account: string;
  readonly password: string;
}

/** Server packets that came to nothing, by opcode. Many clients may share one tally. */
export class PacketTally {
  /** The client has no use for them. */
  readonly dropped: Record<string, number> = {};
  /** They did not fit their layout. */
  readonly undecodable: Record<string, number> = {};

  count(kind: "dropped" | "undecodable", opcode: string): void {
    this[kind][opcode] = (this[kind][opcode] ?? 0) + 1;
  }
}
