/** Casting, cooldowns, auras, and what spells did. */
import {
  bool8,
  cString,
  f32,
  i32,
  list,
  mapped,
  padding,
  struct,
  u16,
  u32,
  u8,
  untilEnd,
  type ValueOf,
  whenFlag,
  whenOneOf,
} from "../../../lib/layout.ts";
import { guid, packedGuid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";
import { point } from "../movement_info.ts";

export const TargetFlag = {
  SELF: 0,
  UNIT: 0x2,
  ITEM: 0x10,
  SOURCE: 0x20,
  DESTINATION: 0x40,
  OBJECT: 0x80,
  ENEMY_CORPSE: 0x200,
  DEAD_UNIT: 0x400,
  GAME_OBJECT: 0x800,
  TRADE_ITEM: 0x1000,
  TEXT: 0x2000,
  CORPSE: 0x8000,
} as const;
export const CastFlag = { HIDDEN: 0x1, STARTED: 0x2, AMMO: 0x20, WENT: 0x100 } as const;
export const CastStatus = { SUCCESS: 0, FAILURE: 2 } as const;
export const SpellMiss = {
  NONE: 0,
  MISS: 1,
  RESIST: 2,
  DODGE: 3,
  PARRY: 4,
  BLOCK: 5,
  EVADE: 6,
  IMMUNE: 7,
  DEFLECT: 9,
  ABSORB: 10,
  REFLECT: 11,
} as const;
export const SpellHitFlag = { CRITICAL: 0x2 } as const;

const CORPSE_FLAGS = TargetFlag.CORPSE | TargetFlag.ENEMY_CORPSE;
const itemAndPlaces = {
  item: whenFlag("flags", TargetFlag.ITEM | TargetFlag.TRADE_ITEM, packedGuid),
  source: whenFlag("flags", TargetFlag.SOURCE, point),
  destination: whenFlag("flags", TargetFlag.DESTINATION, point),
  text: whenFlag("flags", TargetFlag.TEXT, cString),
};

export const castTargets = struct({
  flags: u16,
  unit: whenFlag("flags", TargetFlag.UNIT, packedGuid),
  gameObject: whenFlag("flags", TargetFlag.GAME_OBJECT | TargetFlag.OBJECT, packedGuid),
  ...itemAndPlaces,
  corpse: whenFlag("flags", CORPSE_FLAGS, packedGuid),
});
export type CastTargets = ValueOf<typeof castTargets>;

/** The server names one object at most, whatever its kind. */
const shownTargets = struct({
  flags: u16,
  object: whenFlag("flags", TargetFlag.UNIT | TargetFlag.GAME_OBJECT | CORPSE_FLAGS, packedGuid),
  ...itemAndPlaces,
});

export const SMSG_INITIAL_SPELLS = fromServer("SMSG_INITIAL_SPELLS", {
  unknown: padding(1),
  spells: list(u16, mapped(struct({ id: u16, slot: padding(2) }), ({ id }) => id, (id) => ({ id }))),
  cooldowns: list(
    u16,
    struct({ spell: u16, item: u16, category: u16, cooldownMs: u32, categoryCooldownMs: u32 }),
  ),
});
export const SMSG_LEARNED_SPELL = fromServer("SMSG_LEARNED_SPELL", { spell: u32 });
export const SMSG_REMOVED_SPELL = fromServer("SMSG_REMOVED_SPELL", { spell: u16 });
export const SMSG_SUPERCEDED_SPELL = fromServer("SMSG_SUPERCEDED_SPELL", { oldSpell: u16, newSpell: u16 });

export const CMSG_CAST_SPELL = fromClient("CMSG_CAST_SPELL", { spell: u32, targets: castTargets });
export const CMSG_CANCEL_CAST = fromClient("CMSG_CANCEL_CAST", { spell: u32 });
export const CMSG_CANCEL_AURA = fromClient("CMSG_CANCEL_AURA", { spell: u32 });

/** The caster's verdict: sent at a refusal, at an interruption, or just before the spell goes off. */
export const SMSG_CAST_RESULT = fromServer("SMSG_CAST_RESULT", {
  spell: u32,
  status: u8,
  failure: whenOneOf("status", [CastStatus.FAILURE], struct({ reason: u8, details: untilEnd(u32) })),
});

/** The source is the item that was used, or else the caster again. */
const cast = { source: packedGuid, caster: packedGuid, spell: u32, flags: u16 };
const ammo = whenFlag("flags", CastFlag.AMMO, struct({ displayId: u32, inventoryType: u32 }));

export const SMSG_SPELL_START = fromServer("SMSG_SPELL_START", {
  ...cast,
  castTimeMs: u32,
  targets: shownTargets,
  ammo,
});
export const SMSG_SPELL_GO = fromServer("SMSG_SPELL_GO", {
  ...cast,
  hits: list(u8, guid),
  misses: list(u8, struct({ guid, reason: u8, reflected: whenOneOf("reason", [SpellMiss.REFLECT], u8) })),
  targets: shownTargets,
  ammo,
});
export const SMSG_SPELL_FAILURE = fromServer("SMSG_SPELL_FAILURE", {
  caster: packedGuid,
  spell: u32,
  reason: u8,
});
export const SMSG_SPELL_FAILED_OTHER = fromServer("SMSG_SPELL_FAILED_OTHER", { caster: guid, spell: u32 });
export const SMSG_SPELL_DELAYED = fromServer("SMSG_SPELL_DELAYED", { caster: guid, delayMs: u32 });
export const MSG_CHANNEL_START = fromServer("MSG_CHANNEL_START", { spell: u32, durationMs: u32 });
/** 0 ends the channel. */
export const MSG_CHANNEL_UPDATE = fromServer("MSG_CHANNEL_UPDATE", { remainingMs: u32 });
export const CMSG_CANCEL_CHANNELLING = fromClient("CMSG_CANCEL_CHANNELLING", { spell: u32 });
export const CMSG_SET_AMMO = fromClient("CMSG_SET_AMMO", { entry: u32 });
export const CMSG_CANCEL_AUTO_REPEAT_SPELL = fromClient("CMSG_CANCEL_AUTO_REPEAT_SPELL", {});
export const SMSG_CANCEL_AUTO_REPEAT = fromServer("SMSG_CANCEL_AUTO_REPEAT", {});

/** A client starts a spell's usual cooldown by itself, at `SMSG_SPELL_GO`. These tell it of others. */
export const SMSG_SPELL_COOLDOWN = fromServer("SMSG_SPELL_COOLDOWN", {
  guid,
  cooldowns: untilEnd(struct({ spell: u32, cooldownMs: u32 })),
});
export const SMSG_COOLDOWN_EVENT = fromServer("SMSG_COOLDOWN_EVENT", { spell: u32, guid });
export const SMSG_CLEAR_COOLDOWN = fromServer("SMSG_CLEAR_COOLDOWN", { spell: u32, guid });
export const SMSG_UPDATE_AURA_DURATION = fromServer("SMSG_UPDATE_AURA_DURATION", {
  slot: u8,
  remainingMs: u32,
});

const logged = { target: packedGuid, caster: packedGuid, spell: u32 };

export const SMSG_SPELLNONMELEEDAMAGELOG = fromServer("SMSG_SPELLNONMELEEDAMAGELOG", {
  ...logged,
  damage: u32,
  school: u8,
  absorbed: u32,
  resisted: i32,
  isPeriodic: bool8,
  unknown: padding(1),
  blocked: u32,
  flags: u32,
  hasDebugData: padding(1),
});
export const SMSG_SPELLHEALLOG = fromServer("SMSG_SPELLHEALLOG", {
  ...logged,
  amount: u32,
  isCritical: bool8,
});
export const SMSG_SPELLENERGIZELOG = fromServer("SMSG_SPELLENERGIZELOG", {
  ...logged,
  power: u32,
  amount: u32,
});
export const SMSG_SPELLLOGMISS = fromServer("SMSG_SPELLLOGMISS", {
  spell: u32,
  caster: guid,
  hasDebugData: padding(1),
  misses: list(u32, struct({ guid, reason: u8 })),
});

export const SMSG_SPELLDAMAGESHIELD = fromServer("SMSG_SPELLDAMAGESHIELD", {
  bearer: guid,
  attacker: guid,
  damage: u32,
  school: u32,
});
export const SMSG_SPELLDISPELLOG = fromServer("SMSG_SPELLDISPELLOG", {
  target: packedGuid,
  caster: packedGuid,
  spells: list(u32, u32),
});
export const SMSG_SPELLINSTAKILLLOG = fromServer("SMSG_SPELLINSTAKILLLOG", { target: guid, spell: u32 });

/** The sum of a player's modifiers of one kind, for the spells that have one family flag. */
const modifierSum = { familyBit: u8, modifier: u8, amount: i32 };
export const SMSG_SET_FLAT_SPELL_MODIFIER = fromServer("SMSG_SET_FLAT_SPELL_MODIFIER", modifierSum);
export const SMSG_SET_PCT_SPELL_MODIFIER = fromServer("SMSG_SET_PCT_SPELL_MODIFIER", modifierSum);

/** The kinds of aura whose ticks are logged, by what a tick holds. */
const DAMAGE_TICKS = [3, 89];
const HEALING_TICKS = [8, 20];
const POWER_TICKS = [21, 24];
const LEECH_TICKS = [64];

export const SMSG_PERIODICAURALOG = fromServer("SMSG_PERIODICAURALOG", {
  ...logged,
  ticks: list(
    u32,
    struct({
      aura: u32,
      power: whenOneOf("aura", [...POWER_TICKS, ...LEECH_TICKS], u32),
      amount: whenOneOf("aura", [...DAMAGE_TICKS, ...HEALING_TICKS, ...POWER_TICKS, ...LEECH_TICKS], u32),
      damage: whenOneOf("aura", DAMAGE_TICKS, struct({ school: u32, absorbed: u32, resisted: i32 })),
      leechMultiplier: whenOneOf("aura", LEECH_TICKS, f32),
    }),
  ),
});
