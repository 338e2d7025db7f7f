/** Each hub's are in the order of their chains. */
export const QUESTS = {
  // Tansy Camp
  kill: 50001,
  talk: 50002,
  collect: 50003,
  overseers: 50004,
  tansyToTown: 50005,

  // Ashfoot Camp
  beetles: 50101,
  watcher: 50102,
  tentPegs: 50103,
  bullies: 50104,
  ashfootToTown: 50105,

  // Middling
  residence: 50201,
  lodgings: 50202,
  plumes: 50203,
  thistles: 50204,
  tuskers: 50205,
  voteTurnips: 50206,
  voteLeeks: 50207,
  hides: 50208,
  soup: 50209,
  wolves: 50210,
  townToStones: 50211,

  // Lake Lackaday
  slopkin: 50301,
  crabPots: 50302,
  island: 50303,
  bottle: 50304,
  burble: 50305,

  // The Aldermen
  braziers: 50401,
  ratepayers: 50402,
  stamps: 50403,
  assessor: 50404,
  stonesToHalt: 50405,

  // Carter's Halt
  tollmen: 50501,
  parcels: 50502,
  escort: 50503,
  wanted: 50504,
  haltToCave: 50505,

  // The Undercroft
  spinners: 50601,
  glowcaps: 50602,
  deepHall: 50603,
  dowager: 50604,
  vault: 50605,
  charter: 50606,
} as const;
