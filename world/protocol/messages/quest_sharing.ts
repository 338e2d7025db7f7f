/** Passing a quest on to the party. */
import { cString, u32, u8 } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

export const PushResult = {
  SHARING: 0,
  CANNOT_TAKE: 1,
  ACCEPTED: 2,
  DECLINED: 3,
  TOO_FAR: 4,
  BUSY: 5,
  LOG_FULL: 6,
  HAS_QUEST: 7,
  FINISHED: 8,
} as const;

export const CMSG_PUSHQUESTTOPARTY = fromClient("CMSG_PUSHQUESTTOPARTY", { quest: u32 });
export const MSG_QUEST_PUSH_RESULT_CLIENT = fromClient("MSG_QUEST_PUSH_RESULT", { guid, result: u8 });
export const MSG_QUEST_PUSH_RESULT_SERVER = fromServer("MSG_QUEST_PUSH_RESULT", { guid, result: u8 });
export const SMSG_QUEST_CONFIRM_ACCEPT = fromServer("SMSG_QUEST_CONFIRM_ACCEPT", {
  quest: u32,
  title: cString,
  guid,
});
export const CMSG_QUEST_CONFIRM_ACCEPT = fromClient("CMSG_QUEST_CONFIRM_ACCEPT", { quest: u32 });
