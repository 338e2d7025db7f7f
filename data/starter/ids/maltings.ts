/** The ids of the dungeon, and the names by which its rows find their scripts. */

export const MALTINGS_MAP = 9001;

export const MALTINGS_AREAS = { porch: 9500, cellars: 9501 } as const;
export const MALTINGS_TRIGGERS = { wayIn: 9500, wayOut: 9501 } as const;
export const MALTINGS_GRAVEYARD = 9500;
export const MALTINGS_QUEST = 50550;

export const MALTINGS_CREATURES = {
  drayman: 50550,
  maltman: 50551,
  taster: 50552,
  watchman: 50553,
  cooper: 50554,
  apprentice: 50555,
  mother: 50556,
  dreg: 50557,
  landlord: 50558,
  regular: 50559,
} as const;

export const MALTINGS_OBJECTS = {
  wayIn: 50500,
  wayOut: 50501,
  cooperageDoor: 50502,
  taproomDoor: 50503,
  workbench: 50504,
  vat: 50505,
  snug: 50506,
} as const;

export const MALTINGS_SPELLS = {
  hairOfTheDog: 50500,
  tartRemark: 50501,
  bungMallet: 50502,
  sourPuddle: 50503,
  lastOrders: 50504,
  chuckingOut: 50505,
  onTheHouse: 50506,
  absentFriends: 50507,
} as const;

export const MALTINGS_ITEMS = {
  dregs: 50500,
  barrelLid: 50501,
  adze: 50502,
  apron: 50503,
  paddle: 50504,
  waders: 50505,
  gloves: 50506,
  cosh: 50507,
  waistcoat: 50508,
  dressingGown: 50509,
  bell: 50510,
  signet: 50511,
  barTowel: 50512,
} as const;

export const MALTINGS_SCRIPTS = {
  instance: "instance_maltings",
  cooper: "boss_cooper_hogshead",
  mother: "boss_mother_vinegar",
  landlord: "boss_landlord_tunn",
} as const;
