/** The contract's plain values. This file imports nothing, so that a sandboxed SDK can load it. */

export const PROTOCOL_VERSION = 1;

export const LIMITS = {
  /** Characters in a token, which names a lease. */
  minToken: 32,
  maxToken: 256,
  minOperatorSecret: 32,
  actionId: 64,
  bodyBytes: 16_384,
  /** UTF-8 bytes in one line of chat. */
  chatBytes: 255,
  subjectBytes: 255,
  letterBytes: 4000,
  rawPayloadBytes: 512,
  /** No map reaches further from its origin, in yards. */
  coordinate: 17_066,
  leases: 2000,
  streamsPerLease: 8,
  /** Events that a lease keeps for a stream that resumes. */
  bufferedEvents: 4096,
  /** Action ids that a lease remembers. */
  rememberedActions: 1024,
  /** A lease may send this many actions at once, and then `actionsPerSecond`. */
  actionBurst: 200,
  actionsPerSecond: 50,
  /** A world holds a character that was in a fight for as long as a logout takes, 20 s as a rule. */
  loginMs: 45_000,
  /** How long one request for a session waits in a full realm's queue. */
  queuedMs: 30_000,
  /** A session with no open stream and no request for this long is ended. */
  abandonedMs: 300_000,
  waitMs: 60_000,
  waitsPerLease: 64,
} as const;

/** The `bag` of whatever is worn or in the backpack. A worn bag goes by its own slot, 19 to 22. */
export const BACKPACK = 255;
export const FIRST_BAG_SLOT = 19;
export const FIRST_BACKPACK_SLOT = 23;
export const BACKPACK_SLOTS = 16;

/** What slots 0 to 18 of {@link BACKPACK} hold. */
export const EQUIPMENT_SLOTS = [
  "head",
  "neck",
  "shoulders",
  "shirt",
  "chest",
  "waist",
  "legs",
  "feet",
  "wrists",
  "hands",
  "finger1",
  "finger2",
  "trinket1",
  "trinket2",
  "back",
  "mainHand",
  "offHand",
  "ranged",
  "tabard",
] as const;

/** In yards. The server is silent about most requests made from further away. */
export const INTERACTION_RANGE = 5;
export const CORPSE_RECLAIM_RANGE = 39;
/** How far from the place that an agent names a portal may be. */
export const PORTAL_SEARCH_YARDS = 40;

/** The `state` of a row in a trainer's list. */
export const TRAINER_SPELL_STATE = { learnable: 0, unavailable: 1, known: 2 } as const;

/** The ids of the events that the bridge makes itself. They lie above every real opcode. */
export const BRIDGE_OPCODES = {
  WB_MOVE_RESULT: 0xFF01,
  WB_MOVE_PROGRESS: 0xFF02,
  WB_SESSION_STATE: 0xFF03,
  WB_AREA: 0xFF07,
  WB_VIEW: 0xFF20,
  WB_GAP: 0xFF21,
  WB_SESSION_ENDED: 0xFF22,
  WB_SYNC: 0xFF23,
  WB_DIED: 0xFF24,
  WB_RELEASED: 0xFF25,
  WB_RESURRECTED: 0xFF26,
} as const;

/** Events that only keep the view current. A feed that someone reads leaves them out. */
export const QUIET_OPCODES: readonly string[] = ["WB_VIEW", "WB_MOVE_PROGRESS", "WB_SYNC"];
