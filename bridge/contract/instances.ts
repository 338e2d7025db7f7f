/** Dungeons and raids. Times are in milliseconds since 1970. */
import type { Named } from "./view.ts";

/** A raid whose copy you are tied to, since a boss has died there. */
export interface Lockout {
  readonly map: Named;
  /** Those with the same number are tied to the same copy. */
  readonly instance: number;
  readonly resetsAt: number;
}

export interface InstanceEvents {
  /** A dungeon has turned us away: `full`, `not_found`, `too_many_instances` or `in_combat`. */
  SMSG_TRANSFER_ABORTED: { readonly code: number; readonly reason: string };
  SMSG_INSTANCE_RESET: { readonly map: Named };
  /** Reasons: `players_inside`, `players_offline` and `players_zoning`. */
  SMSG_INSTANCE_RESET_FAILED: { readonly map: Named; readonly code: number; readonly reason: string };
  /** We are now locked to this raid. */
  SMSG_INSTANCE_SAVE_CREATED: Record<string, never>;
  SMSG_RAID_INSTANCE_INFO: { readonly lockouts: readonly Lockout[] };
  /** On entering a raid, and as its reset comes near. */
  SMSG_RAID_INSTANCE_MESSAGE: { readonly map: Named; readonly resetsAt: number };
}
