/** Skills keep retail's ids. */
export const TRADES = {
  smithing: 164,
  alchemy: 171,
  herbalism: 182,
  mining: 186,
  enchanting: 333,
  fishing: 356,
  skinning: 393,
  lockpicking: 633,
} as const;

export const TRADE_SPELLS = {
  herbalism: 42000,
  mining: 42001,
  skinning: 42002,
  fishing: 42003,
  lockpicking: 42004,
  alchemy: 42010,
  brewTonic: 42011,
  smithing: 42020,
  smelt: 42021,
  forgeKnife: 42022,
  forgeBracers: 42023,
  studyBracers: 42024,
  enchanting: 42030,
  disenchant: 42031,
  enchantBracers: 42032,
} as const;

export const TRADE_ITEMS = {
  pick: 52000,
  knife: 52001,
  rod: 52002,
  herb: 52010,
  ore: 52011,
  bar: 52012,
  leather: 52013,
  dust: 52014,
  minnow: 52015,
  perch: 52016,
  forgedKnife: 52020,
  bracers: 52021,
  bracerPlans: 52022,
} as const;

export const TRADE_CREATURES = { forager: 50860, artisan: 50861 } as const;
export const TRADE_OBJECTS = {
  herb: 50860,
  vein: 50861,
  footlocker: 50862,
  bobber: 50863,
  pool: 50864,
} as const;
export const TRADE_LOCKS = { herb: 9010, vein: 9011, footlocker: 9012 } as const;
export const STURDINESS = 9001;
