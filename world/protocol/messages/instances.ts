/** Dungeons and raids: being turned away, lockouts and resets. */
import { list, struct, u32, u8 } from "../../../lib/layout.ts";
import { fromClient, fromServer } from "../message.ts";

export const TransferRefusal = { FULL: 1, NOT_FOUND: 2, TOO_MANY_INSTANCES: 3, IN_COMBAT: 5 } as const;
export const ResetRefusal = { PLAYERS_INSIDE: 0, PLAYERS_OFFLINE: 1, PLAYERS_ZONING: 2 } as const;
export const RaidNotice = { HOURS_LEFT: 1, MINUTES_LEFT: 2, LEAVE_NOW: 3, WELCOME: 4 } as const;

export const SMSG_TRANSFER_ABORTED = fromServer("SMSG_TRANSFER_ABORTED", { reason: u8 });
/** The countdown of one who no longer belongs in an instance. 0 ends it. */
export const SMSG_RAID_GROUP_ONLY = fromServer("SMSG_RAID_GROUP_ONLY", { ms: u32, error: u32 });

export const CMSG_RESET_INSTANCES = fromClient("CMSG_RESET_INSTANCES", {});
export const SMSG_INSTANCE_RESET = fromServer("SMSG_INSTANCE_RESET", { map: u32 });
export const SMSG_INSTANCE_RESET_FAILED = fromServer("SMSG_INSTANCE_RESET_FAILED", { reason: u32, map: u32 });

export const SMSG_INSTANCE_SAVE_CREATED = fromServer("SMSG_INSTANCE_SAVE_CREATED", { unused: u32 });
export const SMSG_UPDATE_INSTANCE_OWNERSHIP = fromServer("SMSG_UPDATE_INSTANCE_OWNERSHIP", { isLocked: u32 });
export const SMSG_UPDATE_LAST_INSTANCE = fromServer("SMSG_UPDATE_LAST_INSTANCE", { map: u32 });
export const SMSG_RAID_INSTANCE_MESSAGE = fromServer("SMSG_RAID_INSTANCE_MESSAGE", {
  notice: u32,
  map: u32,
  resetSeconds: u32,
});
export const CMSG_REQUEST_RAID_INFO = fromClient("CMSG_REQUEST_RAID_INFO", {});
export const SMSG_RAID_INSTANCE_INFO = fromServer("SMSG_RAID_INSTANCE_INFO", {
  raids: list(u32, struct({ map: u32, resetSeconds: u32, instance: u32 })),
});
