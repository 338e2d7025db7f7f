/** Each names a row of SoundEntries.dbc. */
import { u32 } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromServer } from "../message.ts";

export const SMSG_PLAY_SOUND = fromServer("SMSG_PLAY_SOUND", { sound: u32 });
export const SMSG_PLAY_MUSIC = fromServer("SMSG_PLAY_MUSIC", { sound: u32 });
/** Heard from where the object is. */
export const SMSG_PLAY_OBJECT_SOUND = fromServer("SMSG_PLAY_OBJECT_SOUND", { sound: u32, guid });
