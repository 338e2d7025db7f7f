/** What a plugin may use. The reference shows these names as words. */
export const LIMITS = {
  sourceBytes: 256 * 1024,
  memoryMegabytes: 32,
  /** A unit of fuel is one call or one turn of a loop within the engine. */
  fuelPerCall: 3_000_000,
  fuelPerLoad: 30_000_000,
  fuelGainedPerTick: 3_000_000,
  fuelSavedUp: 40_000_000,
  faultsThatDisable: 5,
  minutesThatFaultsCount: 10,
  /** Actions that raise events whose handlers act again, within one tick. */
  chainedActions: 8,
  /** Of one request to the world, or one answer. */
  messageCharacters: 100_000,
  textCharacters: 1000,
  logLinesPerCall: 20,
  keyCharacters: 100,
  valueCharacters: 4000,
  keysPerRealm: 10_000,
  keysPerCharacter: 50,
  timers: 1000,
  commands: 50,
  menuOptions: 200,
  optionCharacters: 200,
  creatureKinds: 100,
  spawns: 500,
  summons: 200,
  waresPerVendor: 128,
  /** A character with so many gets no more from plugins. */
  lettersPerMailbox: 200,
  queriesAtOnce: 4,
  queryValues: 10,
  queryRows: 1000,
  querySeconds: 5,
} as const;

export const MAX_PLUGINS = 50;

/** What the world's own work costs a plugin, in fuel. */
export const COSTS = {
  call: 1000,
  request: 400,
  character: 2,
  action: 2000,
  goods: 8000,
  line: 400,
  /** A cast or a summons, which sets much else going. */
  upheaval: 30_000,
  listener: 100,
} as const;
