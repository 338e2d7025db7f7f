/** The PvP flag, honor, and news of fighting in the open. */
import { bool8, i32, sizedCString, trailing, u16, u32, u8 } from "../../../lib/layout.ts";
import { HONOR_RANK_BYTE, PlayerField } from "../fields.ts";
import { type Guid, guid } from "../guid.ts";
import { type BodyOf, fromClient, fromServer } from "../message.ts";

/** On the wire, the first of the fourteen ranks follows this many ranks of dishonor, which nobody holds. */
const RANKS_OF_DISHONOR = 4;

/** With no `isOn`, it is switched. */
export const CMSG_TOGGLE_PVP = fromClient("CMSG_TOGGLE_PVP", { isOn: trailing(bool8) });
export const SMSG_ZONE_UNDER_ATTACK = fromServer("SMSG_ZONE_UNDER_ATTACK", { zone: u32 });
export const SMSG_DEFENSE_MESSAGE = fromServer("SMSG_DEFENSE_MESSAGE", { zone: u32, text: sizedCString });
/** `honor` is below zero for a dishonorable kill. A bonus has no victim. */
export const SMSG_PVP_CREDIT = fromServer("SMSG_PVP_CREDIT", { honor: i32, victim: guid, victimRank: u32 });

export const MSG_INSPECT_HONOR_STATS_CLIENT = fromClient("MSG_INSPECT_HONOR_STATS", { guid });
export const MSG_INSPECT_HONOR_STATS_SERVER = fromServer("MSG_INSPECT_HONOR_STATS", {
  guid,
  highestRank: u8,
  killsToday: u16,
  dishonorToday: u16,
  killsYesterday: u32,
  killsLastWeek: u32,
  killsThisWeek: u32,
  honorableKills: u32,
  dishonorableKills: u32,
  honorYesterday: u32,
  honorLastWeek: u32,
  honorThisWeek: u32,
  standing: u32,
  rankProgress: u8,
});

/** What a player's own fields say of its honor, which others learn only by asking. */
export function honorStatsIn(guid: Guid, words: Uint32Array): BodyOf<typeof MSG_INSPECT_HONOR_STATS_SERVER> {
  return {
    guid,
    highestRank: words[PlayerField.BYTES] >>> 8 * HONOR_RANK_BYTE,
    killsToday: words[PlayerField.KILLS_TODAY] & 0xffff,
    dishonorToday: words[PlayerField.KILLS_TODAY] >>> 16,
    killsYesterday: words[PlayerField.KILLS_YESTERDAY],
    killsLastWeek: words[PlayerField.KILLS_LAST_WEEK],
    killsThisWeek: words[PlayerField.KILLS_THIS_WEEK],
    honorableKills: words[PlayerField.HONORABLE_KILLS],
    dishonorableKills: words[PlayerField.DISHONORABLE_KILLS],
    honorYesterday: words[PlayerField.HONOR_YESTERDAY],
    honorLastWeek: words[PlayerField.HONOR_LAST_WEEK],
    honorThisWeek: words[PlayerField.HONOR_THIS_WEEK],
    standing: words[PlayerField.STANDING],
    rankProgress: words[PlayerField.RANK_PROGRESS] & 0xff,
  };
}

export function rankToWire(rank: number): number {
  return rank && rank + RANKS_OF_DISHONOR;
}

export function rankFromWire(shown: number): number {
  return Math.max(0, shown - RANKS_OF_DISHONOR);
}
