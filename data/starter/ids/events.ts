/** Those of the valley's calendar, its hunt and its haunting. */
export const EVENTS = {
  show: 1,
  prizeGiving: 2,
  huntStores: 801,
  huntCarts: 802,
  huntBell: 803,
  hunt: 804,
  huntOver: 805,
  kingFallen: 806,
  haunting: 811,
  westFields: 812,
  eastFields: 813,
  hauntingWanes: 814,
  hauntingOver: 815,
} as const;

export const SHOW_HOLIDAY = 9801;
export const SHOW_CONDITION = 50801;

export const EVENT_STATES = {
  hides: 9801,
  hidesGoal: 9802,
  meat: 9803,
  meatGoal: 9804,
  daysLeft: 9805,
  battlesWon: 9811,
  westAttacked: 9812,
  westLeft: 9813,
  eastAttacked: 9814,
  eastLeft: 9815,
} as const;

export const EVENT_CREATURES = {
  steward: 50800,
  storekeeper: 50810,
  bellRinger: 50811,
  turnipKing: 50812,
  huntMaster: 50813,
  carter: 50814,
  sexton: 50820,
  crier: 50821,
  landlord: 50822,
  milestone: 50823,
  crackedMilestone: 50824,
  tenant: 50825,
  oldTenant: 50826,
  bailiff: 50827,
  arrear: 50828,
  rentCollector: 50829,
  clerk: 50830,
  rentBook: 50831,
  pedlar: 50832,
} as const;

export const EVENT_OBJECTS = { stores: 50810, trophy: 50811, claim: 50820 } as const;

export const EVENT_ITEMS = {
  toffeeTurnip: 50800,
  rosette: 50801,
  huntCloak: 50810,
  rentToken: 50820,
  sextonsGloves: 50821,
} as const;

export const EVENT_SPELLS = { relief: 50820 } as const;

export const EVENT_QUESTS = {
  bestInShow: 50800,
  hides: 50810,
  meat: 50811,
  bell: 50812,
  huntsEnd: 50813,
  tokens: 50820,
  rentBook: 50821,
} as const;
