/** Fighting the other side: flags, honor, and what is fought over. */

/** The slider of the capture point at which we stand. It moves towards the side that has more players there. */
export interface CaptureView {
  readonly guid: string;
  /** From 0, wholly the Horde's, to 100, wholly the Alliance's. */
  readonly progress: number;
  readonly hordeBelow: number;
  readonly allianceAbove: number;
}

/** Each is present where it applies. */
export interface PvpStatus {
  /** Flagged, so that the other side can attack it. Attacking or helping it flags us. */
  readonly pvp?: boolean;
  /** In an arena, where all but its own group are its enemies. */
  readonly freeForAll?: boolean;
  /** It has just attacked a player, which the guards of neutral towns punish. */
  readonly contested?: boolean;
  /** From 1 to 14. */
  readonly honorRank?: number;
}

/** Ranks run from 1 to 14, with 0 for none, and change as each week ends. */
export interface HonorView {
  readonly rank: number;
  readonly highestRank: number;
  /** Towards the next rank, from 0 to 1. */
  readonly rankProgress: number;
  readonly today: { readonly kills: number; readonly dishonorableKills: number };
  readonly yesterday: { readonly kills: number; readonly honor: number };
  readonly thisWeek: { readonly kills: number; readonly honor: number };
  /** `standing` is the place on one's side, or 0. */
  readonly lastWeek: { readonly kills: number; readonly honor: number; readonly standing: number };
  readonly lifetime: { readonly kills: number; readonly dishonorableKills: number };
}

export interface PvpDetails {
  /** We have chosen to stay flagged. */
  readonly wantsPvp?: boolean;
  /** By id, the zone's numbers behind scores, flags and towers. Absent where it has none. */
  readonly worldStates?: Readonly<Record<number, number>>;
  readonly capture?: CaptureView;
}

export interface PvpEvents {
  /** Honor gained, or below zero a dishonorable kill. A bonus has no victim. */
  SMSG_PVP_CREDIT: { honor: number; victimGuid?: string; victimRank: number };
  MSG_INSPECT_HONOR_STATS: { guid: string; honor: HonorView };
  /** The other side is fighting our guards or civilians there. */
  SMSG_ZONE_UNDER_ATTACK: { zoneId: number; zoneName: string };
  /** An objective has changed hands. */
  SMSG_DEFENSE_MESSAGE: { zoneId: number; zoneName: string; text: string };
  /** `self.worldStates` has them all. */
  SMSG_UPDATE_WORLD_STATE: { stateId: number; value: number };
}
