/** The four towers of the Eastern Plaguelands. */
import type { TowerFront } from "./towers.ts";

const NORTHPASS = 181899;
const STRATHOLME = 2017;
const SCHOLOMANCE = 2057;

export const PLAGUELANDS: TowerFront = {
  zone: 139,
  hinterland: [STRATHOLME, SCHOLOMANCE],
  banner: 182106,
  countStates: { alliance: 2327, horde: 2328 },
  blessings: { alliance: [11413, 11414, 11415, 1386], horde: [30880, 30683, 30682, 29520] },
  captureHonor: 189,
  towers: [{
    name: "Northpass Tower",
    entry: NORTHPASS,
    states: { alliance: 2372, horde: 2373, neutral: 2352 },
    news: { alliance: 13630, horde: 13635 },
    credit: 17696,
    shrines: { alliance: 181682, horde: 181955 },
  }, {
    name: "Crown Guard Tower",
    entry: 182096,
    states: { alliance: 2378, horde: 2379, neutral: 2355 },
    news: { alliance: 13632, horde: 13633 },
    credit: 17689,
    graveyard: 927,
  }, {
    name: "Eastwall Tower",
    entry: 182097,
    states: { alliance: 2354, horde: 2356, neutral: 2361 },
    news: { alliance: 13631, horde: 13636 },
    credit: 17690,
    marchesOn: NORTHPASS,
  }, {
    name: "Plaguewood Tower",
    entry: 182098,
    states: { alliance: 2370, horde: 2371, neutral: 2353 },
    news: { alliance: 13629, horde: 13634 },
    credit: 17698,
    steward: {
      entry: 17209,
      factions: { alliance: 774, horde: 775 },
      looks: { alliance: 17327, horde: 31309 },
    },
  }],
};
