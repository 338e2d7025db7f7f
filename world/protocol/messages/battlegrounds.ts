/** Queueing for a battleground, and all that is asked and told inside one. */
import { bool8, f32, i32, list, struct, u32, u8, when, whenOneOf } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

/** How many queues a player can be in. The match that it plays takes one. */
export const QUEUE_SLOTS = 3;
export const BattleStatus = { QUEUED: 1, INVITED: 2, PLAYING: 3 } as const;
export const BattleWinner = { horde: 0, alliance: 1, nobody: 2 } as const;
/** In place of a map, where a group has not joined. */
export const DESERTER_REFUSAL = -2;

export const CMSG_BATTLEMASTER_HELLO = fromClient("CMSG_BATTLEMASTER_HELLO", { guid });
export const CMSG_BATTLEFIELD_LIST = fromClient("CMSG_BATTLEFIELD_LIST", { map: u32 });
export const SMSG_BATTLEFIELD_LIST = fromServer("SMSG_BATTLEFIELD_LIST", {
  battlemaster: guid,
  map: u32,
  bracket: u8,
  matches: list(u32, u32),
});

export const CMSG_BATTLEMASTER_JOIN = fromClient("CMSG_BATTLEMASTER_JOIN", {
  battlemaster: guid,
  map: u32,
  /** 0 for the first that has room. */
  match: u32,
  asGroup: bool8,
});
export const CMSG_BATTLEFIELD_JOIN = fromClient("CMSG_BATTLEFIELD_JOIN", { map: u32 });
export const SMSG_GROUP_JOINED_BATTLEGROUND = fromServer("SMSG_GROUP_JOINED_BATTLEGROUND", { map: i32 });

export const CMSG_BATTLEFIELD_STATUS = fromClient("CMSG_BATTLEFIELD_STATUS", {});
export const SMSG_BATTLEFIELD_STATUS = fromServer("SMSG_BATTLEFIELD_STATUS", {
  slot: u32,
  /** 0 empties the slot. */
  map: u32,
  battle: when(
    "map",
    (map) => map !== 0,
    struct({
      bracket: u8,
      match: u32,
      status: u32,
      queued: whenOneOf("status", [BattleStatus.QUEUED], struct({ averageMs: u32, waitedMs: u32 })),
      invited: whenOneOf("status", [BattleStatus.INVITED], struct({ remainingMs: u32 })),
      /** `closesInMs` is 0 until the match is over. */
      playing: whenOneOf("status", [BattleStatus.PLAYING], struct({ closesInMs: u32, elapsedMs: u32 })),
    }),
  ),
});

/** Where it does not enter, it leaves the queue. */
export const CMSG_BATTLEFIELD_PORT = fromClient("CMSG_BATTLEFIELD_PORT", { map: u32, enters: bool8 });
export const CMSG_LEAVE_BATTLEFIELD = fromClient("CMSG_LEAVE_BATTLEFIELD", { map: u32 });
export const SMSG_BATTLEGROUND_PLAYER_JOINED = fromServer("SMSG_BATTLEGROUND_PLAYER_JOINED", { guid });
export const SMSG_BATTLEGROUND_PLAYER_LEFT = fromServer("SMSG_BATTLEGROUND_PLAYER_LEFT", { guid });

export const MSG_PVP_LOG_DATA_CLIENT = fromClient("MSG_PVP_LOG_DATA", {});
export const MSG_PVP_LOG_DATA_SERVER = fromServer("MSG_PVP_LOG_DATA", {
  isOver: bool8,
  winner: when("isOver", Boolean, u8),
  scores: list(
    u32,
    struct({
      guid,
      rank: u32,
      killingBlows: u32,
      honorableKills: u32,
      deaths: u32,
      bonusHonor: u32,
      /** The battleground's own columns. */
      objectives: list(u32, u32),
    }),
  ),
});

const dot = struct({ guid, x: f32, y: f32 });
export const MSG_BATTLEGROUND_PLAYER_POSITIONS_CLIENT = fromClient("MSG_BATTLEGROUND_PLAYER_POSITIONS", {});
export const MSG_BATTLEGROUND_PLAYER_POSITIONS_SERVER = fromServer("MSG_BATTLEGROUND_PLAYER_POSITIONS", {
  mates: list(u32, dot),
  carriers: list(u8, dot),
});

export const CMSG_AREA_SPIRIT_HEALER_QUERY = fromClient("CMSG_AREA_SPIRIT_HEALER_QUERY", { guid });
export const CMSG_AREA_SPIRIT_HEALER_QUEUE = fromClient("CMSG_AREA_SPIRIT_HEALER_QUEUE", { guid });
export const SMSG_AREA_SPIRIT_HEALER_TIME = fromServer("SMSG_AREA_SPIRIT_HEALER_TIME", {
  guid,
  remainingMs: u32,
});

export const SMSG_PLAYER_SKINNED = fromServer("SMSG_PLAYER_SKINNED", { wasReleased: bool8 });
