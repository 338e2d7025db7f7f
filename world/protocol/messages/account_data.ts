/** The client's own settings, key bindings, macros and layout, of which the server keeps a copy. */
import { remainingBytes, u32 } from "../../../lib/layout.ts";
import { fromClient, fromServer } from "../message.ts";

export const ACCOUNT_DATA_TYPES = 8;

/** `stream` is zlib, and `size` what it inflates to. A size of 0 is no data. */
const data = { type: u32, size: u32, stream: remainingBytes };

export const CMSG_REQUEST_ACCOUNT_DATA = fromClient("CMSG_REQUEST_ACCOUNT_DATA", { type: u32 });
export const CMSG_UPDATE_ACCOUNT_DATA = fromClient("CMSG_UPDATE_ACCOUNT_DATA", data);
export const SMSG_UPDATE_ACCOUNT_DATA = fromServer("SMSG_UPDATE_ACCOUNT_DATA", data);
