export const CREATURES = {
  /** The quest giver nearest to the start. */
  warden: 50001,
  trader: 50002,
  scout: 50003,
  spiritHealer: 50004,
  /** Neutral, level 1. */
  shoat: 50010,
  /** Hostile, level 2. */
  grubber: 50011,
  /** Hostile, level 3. */
  overseer: 50012,
  /** Hostile, and far too strong for a new character. */
  bear: 50013,
  /** A critter. */
  hare: 50014,
  strider: 50015,
  tusker: 50016,
  wolf: 50017,

  // Ashfoot Camp
  matron: 50100,
  sutler: 50101,
  watcher: 50102,
  cinderBeetle: 50103,
  gnawer: 50104,
  gnawerBully: 50105,

  // Middling
  reeve: 50200,
  innkeeper: 50201,
  banker: 50202,
  auctioneer: 50290,
  guildMaster: 50286,
  tabardDesigner: 50287,
  smith: 50203,
  grocer: 50204,
  fletcher: 50205,
  apothecary: 50206,
  bagmaker: 50207,
  constable: 50208,
  turnipCandidate: 50209,
  leekCandidate: 50210,
  watchman: 50211,
  sheep: 50212,
  warriorTrainer: 50250,
  paladinTrainer: 50251,
  hunterTrainer: 50252,
  rogueTrainer: 50253,
  priestTrainer: 50254,
  shamanTrainer: 50255,
  mageTrainer: 50256,
  warlockTrainer: 50257,
  druidTrainer: 50258,
  flintTotem: 50270,
  kettleTotem: 50271,
  cinderTotem: 50272,

  // Lake Lackaday
  fisher: 50300,
  shoreCrab: 50301,
  slopkin: 50302,
  burble: 50303,

  // The Aldermen and the Arrears
  antiquary: 50400,
  ratepayer: 50401,
  patientShade: 50402,
  assessor: 50403,
  bailiff: 50404,

  // Carter's Halt and the Tollgate
  carter: 50500,
  surveyor: 50501,
  collector: 50502,
  auditor: 50503,
  levy: 50504,
  clerk: 50505,
  ambusher: 50506,

  // The Undercroft
  prospector: 50600,
  spinner: 50601,
  doorwarden: 50602,
  dowager: 50603,
  hatchling: 50604,
  pedlar: 50605,

  // Flight masters
  tansyFlier: 50850,
  townFlier: 50851,
  ashfootFlier: 50852,

  // Pets
  stableMaster: 51500,
  pitClerk: 51501,
} as const;

export const OBJECTS = {
  ledger: 50001,
  chair: 50002,
  thistle: 50003,
  crabPot: 50004,
  brazier: 50005,
  parcel: 50006,
  poster: 50007,
  strongbox: 50008,
  glowcap: 50009,
  vaultDoor: 50010,
  charterChest: 50011,
  mailbox: 50100,
  meetingStone: 50150,

  duelFlag: 51500,
} as const;
