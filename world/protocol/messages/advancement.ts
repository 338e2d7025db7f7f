/** Talents, skills and reputation. */
import { bool8, i32, list, struct, u32, u8 } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

/** The rank counts from 0. */
export const CMSG_LEARN_TALENT = fromClient("CMSG_LEARN_TALENT", { talent: u32, rank: u32 });
/** Asks whether the player is sure. With no trainer, it says that the reset has failed. */
export const MSG_TALENT_WIPE_CONFIRM_SERVER = fromServer("MSG_TALENT_WIPE_CONFIRM", {
  trainer: guid,
  cost: u32,
});
export const MSG_TALENT_WIPE_CONFIRM_CLIENT = fromClient("MSG_TALENT_WIPE_CONFIRM", { trainer: guid });

export const CMSG_UNLEARN_SKILL = fromClient("CMSG_UNLEARN_SKILL", { skill: u32 });

// These name a faction by its slot among the player's reputations. A standing leaves out what it started with.
export const SMSG_SET_FACTION_VISIBLE = fromServer("SMSG_SET_FACTION_VISIBLE", { slot: u32 });
export const SMSG_SET_FACTION_STANDING = fromServer("SMSG_SET_FACTION_STANDING", {
  standings: list(u32, struct({ slot: u32, standing: i32 })),
});
export const CMSG_SET_FACTION_ATWAR = fromClient("CMSG_SET_FACTION_ATWAR", { slot: u32, flags: u8 });
export const CMSG_SET_FACTION_INACTIVE = fromClient("CMSG_SET_FACTION_INACTIVE", { slot: u32, isOn: bool8 });
/** -1 watches none. */
export const CMSG_SET_WATCHED_FACTION = fromClient("CMSG_SET_WATCHED_FACTION", { slot: i32 });

export const SMSG_SET_FORCED_REACTIONS = fromServer("SMSG_SET_FORCED_REACTIONS", {
  reactions: list(u32, struct({ faction: u32, rank: u32 })),
});
