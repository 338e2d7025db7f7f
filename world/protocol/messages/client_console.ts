/** What the client's own console sends for a game master. */
import { cString, u32 } from "../../../lib/layout.ts";
import { fromClient, fromServer } from "../message.ts";
import { pose } from "../movement_info.ts";

export const CMSG_WORLD_TELEPORT = fromClient("CMSG_WORLD_TELEPORT", { time: u32, map: u32, pose });
export const CMSG_WHOIS = fromClient("CMSG_WHOIS", { name: cString });
export const SMSG_WHOIS = fromServer("SMSG_WHOIS", { text: cString });
