/** Melee, experience and death. */
import {
  bool32,
  bool8,
  bytes,
  f32,
  i32,
  list,
  repeated,
  sizedCString,
  struct,
  u32,
  u8,
  whenFlag,
  whenOneOf,
} from "../../../lib/layout.ts";
import { guid, packedGuid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";
import { point } from "../movement_info.ts";

export const HitFlag = {
  DEBUG: 0x1,
  AFFECTS_VICTIM: 0x2,
  OFF_HAND: 0x4,
  MISS: 0x10,
  ABSORB: 0x20,
  RESIST: 0x40,
  CRITICAL: 0x80,
  BLOCK: 0x800,
  GLANCING: 0x4000,
  CRUSHING: 0x8000,
  NO_SOUND: 0x8_0000,
} as const;
export const VictimState = {
  UNAFFECTED: 0,
  HIT: 1,
  DODGE: 2,
  PARRY: 3,
  INTERRUPT: 4,
  BLOCK: 5,
  EVADE: 6,
  IMMUNE: 7,
  DEFLECT: 8,
} as const;
export const AiReaction = { ALERT: 0, FRIENDLY: 1, HOSTILE: 2, AFRAID: 3 } as const;

export const CMSG_SET_SELECTION = fromClient("CMSG_SET_SELECTION", { target: guid });
export const CMSG_SET_TARGET_OBSOLETE = fromClient("CMSG_SET_TARGET_OBSOLETE", { target: guid });
export const CMSG_SETSHEATHED = fromClient("CMSG_SETSHEATHED", { state: u32 });
export const CMSG_ATTACKSWING = fromClient("CMSG_ATTACKSWING", { target: guid });
export const CMSG_ATTACKSTOP = fromClient("CMSG_ATTACKSTOP", {});
export const SMSG_ATTACKSTART = fromServer("SMSG_ATTACKSTART", { attacker: guid, victim: guid });
export const SMSG_ATTACKSTOP = fromServer("SMSG_ATTACKSTOP", {
  attacker: packedGuid,
  victim: packedGuid,
  isAttackerDead: bool32,
});
export const SMSG_ATTACKSWING_NOTINRANGE = fromServer("SMSG_ATTACKSWING_NOTINRANGE", {});
export const SMSG_ATTACKSWING_BADFACING = fromServer("SMSG_ATTACKSWING_BADFACING", {});
export const SMSG_ATTACKSWING_NOTSTANDING = fromServer("SMSG_ATTACKSWING_NOTSTANDING", {});
export const SMSG_ATTACKSWING_DEADTARGET = fromServer("SMSG_ATTACKSWING_DEADTARGET", {});
export const SMSG_ATTACKSWING_CANT_ATTACK = fromServer("SMSG_ATTACKSWING_CANT_ATTACK", {});
export const SMSG_CANCEL_COMBAT = fromServer("SMSG_CANCEL_COMBAT", {});
export const SMSG_AI_REACTION = fromServer("SMSG_AI_REACTION", { guid, reaction: u32 });
export const SMSG_PARTYKILLLOG = fromServer("SMSG_PARTYKILLLOG", { killer: guid, victim: guid });

export const SMSG_ATTACKERSTATEUPDATE = fromServer("SMSG_ATTACKERSTATEUPDATE", {
  flags: u32,
  attacker: packedGuid,
  victim: packedGuid,
  damage: u32,
  parts: list(u8, struct({ school: u32, exactDamage: f32, damage: u32, absorbed: u32, resisted: i32 })),
  victimState: u32,
  attackerState: u32,
  spell: u32,
  blocked: u32,
  debug: whenFlag("flags", HitFlag.DEBUG, bytes(80)),
});

export const ExperienceSource = { KILL: 0, OTHER: 1 } as const;

export const SMSG_LOG_XPGAIN = fromServer("SMSG_LOG_XPGAIN", {
  victim: guid,
  amount: u32,
  source: u8,
  kill: whenOneOf("source", [ExperienceSource.KILL], struct({ withoutRest: u32, groupBonus: f32 })),
});

export const SMSG_EXPLORATION_EXPERIENCE = fromServer("SMSG_EXPLORATION_EXPERIENCE", {
  area: u32,
  amount: u32,
});

/** All but the level are gains. */
export const SMSG_LEVELUP_INFO = fromServer("SMSG_LEVELUP_INFO", {
  level: u32,
  health: i32,
  powers: repeated(5, i32, 0),
  stats: repeated(5, i32, 0),
});

export const CMSG_REPOP_REQUEST = fromClient("CMSG_REPOP_REQUEST", {});
export const SMSG_CORPSE_RECLAIM_DELAY = fromServer("SMSG_CORPSE_RECLAIM_DELAY", { delayMs: u32 });
export const MSG_CORPSE_QUERY_CLIENT = fromClient("MSG_CORPSE_QUERY", {});
export const MSG_CORPSE_QUERY_SERVER = fromServer("MSG_CORPSE_QUERY", {
  isFound: bool8,
  /** For a corpse in a dungeon, `map` and `position` are those of the entrance. */
  corpse: whenFlag("isFound", 1, struct({ map: u32, position: point, corpseMap: u32 })),
});
export const CMSG_RECLAIM_CORPSE = fromClient("CMSG_RECLAIM_CORPSE", { guid });
export const SMSG_SPIRIT_HEALER_CONFIRM = fromServer("SMSG_SPIRIT_HEALER_CONFIRM", { guid });
export const CMSG_SPIRIT_HEALER_ACTIVATE = fromClient("CMSG_SPIRIT_HEALER_ACTIVATE", { guid });
export const SMSG_DURABILITY_DAMAGE_DEATH = fromServer("SMSG_DURABILITY_DAMAGE_DEATH", {});

/** The name is that of a creature, and empty for a player. */
export const SMSG_RESURRECT_REQUEST = fromServer("SMSG_RESURRECT_REQUEST", {
  caster: guid,
  name: sizedCString,
  bringsSickness: bool8,
  waitsForDelay: bool8,
});
export const CMSG_RESURRECT_RESPONSE = fromClient("CMSG_RESURRECT_RESPONSE", {
  caster: guid,
  isAccepted: bool8,
});
export const CMSG_SELF_RES = fromClient("CMSG_SELF_RES", {});
