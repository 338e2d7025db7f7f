/** The help window's tickets, and the client's own bug report. */
import {
  bool32,
  bool8,
  cString,
  f32,
  type Layout,
  remainingBytes,
  sizedCString,
  struct,
  u32,
  u8,
  type ValueOf,
  whenOneOf,
} from "../../../lib/layout.ts";
import { fromClient, fromServer } from "../message.ts";
import { point } from "../movement_info.ts";

export const MAX_TICKET_BYTES = 1999;

export const TicketStatus = { OPEN: 6, NONE: 10 } as const;
export const TicketEscalation = { UNASSIGNED: 0, ASSIGNED: 1, ESCALATED: 2 } as const;
export const TicketChange = { UPDATED: 1, CLOSED: 2, SURVEY: 3 } as const;
export const TicketResult = {
  NO_TICKET: 0,
  EXISTS: 1,
  CREATED: 2,
  NOT_CREATED: 3,
  UPDATED: 4,
  NOT_UPDATED: 5,
  DELETED: 9,
} as const;

export const CMSG_GMTICKET_SYSTEMSTATUS = fromClient("CMSG_GMTICKET_SYSTEMSTATUS", {});
export const SMSG_GMTICKET_SYSTEMSTATUS = fromServer("SMSG_GMTICKET_SYSTEMSTATUS", { isOpen: bool32 });

export const CMSG_GMTICKET_GETTICKET = fromClient("CMSG_GMTICKET_GETTICKET", {});
export const SMSG_GMTICKET_GETTICKET = fromServer("SMSG_GMTICKET_GETTICKET", {
  status: u32,
  ticket: whenOneOf(
    "status",
    [TicketStatus.OPEN],
    struct({
      text: cString,
      category: u8,
      ageDays: f32,
      oldestAgeDays: f32,
      daysSinceUpdate: f32,
      escalation: u8,
      isRead: bool8,
    }),
  ),
});

export const CMSG_GMTICKET_CREATE = fromClient("CMSG_GMTICKET_CREATE", {
  category: u8,
  map: u32,
  position: point,
  text: cString,
  reserved: cString,
  /** Compressed, and only with a complaint of harassment. */
  chatLog: remainingBytes,
});
export const SMSG_GMTICKET_CREATE = fromServer("SMSG_GMTICKET_CREATE", { result: u32 });

export const CMSG_GMTICKET_UPDATETEXT = fromClient("CMSG_GMTICKET_UPDATETEXT", {
  category: u8,
  text: cString,
});
export const SMSG_GMTICKET_UPDATETEXT = fromServer("SMSG_GMTICKET_UPDATETEXT", { result: u32 });

export const CMSG_GMTICKET_DELETETICKET = fromClient("CMSG_GMTICKET_DELETETICKET", {});
export const SMSG_GMTICKET_DELETETICKET = fromServer("SMSG_GMTICKET_DELETETICKET", { result: u32 });

export const SMSG_GM_TICKET_STATUS_UPDATE = fromServer("SMSG_GM_TICKET_STATUS_UPDATE", { change: u32 });

const MAX_SURVEY_QUESTIONS = 10;
const answer = struct({ rating: u8, remark: cString });
type Answer = ValueOf<typeof answer> & { readonly question: number };

/** A question of 0 ends a list that is not full. */
const answers: Layout<readonly Answer[]> = {
  read(reader): Answer[] {
    const all: Answer[] = [];
    for (let question; all.length < MAX_SURVEY_QUESTIONS && (question = reader.u32());) {
      all.push({ question, ...answer.read(reader) });
    }
    return all;
  },
  write(writer, all): void {
    for (const each of all) {
      writer.u32(each.question);
      answer.write(writer, each);
    }
    if (all.length < MAX_SURVEY_QUESTIONS) writer.u32(0);
  },
};

export const CMSG_GMSURVEY_SUBMIT = fromClient("CMSG_GMSURVEY_SUBMIT", {
  survey: u32,
  answers,
  comment: cString,
});

export const CMSG_BUG = fromClient("CMSG_BUG", {
  isSuggestion: bool32,
  text: sizedCString,
  topic: sizedCString,
});
