/** Flight masters. */
import { bool8, list, repeated, u32, unused } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";
import { movementInfo } from "../movement_info.ts";

const MASK_WORDS = 8;

export const TaxiReply = {
  OK: 0,
  SERVER_ERROR: 1,
  NO_SUCH_PATH: 2,
  NOT_ENOUGH_MONEY: 3,
  TOO_FAR_AWAY: 4,
  NO_VENDOR_NEARBY: 5,
  NOT_VISITED: 6,
  BUSY: 7,
  ALREADY_MOUNTED: 8,
  SHAPESHIFTED: 9,
  MOVING: 10,
  SAME_NODE: 11,
  NOT_STANDING: 12,
} as const;

export const CMSG_TAXINODE_STATUS_QUERY = fromClient("CMSG_TAXINODE_STATUS_QUERY", { master: guid });
export const SMSG_TAXINODE_STATUS = fromServer("SMSG_TAXINODE_STATUS", { master: guid, isKnown: bool8 });
export const CMSG_TAXIQUERYAVAILABLENODES = fromClient("CMSG_TAXIQUERYAVAILABLENODES", { master: guid });
export const SMSG_NEW_TAXI_PATH = fromServer("SMSG_NEW_TAXI_PATH", {});
export const SMSG_SHOWTAXINODES = fromServer("SMSG_SHOWTAXINODES", {
  opensWindow: unused(u32, 1),
  master: guid,
  node: u32,
  knownMask: repeated(MASK_WORDS, u32, 0),
});
export const CMSG_ACTIVATETAXI = fromClient("CMSG_ACTIVATETAXI", { master: guid, from: u32, to: u32 });
export const CMSG_ACTIVATETAXIEXPRESS = fromClient("CMSG_ACTIVATETAXIEXPRESS", {
  master: guid,
  /** What the client expects to pay. */
  fare: u32,
  nodes: list(u32, u32),
});
export const SMSG_ACTIVATETAXIREPLY = fromServer("SMSG_ACTIVATETAXIREPLY", { reply: u32 });
export const CMSG_MOVE_SPLINE_DONE = fromClient("CMSG_MOVE_SPLINE_DONE", {
  info: movementInfo,
  splineId: u32,
  unknown: unused(u32, 0),
});
