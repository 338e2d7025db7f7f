/** Opening a connection and keeping it open. */
import {
  bool8,
  bytes,
  compressed,
  cString,
  remainingBytes,
  struct,
  trailing,
  u32,
  u8,
  untilEnd,
  when,
  whenFlag,
} from "../../../lib/layout.ts";
import { fromClient, fromServer } from "../message.ts";

export const AuthResult = {
  OK: 12,
  FAILED: 13,
  UNAVAILABLE: 16,
  SYSTEM_ERROR: 17,
  VERSION_MISMATCH: 20,
  UNKNOWN_ACCOUNT: 21,
  SHUTTING_DOWN: 24,
  WAIT_QUEUE: 27,
  BANNED: 28,
} as const;

export const AddonType = { BANNED: 0, ENABLED: 1, BLIZZARD: 2 } as const;
const MAX_ADDON_LIST_BYTES = 65_536;

export const SMSG_AUTH_CHALLENGE = fromServer("SMSG_AUTH_CHALLENGE", { seed: u32 });

export const CMSG_AUTH_SESSION = fromClient("CMSG_AUTH_SESSION", {
  build: u32,
  serverId: u32,
  account: cString,
  seed: u32,
  proof: bytes(20),
  addons: trailing(
    compressed(
      untilEnd(struct({ name: cString, isSigned: bool8, checksum: u32, urlChecksum: u32 })),
      MAX_ADDON_LIST_BYTES,
    ),
  ),
});

export const SMSG_AUTH_RESPONSE = fromServer("SMSG_AUTH_RESPONSE", {
  result: u8,
  /** With `OK`, nine bytes about billing. With `WAIT_QUEUE`, the last four bytes are the place in the queue. */
  details: remainingBytes,
});

export const SMSG_ADDON_INFO = fromServer("SMSG_ADDON_INFO", {
  addons: untilEnd(struct({
    type: u8,
    hasInfo: bool8,
    info: whenFlag(
      "hasInfo",
      1,
      struct({
        keyVersion: u8,
        key: when("keyVersion", (version) => version !== 0, bytes(256)),
        update: u32,
      }),
    ),
    hasUrl: bool8,
    url: whenFlag("hasUrl", 1, cString),
  })),
});

export const CMSG_PING = fromClient("CMSG_PING", { sequence: u32, latencyMs: u32 });
export const SMSG_PONG = fromServer("SMSG_PONG", { sequence: u32 });

export const LogoutResult = { OK: 0, IN_COMBAT: 1, FROZEN: 2, IN_THE_AIR: 3 } as const;

export const CMSG_LOGOUT_REQUEST = fromClient("CMSG_LOGOUT_REQUEST", {});
export const SMSG_LOGOUT_RESPONSE = fromServer("SMSG_LOGOUT_RESPONSE", { result: u32, isInstant: bool8 });
export const CMSG_LOGOUT_CANCEL = fromClient("CMSG_LOGOUT_CANCEL", {});
export const SMSG_LOGOUT_CANCEL_ACK = fromServer("SMSG_LOGOUT_CANCEL_ACK", {});
export const SMSG_LOGOUT_COMPLETE = fromServer("SMSG_LOGOUT_COMPLETE", {});

/** Rows of the client's own table, whose words it shows around `text`. */
export const ServerNotice = {
  SHUTDOWN_TIME: 1,
  RESTART_TIME: 2,
  CUSTOM: 3,
  SHUTDOWN_CANCELLED: 4,
  RESTART_CANCELLED: 5,
} as const;

export const SMSG_SERVER_MESSAGE = fromServer("SMSG_SERVER_MESSAGE", { type: u32, text: cString });
