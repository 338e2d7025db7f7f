/** Duels. `flag` is the game object that stands between the two. */
import { bool8, cString, u32 } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

export const SMSG_DUEL_REQUESTED = fromServer("SMSG_DUEL_REQUESTED", { flag: guid, challenger: guid });
export const CMSG_DUEL_ACCEPTED = fromClient("CMSG_DUEL_ACCEPTED", { flag: guid });
export const CMSG_DUEL_CANCELLED = fromClient("CMSG_DUEL_CANCELLED", { flag: guid });
export const SMSG_DUEL_COUNTDOWN = fromServer("SMSG_DUEL_COUNTDOWN", { ms: u32 });
export const SMSG_DUEL_OUTOFBOUNDS = fromServer("SMSG_DUEL_OUTOFBOUNDS", {});
export const SMSG_DUEL_INBOUNDS = fromServer("SMSG_DUEL_INBOUNDS", {});
export const SMSG_DUEL_COMPLETE = fromServer("SMSG_DUEL_COMPLETE", { wasDecided: bool8 });
export const SMSG_DUEL_WINNER = fromServer("SMSG_DUEL_WINNER", {
  hasFled: bool8,
  winner: cString,
  loser: cString,
});
