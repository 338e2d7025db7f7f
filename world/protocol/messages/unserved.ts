/** Messages that the world does not act on. A feature that takes one up moves it to a file of its own. */
import { cString, u32 } from "../../../lib/layout.ts";
import { fromClient } from "../message.ts";
import { pose } from "../movement_info.ts";

export const CMSG_PLAYER_LOGOUT = fromClient("CMSG_PLAYER_LOGOUT", {});
export const CMSG_REQUEST_ACCOUNT_DATA = fromClient("CMSG_REQUEST_ACCOUNT_DATA", { type: u32 });
export const CMSG_TELEPORT_TO_UNIT = fromClient("CMSG_TELEPORT_TO_UNIT", { name: cString });
export const CMSG_WORLD_TELEPORT = fromClient("CMSG_WORLD_TELEPORT", { time: u32, map: u32, pose });
