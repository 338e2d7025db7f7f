/** Flight paths. */
import type { Guid, Place } from "./view.ts";

export interface FlightDestination extends Place {
  readonly nodeId: number;
  readonly name: string;
  readonly map: number;
  /** In copper, before any discount for reputation. */
  readonly cost: number;
  readonly hops: number;
}

export interface FlightEvents {
  SMSG_NEW_TAXI_PATH: Record<string, never>;
  SMSG_SHOWTAXINODES: { guid: Guid; here?: string; destinations: FlightDestination[] };
  /** Reasons: `ok`, `not_enough_money`, `busy`, `already_mounted`, `shapeshifted`, `no_vendor_nearby`… */
  SMSG_ACTIVATETAXIREPLY: { ok: boolean; result: number; reason: string };
}
