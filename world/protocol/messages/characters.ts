/** The character screen. */
import {
  bool8,
  cString,
  list,
  padding,
  repeated,
  struct,
  u32,
  u8,
  type ValueOf,
  whenOneOf,
} from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";
import { point } from "../movement_info.ts";

export const CharacterResult = {
  RENAMED: 0,
  CREATED: 46,
  CREATE_ERROR: 47,
  CREATE_FAILED: 48,
  NAME_IN_USE: 49,
  CREATE_DISABLED: 50,
  OTHER_FACTION: 51,
  TOO_MANY_CHARACTERS: 52,
  DELETED: 57,
  DELETE_FAILED: 58,
  NO_NAME: 69,
  NAME_TOO_SHORT: 70,
  NAME_TOO_LONG: 71,
  NAME_ONLY_LETTERS: 72,
  NAME_MIXED_LANGUAGES: 73,
  NAME_PROFANE: 74,
  NAME_RESERVED: 75,
} as const;

export const LoginFailure = {
  NO_WORLD: 1,
  ALREADY_IN_WORLD: 2,
  NO_INSTANCES: 3,
  DISABLED: 4,
  NO_CHARACTER: 5,
  FAILED: 8,
} as const;
export const CharacterFlag = { HIDE_HELM: 0x400, HIDE_CLOAK: 0x800, GHOST: 0x2000, RENAME: 0x4000 } as const;

/** The 19 equipment slots and the first bag. */
const LISTED_GEAR_SLOTS = 20;

const appearance = struct({ skin: u8, face: u8, hairStyle: u8, hairColour: u8, facialHair: u8 });

const listedCharacter = struct({
  guid,
  name: cString,
  race: u8,
  class: u8,
  gender: u8,
  appearance,
  level: u8,
  zone: u32,
  map: u32,
  position: point,
  guild: u32,
  flags: u32,
  isFirstLogin: bool8,
  pet: struct({ displayId: u32, level: u32, family: u32 }),
  gear: repeated(LISTED_GEAR_SLOTS, struct({ displayId: u32, inventoryType: u8 }), {
    displayId: 0,
    inventoryType: 0,
  }),
});
export type ListedCharacter = ValueOf<typeof listedCharacter>;

export const CMSG_CHAR_ENUM = fromClient("CMSG_CHAR_ENUM", {});
export const SMSG_CHAR_ENUM = fromServer("SMSG_CHAR_ENUM", { characters: list(u8, listedCharacter) });
export const CMSG_CHAR_CREATE = fromClient("CMSG_CHAR_CREATE", {
  name: cString,
  race: u8,
  class: u8,
  gender: u8,
  appearance,
  outfit: padding(1),
});
export const SMSG_CHAR_CREATE = fromServer("SMSG_CHAR_CREATE", { result: u8 });
export const CMSG_CHAR_DELETE = fromClient("CMSG_CHAR_DELETE", { guid });
export const SMSG_CHAR_DELETE = fromServer("SMSG_CHAR_DELETE", { result: u8 });
export const CMSG_CHAR_RENAME = fromClient("CMSG_CHAR_RENAME", { guid, name: cString });
export const SMSG_CHAR_RENAME = fromServer("SMSG_CHAR_RENAME", {
  result: u8,
  renamed: whenOneOf("result", [CharacterResult.RENAMED], struct({ guid, name: cString })),
});
/** Clients forget that character's name. */
export const SMSG_INVALIDATE_PLAYER = fromServer("SMSG_INVALIDATE_PLAYER", { guid });
export const CMSG_PLAYER_LOGIN = fromClient("CMSG_PLAYER_LOGIN", { guid });
export const SMSG_CHARACTER_LOGIN_FAILED = fromServer("SMSG_CHARACTER_LOGIN_FAILED", { result: u8 });
