/** Pets, whatever else is under a player's command, and stables. */
import { ByteReader, ByteWriter } from "../../../lib/bytes.ts";
import {
  bool8,
  cString,
  type Layout,
  list,
  mapped,
  padding,
  readItems,
  repeated,
  struct,
  trailing,
  u16,
  u32,
  u8,
  untilEnd,
  unused,
  type ValueOf,
} from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";
import { movementInfo } from "../movement_info.ts";
import { castTargets } from "./spells.ts";

export const PetStance = { PASSIVE: 0, DEFENSIVE: 1, AGGRESSIVE: 2 } as const;
export const PetCommand = { STAY: 0, FOLLOW: 1, ATTACK: 2, DISMISS: 3 } as const;
/** What a button of the pet bar holds. */
export const PetButtonKind = {
  PLAIN_SPELL: 0x01,
  STANCE: 0x06,
  COMMAND: 0x07,
  AUTOCAST_OFF: 0x81,
  AUTOCAST_ON: 0xc1,
} as const;
export const PetFeedback = { PET_DEAD: 1, NOTHING_TO_ATTACK: 2, CANT_ATTACK_TARGET: 3 } as const;
export const PetTalk = { SPECIAL_SPELL: 0, ATTACK: 1 } as const;
export const TameFailure = {
  INVALID_CREATURE: 1,
  TOO_MANY: 2,
  ALREADY_OWNED: 3,
  NOT_TAMEABLE: 4,
  ANOTHER_SUMMON_ACTIVE: 5,
  CANNOT_TAME: 6,
  TOO_HIGH_LEVEL: 9,
  PET_DEAD: 10,
  PET_NOT_DEAD: 11,
} as const;
export const StableResult = {
  NOT_ENOUGH_MONEY: 1,
  REFUSED: 6,
  STABLED: 8,
  UNSTABLED: 9,
  SLOT_BOUGHT: 10,
} as const;

export const PET_BAR_BUTTONS = 10;
/** Happiness below this is unhappy, and from twice this happy. */
export const HAPPINESS_PER_MOOD = 333_000;

export interface PetButton {
  /** A `PetButtonKind`. */
  readonly kind: number;
  /** A spell, a `PetStance` or a `PetCommand`. */
  readonly action: number;
}

export const EMPTY_PET_BUTTON: PetButton = { kind: PetButtonKind.AUTOCAST_OFF, action: 0 };

const button = mapped(
  u32,
  (word): PetButton => ({ kind: word >>> 24, action: word & 0xff_ffff }),
  ({ kind, action }) => (kind << 24 | action & 0xff_ffff) >>> 0,
);
const mode = { stance: u8, command: u8, unused: padding(1), flags: u8 };
const CAST_FAILED = 2;

/** With no `bar`, it takes the bar away. */
export const SMSG_PET_SPELLS = fromServer("SMSG_PET_SPELLS", {
  pet: guid,
  bar: trailing(struct({
    durationMs: u32,
    ...mode,
    buttons: repeated(PET_BAR_BUTTONS, button, EMPTY_PET_BUTTON),
    spells: list(u8, button),
    cooldowns: list(u8, struct({ spell: u16, category: u16, cooldownMs: u32, categoryCooldownMs: u32 })),
  })),
});
export const SMSG_PET_MODE = fromServer("SMSG_PET_MODE", { pet: guid, ...mode });
export const CMSG_REQUEST_PET_INFO = fromClient("CMSG_REQUEST_PET_INFO", {});
export const CMSG_PET_ACTION = fromClient("CMSG_PET_ACTION", { pet: guid, button, target: guid });
/** One change sets a button, and two swap a pair. */
export const CMSG_PET_SET_ACTION = fromClient("CMSG_PET_SET_ACTION", {
  pet: guid,
  changes: untilEnd(struct({ position: u32, button })),
});
export const CMSG_PET_STOP_ATTACK = fromClient("CMSG_PET_STOP_ATTACK", { pet: guid });
export const CMSG_PET_CAST_SPELL = fromClient("CMSG_PET_CAST_SPELL", {
  pet: guid,
  spell: u32,
  targets: castTargets,
});
export const CMSG_PET_CANCEL_AURA = fromClient("CMSG_PET_CANCEL_AURA", { pet: guid, spell: u32 });
export const CMSG_PET_SPELL_AUTOCAST = fromClient("CMSG_PET_SPELL_AUTOCAST", {
  pet: guid,
  spell: u32,
  isOn: bool8,
});
export const SMSG_PET_CAST_FAILED = fromServer("SMSG_PET_CAST_FAILED", {
  spell: u32,
  status: unused(u8, CAST_FAILED),
  reason: u8,
});
export const SMSG_PET_ACTION_FEEDBACK = fromServer("SMSG_PET_ACTION_FEEDBACK", { reason: u8 });
export const SMSG_PET_ACTION_SOUND = fromServer("SMSG_PET_ACTION_SOUND", { pet: guid, talk: u32 });

export const SMSG_PET_TAME_FAILURE = fromServer("SMSG_PET_TAME_FAILURE", { reason: u8 });
export const SMSG_PET_BROKEN = fromServer("SMSG_PET_BROKEN", {});
export const CMSG_PET_ABANDON = fromClient("CMSG_PET_ABANDON", { pet: guid });
export const CMSG_PET_RENAME = fromClient("CMSG_PET_RENAME", { pet: guid, name: cString });
export const SMSG_PET_NAME_INVALID = fromServer("SMSG_PET_NAME_INVALID", {});
export const CMSG_PET_NAME_QUERY = fromClient("CMSG_PET_NAME_QUERY", { petNumber: u32, guid });
export const SMSG_PET_NAME_QUERY_RESPONSE = fromServer("SMSG_PET_NAME_QUERY_RESPONSE", {
  petNumber: u32,
  name: cString,
  namedAt: u32,
  unknown: trailing(u8),
});
export const SMSG_PET_UNLEARN_CONFIRM = fromServer("SMSG_PET_UNLEARN_CONFIRM", { pet: guid, cost: u32 });
export const CMSG_PET_UNLEARN = fromClient("CMSG_PET_UNLEARN", { pet: guid });

/** Slot 1 is the pet that goes with its owner, and the stable's own come after it. */
const stabledPet = struct({ petNumber: u32, entry: u32, level: u32, name: cString, loyalty: u32, slot: u8 });

export interface Stable {
  readonly slotsBought: number;
  readonly pets: readonly ValueOf<typeof stabledPet>[];
}

/** The count of pets comes before that of the slots, apart from its list. */
const stable: Layout<Stable> = {
  read(reader: ByteReader): Stable {
    const count = reader.u8();
    return { slotsBought: reader.u8(), pets: readItems(reader, count, stabledPet) };
  },
  write(writer: ByteWriter, { slotsBought, pets }: Stable): void {
    writer.u8(pets.length);
    writer.u8(slotsBought);
    for (const pet of pets) stabledPet.write(writer, pet);
  },
};

export const MSG_LIST_STABLED_PETS_CLIENT = fromClient("MSG_LIST_STABLED_PETS", { npc: guid });
export const MSG_LIST_STABLED_PETS_SERVER = fromServer("MSG_LIST_STABLED_PETS", { npc: guid, stable });
export const CMSG_STABLE_PET = fromClient("CMSG_STABLE_PET", { npc: guid });
export const CMSG_UNSTABLE_PET = fromClient("CMSG_UNSTABLE_PET", { npc: guid, petNumber: u32 });
export const CMSG_STABLE_SWAP_PET = fromClient("CMSG_STABLE_SWAP_PET", { npc: guid, petNumber: u32 });
export const CMSG_BUY_STABLE_SLOT = fromClient("CMSG_BUY_STABLE_SLOT", { npc: guid });
export const CMSG_STABLE_REVIVE_PET = fromClient("CMSG_STABLE_REVIVE_PET", {});
export const SMSG_STABLE_RESULT = fromServer("SMSG_STABLE_RESULT", { result: u8 });

export const CMSG_MOVE_NOT_ACTIVE_MOVER = fromClient("CMSG_MOVE_NOT_ACTIVE_MOVER", {
  guid,
  info: movementInfo,
});
