/** Battlegrounds. Times are in milliseconds since 1970. */

export type BattleSide = "alliance" | "horde";

export interface BattleQueueView {
  readonly map: number;
  readonly name: string;
  readonly status: "queued" | "invited";
  /** The match that you asked for or are invited to. */
  readonly match?: number;
  /** Of late, where enough have waited to tell. */
  readonly averageWaitMs?: number;
  /** When an invitation lapses. */
  readonly expiresAt?: number;
}

export interface FlagView {
  /** It is `away` before the gates open, and for a while after a capture. */
  readonly state: "home" | "carried" | "dropped" | "away";
  /** Where its stand is, to which its side brings the other flag. */
  readonly base?: { readonly x: number; readonly y: number; readonly z: number };
  readonly carrierGuid?: string;
  /** Where it was last known to be, while it is carried or dropped. */
  readonly at?: { readonly x: number; readonly y: number };
  /** What to use, while that is in sight. */
  readonly objectGuid?: string;
}

export interface StrongholdView {
  readonly name: string;
  readonly kind: "base" | "graveyard" | "tower" | "mine";
  /** Where its banner or its master stands. */
  readonly at: { readonly x: number; readonly y: number; readonly z: number };
  /** A claim that stands long enough makes it `held`, or a tower `burnt`. */
  readonly state: "neutral" | "claimed" | "held" | "burnt";
  /** Who has claimed, holds or burnt it. */
  readonly side?: BattleSide;
  /** While that is in sight. */
  readonly bannerGuid?: string;
}

export interface BattleView {
  readonly map: number;
  readonly name: string;
  readonly match: number;
  /** Yours. */
  readonly side: BattleSide;
  readonly phase: "preparing" | "running" | "over";
  readonly beginsAt?: number;
  /** Once it is over: when you are sent back, and who won, if anyone did. */
  readonly closesAt?: number;
  readonly winner?: BattleSide;
  /** For a ghost that stands by a spirit guide. */
  readonly nextWaveAt?: number;
  /** On a flag field, each side's own flag and its captures of the other's. */
  readonly flags?: Readonly<Record<BattleSide, FlagView>>;
  readonly captures?: Readonly<Record<BattleSide, number>>;
  readonly capturesToWin?: number;
  /** In Arathi Basin, where `score` is resources, and Alterac Valley, where it is reinforcements left. */
  readonly strongholds?: readonly StrongholdView[];
  readonly score?: Readonly<Record<BattleSide, number>>;
  readonly scoreToWin?: number;
}

export interface BattleScore {
  readonly guid: string;
  readonly name?: string;
  readonly killingBlows: number;
  readonly honorableKills: number;
  readonly deaths: number;
  readonly bonusHonor: number;
  /**
   * The battleground's own columns. On a flag field: captures, and returns. In Arathi Basin: bases assaulted, and
   * defended. In Alterac Valley: the same for graveyards and for towers, then mines taken and leaders killed.
   */
  readonly objectives: readonly number[];
}

export interface BattleDetails {
  readonly battleQueues?: readonly BattleQueueView[];
  /** The match that you play in. */
  readonly battle?: BattleView;
}

export interface BattleEvents {
  /** A battlemaster's battleground, and the matches that are being played at your level. */
  SMSG_BATTLEFIELD_LIST: { guid: string; map: number; name: string; matches: readonly number[] };
  /** `map` is 0 where you have left a queue or a match. */
  SMSG_BATTLEFIELD_STATUS: { map: number; status: "none" | "queued" | "invited" | "playing" };
  /** Your group has joined a queue; or, where not `ok`, you or one of it is a deserter. */
  SMSG_GROUP_JOINED_BATTLEGROUND: { ok: boolean; map?: number };
  SMSG_BATTLEGROUND_PLAYER_JOINED: { guid: string; name?: string };
  SMSG_BATTLEGROUND_PLAYER_LEFT: { guid: string; name?: string };
  /** On request, and as a match ends. */
  MSG_PVP_LOG_DATA: { over: boolean; winner?: BattleSide; scores: readonly BattleScore[] };
  /** An enemy has taken your insignia, so only a spirit guide can raise you. */
  SMSG_PLAYER_SKINNED: Record<string, never>;
}
