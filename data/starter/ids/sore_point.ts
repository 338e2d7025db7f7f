import { SORE_POINT_IDS } from "../../content/sore_point.ts";

export const SORE = {
  map: 660,
  areas: { zone: SORE_POINT_IDS.zone, ring: 9602 },
  triggers: { wayIn: 9601, wayOut: 9602 },
  graveyards: { tower: SORE_POINT_IDS.graveyard, common: 9602 },
  factions: { alliance: 9601, horde: 9602, referees: 9603 },
  creatures: {
    allianceGuard: 50651,
    hordeGuard: 50652,
    allianceQuartermaster: 50653,
    hordeQuartermaster: 50654,
    allianceCook: 50655,
    hordeCook: 50656,
    referee: 50657,
  },
  objects: { tower: SORE_POINT_IDS.tower, wayIn: 50652, wayOut: 50653 },
  items: { cloak: 50651, bracers: 50652, dagger: 50653 },
  spells: { blessing: SORE_POINT_IDS.blessing },
} as const;
