/** Fighting the other side: flags, honor, and what is fought over. */

/** The slider of the capture point at which we stand. It moves towards the side that has more players there. */
export interface CaptureView {
  readonly guid: string;
  /** From 0, wholly the Horde's, to 100, wholly the Alliance's. */
  readonly progress: number;
  readonly hordeBelow: number;
  readonly allianceAbove: number;
}

export interface PvpDetails {
  /** By id, the zone's numbers behind scores, flags and towers. Absent where it has none. */
  readonly worldStates?: Readonly<Record<number, number>>;
  readonly capture?: CaptureView;
}

export interface PvpEvents {
  /** `self.worldStates` has them all. */
  SMSG_UPDATE_WORLD_STATE: { stateId: number; value: number };
}
