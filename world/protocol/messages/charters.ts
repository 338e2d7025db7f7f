/** Guild charters, which the protocol calls petitions. `charter` is the item's guid. */
import { cString, list, padding, struct, u32, u8, unused } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

export const CharterResult = {
  OK: 0,
  ALREADY_SIGNED: 1,
  ALREADY_IN_GUILD: 2,
  CANNOT_SIGN_OWN: 3,
  NEED_MORE_SIGNATURES: 4,
} as const;

/** The client's window has no more lines. */
export const MAX_SIGNATURES = 9;

const renaming = { charter: guid, name: cString };

export const CMSG_PETITION_SHOWLIST = fromClient("CMSG_PETITION_SHOWLIST", { npc: guid });
export const SMSG_PETITION_SHOWLIST = fromServer("SMSG_PETITION_SHOWLIST", {
  npc: guid,
  offers: list(u8, struct({ index: u32, entry: u32, displayId: u32, price: u32, flags: unused(u32, 1) })),
  signatures: u32,
});
export const CMSG_PETITION_BUY = fromClient("CMSG_PETITION_BUY", {
  npc: guid,
  before: padding(12),
  name: cString,
  after: padding(51),
});
export const CMSG_PETITION_QUERY = fromClient("CMSG_PETITION_QUERY", { id: u32, charter: guid });
export const SMSG_PETITION_QUERY_RESPONSE = fromServer("SMSG_PETITION_QUERY_RESPONSE", {
  id: u32,
  owner: guid,
  name: cString,
  body: unused(cString, ""),
  flags: unused(u32, 1),
  minSignatures: u32,
  maxSignatures: u32,
  restrictions: padding(38),
});
export const CMSG_PETITION_SHOW_SIGNATURES = fromClient("CMSG_PETITION_SHOW_SIGNATURES", { charter: guid });
export const SMSG_PETITION_SHOW_SIGNATURES = fromServer("SMSG_PETITION_SHOW_SIGNATURES", {
  charter: guid,
  owner: guid,
  id: u32,
  signatures: list(u8, struct({ signer: guid, choice: padding(4) })),
});
export const CMSG_OFFER_PETITION = fromClient("CMSG_OFFER_PETITION", { charter: guid, to: guid });
export const CMSG_PETITION_SIGN = fromClient("CMSG_PETITION_SIGN", { charter: guid, choice: padding(1) });
export const SMSG_PETITION_SIGN_RESULTS = fromServer("SMSG_PETITION_SIGN_RESULTS", {
  charter: guid,
  signer: guid,
  result: u32,
});
export const MSG_PETITION_DECLINE_CLIENT = fromClient("MSG_PETITION_DECLINE", { charter: guid });
export const MSG_PETITION_DECLINE_SERVER = fromServer("MSG_PETITION_DECLINE", { player: guid });
export const MSG_PETITION_RENAME_CLIENT = fromClient("MSG_PETITION_RENAME", renaming);
export const MSG_PETITION_RENAME_SERVER = fromServer("MSG_PETITION_RENAME", renaming);
export const CMSG_TURN_IN_PETITION = fromClient("CMSG_TURN_IN_PETITION", { charter: guid });
export const SMSG_TURN_IN_PETITION_RESULTS = fromServer("SMSG_TURN_IN_PETITION_RESULTS", { result: u32 });
