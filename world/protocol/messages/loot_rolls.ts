/** Rolling for loot, and handing it out. */
import { list, mapped, trailing, u32, u8, unused } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

export const Vote = { PASS: 0, NEED: 1, GREED: 2 } as const;

/** By `Vote`, how `SMSG_LOOT_ROLL` tells of a choice for which no dice have been thrown. */
export const VOTE_NOTICES: readonly { readonly number: number; readonly vote: number }[] = [
  { number: 128, vote: 128 },
  { number: 0, vote: 0 },
  { number: 128, vote: 2 },
];

const place = { source: guid, slot: u32 };
const prize = { item: u32, suffixFactor: unused(u32, 0), randomProperty: u32 };

export const SMSG_LOOT_START_ROLL = fromServer("SMSG_LOOT_START_ROLL", {
  ...place,
  ...prize,
  countdownMs: u32,
  /** A bit for each `Vote` that is allowed. */
  votes: trailing(u8),
});
export const CMSG_LOOT_ROLL = fromClient("CMSG_LOOT_ROLL", { ...place, vote: u8 });
export const SMSG_LOOT_ROLL = fromServer("SMSG_LOOT_ROLL", {
  ...place,
  player: guid,
  ...prize,
  number: u8,
  vote: u8,
  isAutomatic: mapped(trailing(u8), () => undefined, () => 0),
});
export const SMSG_LOOT_ROLL_WON = fromServer("SMSG_LOOT_ROLL_WON", {
  ...place,
  ...prize,
  winner: guid,
  number: u8,
  vote: u8,
});
export const SMSG_LOOT_ALL_PASSED = fromServer("SMSG_LOOT_ALL_PASSED", { ...place, ...prize });

export const SMSG_LOOT_MASTER_LIST = fromServer("SMSG_LOOT_MASTER_LIST", { looters: list(u8, guid) });
export const CMSG_LOOT_MASTER_GIVE = fromClient("CMSG_LOOT_MASTER_GIVE", {
  source: guid,
  slot: u8,
  to: guid,
});
