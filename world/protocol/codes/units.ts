/** Values of the update fields of units and players. */

export const UnitFlag = {
  NOT_ATTACKABLE: 0x2,
  CONTROL_LOST: 0x4,
  PLAYER_CONTROLLED: 0x8,
  PET_RENAMABLE: 0x10,
  PET_ABANDONABLE: 0x20,
  IMMUNE_TO_PLAYERS: 0x100,
  IMMUNE_TO_CREATURES: 0x200,
  LOOTING: 0x400,
  PVP: 0x1000,
  SILENCED: 0x2000,
  UNTARGETABLE: 0x1_0000,
  PACIFIED: 0x2_0000,
  STUNNED: 0x4_0000,
  IN_COMBAT: 0x8_0000,
  IN_FLIGHT: 0x10_0000,
  DISARMED: 0x20_0000,
  CONFUSED: 0x40_0000,
  FLEEING: 0x80_0000,
  POSSESSED: 0x100_0000,
  NOT_SELECTABLE: 0x200_0000,
  SKINNABLE: 0x400_0000,
  AURAS_VISIBLE: 0x800_0000,
} as const;

/** Worked out for each viewer. `TAPPED` means that the kill will be someone else's. */
export const DynamicFlag = {
  LOOTABLE: 0x1,
  TRACKED: 0x2,
  TAPPED: 0x4,
  STUDIED: 0x10,
  LOOKS_DEAD: 0x20,
} as const;

export const PlayerFlag = {
  AWAY: 0x2,
  BUSY: 0x4,
  GROUP_LEADER: 0x1,
  GAME_MASTER: 0x8,
  GHOST: 0x10,
  RESTING: 0x20,
  FREE_FOR_ALL: 0x80,
  /** It has lately attacked a player, which the guards of neutral towns punish. */
  CONTESTED: 0x100,
  WANTS_PVP: 0x200,
  HIDE_HELM: 0x400,
  HIDE_CLOAK: 0x800,
} as const;
export const StandState = {
  STAND: 0,
  SIT: 1,
  SIT_CHAIR: 2,
  SLEEP: 3,
  SIT_LOW_CHAIR: 4,
  DEAD: 7,
  KNEEL: 8,
} as const;
export const RestState = { RESTED: 1, NORMAL: 2 } as const;
export const Gender = { MALE: 0, FEMALE: 1 } as const;

export const RaceId = {
  HUMAN: 1,
  ORC: 2,
  DWARF: 3,
  NIGHT_ELF: 4,
  UNDEAD: 5,
  TAUREN: 6,
  GNOME: 7,
  TROLL: 8,
} as const;

export const ClassId = {
  WARRIOR: 1,
  PALADIN: 2,
  HUNTER: 3,
  ROGUE: 4,
  PRIEST: 5,
  SHAMAN: 7,
  MAGE: 8,
  WARLOCK: 9,
  DRUID: 11,
} as const;
