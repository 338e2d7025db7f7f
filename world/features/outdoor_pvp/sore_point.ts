/** The starter world's one tower. */
import { SORE_POINT_IDS as IDS } from "../../../data/content/sore_point.ts";
import type { TowerFront } from "./towers.ts";

export const SORE_POINT: TowerFront = {
  zone: IDS.zone,
  hinterland: [],
  countStates: { alliance: 9604, horde: 9605 },
  blessings: { alliance: [IDS.blessing], horde: [IDS.blessing] },
  captureHonor: 20,
  towers: [{
    name: "the Last Word",
    entry: IDS.tower,
    states: { alliance: 9606, horde: 9607, neutral: 9608 },
    graveyard: IDS.graveyard,
  }],
};
