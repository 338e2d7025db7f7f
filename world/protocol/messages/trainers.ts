/** Learning from trainers. */
import { bool32, cString, list, repeated, struct, u32, u8 } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

export const LessonState = { AVAILABLE: 0, UNAVAILABLE: 1, KNOWN: 2 } as const;
export const LessonFailure = { UNAVAILABLE: 0, NOT_ENOUGH_MONEY: 1, NOT_ENOUGH_SKILL: 2 } as const;

const lesson = { trainer: guid, spell: u32 };

export const CMSG_TRAINER_LIST = fromClient("CMSG_TRAINER_LIST", { trainer: guid });
export const SMSG_TRAINER_LIST = fromServer("SMSG_TRAINER_LIST", {
  trainer: guid,
  type: u32,
  lessons: list(
    u32,
    struct({
      spell: u32,
      state: u8,
      cost: u32,
      talentPoints: u32,
      beginsProfession: bool32,
      level: u8,
      skill: u32,
      skillValue: u32,
      requiredSpells: repeated(3, u32, 0),
    }),
  ),
  greeting: cString,
});
export const CMSG_TRAINER_BUY_SPELL = fromClient("CMSG_TRAINER_BUY_SPELL", lesson);
export const SMSG_TRAINER_BUY_SUCCEEDED = fromServer("SMSG_TRAINER_BUY_SUCCEEDED", lesson);
export const SMSG_TRAINER_BUY_FAILED = fromServer("SMSG_TRAINER_BUY_FAILED", { ...lesson, reason: u32 });
