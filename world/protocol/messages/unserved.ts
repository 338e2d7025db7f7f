/** Messages that the world does not act on. A feature that takes one up moves it to a file of its own. */
import { cString } from "../../../lib/layout.ts";
import { fromClient } from "../message.ts";

export const CMSG_PLAYER_LOGOUT = fromClient("CMSG_PLAYER_LOGOUT", {});
export const CMSG_TELEPORT_TO_UNIT = fromClient("CMSG_TELEPORT_TO_UNIT", { name: cString });
