/** What a client is told on entering the world, and what it then asks by itself. */
import { bool8, cString, f32, i32, list, repeated, struct, u16, u32, u8 } from "../../../lib/layout.ts";
import { fromClient, fromServer } from "../message.ts";
import { point, pose } from "../movement_info.ts";

export const ACTION_BUTTONS = 120;
export const TUTORIAL_WORDS = 8;

export const SMSG_LOGIN_VERIFY_WORLD = fromServer("SMSG_LOGIN_VERIFY_WORLD", { map: u32, pose });
export const SMSG_ACCOUNT_DATA_TIMES = fromServer("SMSG_ACCOUNT_DATA_TIMES", { times: repeated(32, u32, 0) });
export const SMSG_EXPECTED_SPAM_RECORDS = fromServer("SMSG_EXPECTED_SPAM_RECORDS", {
  records: list(u32, cString),
});
export const SMSG_SET_REST_START = fromServer("SMSG_SET_REST_START", { time: u32 });
export const SMSG_BINDPOINTUPDATE = fromServer("SMSG_BINDPOINTUPDATE", {
  position: point,
  map: u32,
  area: u32,
});
export const SMSG_SET_PROFICIENCY = fromServer("SMSG_SET_PROFICIENCY", { itemClass: u8, subclassMask: u32 });
export const SMSG_INITIALIZE_FACTIONS = fromServer("SMSG_INITIALIZE_FACTIONS", {
  factions: list(u32, struct({ flags: u8, standing: i32 })),
});
export const SMSG_LOGIN_SETTIMESPEED = fromServer("SMSG_LOGIN_SETTIMESPEED", {
  packedDate: u32,
  minutesPerSecond: f32,
});
export const SMSG_TRIGGER_CINEMATIC = fromServer("SMSG_TRIGGER_CINEMATIC", { cinematic: u32 });
export const CMSG_NEXT_CINEMATIC_CAMERA = fromClient("CMSG_NEXT_CINEMATIC_CAMERA", {});
export const CMSG_COMPLETE_CINEMATIC = fromClient("CMSG_COMPLETE_CINEMATIC", {});
export const SMSG_INIT_WORLD_STATES = fromServer("SMSG_INIT_WORLD_STATES", {
  map: u32,
  zone: u32,
  states: list(u16, struct({ state: u32, value: u32 })),
});
export const SMSG_UPDATE_WORLD_STATE = fromServer("SMSG_UPDATE_WORLD_STATE", { state: u32, value: u32 });
export const SMSG_WEATHER = fromServer("SMSG_WEATHER", {
  type: u32,
  grade: f32,
  sound: u32,
  isInstant: bool8,
});

export const SMSG_TUTORIAL_FLAGS = fromServer("SMSG_TUTORIAL_FLAGS", {
  seen: repeated(TUTORIAL_WORDS, u32, 0),
});
export const CMSG_TUTORIAL_FLAG = fromClient("CMSG_TUTORIAL_FLAG", { tip: u32 });
export const CMSG_TUTORIAL_CLEAR = fromClient("CMSG_TUTORIAL_CLEAR", {});
export const CMSG_TUTORIAL_RESET = fromClient("CMSG_TUTORIAL_RESET", {});

/** A button holds a spell, item or macro id, with its type in the top byte. */
export const SMSG_ACTION_BUTTONS = fromServer("SMSG_ACTION_BUTTONS", {
  buttons: repeated(ACTION_BUTTONS, u32, 0),
});
export const CMSG_SET_ACTION_BUTTON = fromClient("CMSG_SET_ACTION_BUTTON", { button: u8, action: u32 });
export const CMSG_SET_ACTIONBAR_TOGGLES = fromClient("CMSG_SET_ACTIONBAR_TOGGLES", { bars: u8 });

export const CMSG_QUERY_TIME = fromClient("CMSG_QUERY_TIME", {});
export const SMSG_QUERY_TIME_RESPONSE = fromServer("SMSG_QUERY_TIME_RESPONSE", { unixSeconds: u32 });
export const CMSG_PLAYED_TIME = fromClient("CMSG_PLAYED_TIME", {});
export const SMSG_PLAYED_TIME = fromServer("SMSG_PLAYED_TIME", { totalSeconds: u32, levelSeconds: u32 });

export const MSG_QUERY_NEXT_MAIL_TIME_CLIENT = fromClient("MSG_QUERY_NEXT_MAIL_TIME", {});
export const MSG_QUERY_NEXT_MAIL_TIME_SERVER = fromServer("MSG_QUERY_NEXT_MAIL_TIME", { seconds: f32 });
