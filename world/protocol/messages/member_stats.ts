/** What a party frame shows of a member who is out of sight. */
import type { ByteReader, ByteWriter } from "../../../lib/bytes.ts";
import {
  cString,
  type Layout,
  mapped,
  type Shape,
  struct,
  type StructOf,
  u16,
  u32,
  u8,
} from "../../../lib/layout.ts";
import { AURA_SLOTS, FIRST_DEBUFF_SLOT } from "../fields.ts";
import { guid, packedGuid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

/** A mask of the parts that are present, in the order of the shape, and then those parts. */
function masked<S extends Shape>(mask: Layout<number>, shape: S): Layout<Partial<StructOf<S>>> {
  const parts = Object.entries(shape);
  return {
    read(reader: ByteReader): Partial<StructOf<S>> {
      const bits = mask.read(reader), present = parts.filter((_, bit) => bits & 1 << bit);
      return Object.fromEntries(present.map(([name, part]) => [name, part.read(reader)])) as Partial<
        StructOf<S>
      >;
    },
    write(writer: ByteWriter, value: Readonly<Record<string, unknown>>): void {
      mask.write(
        writer,
        parts.reduce((bits, [name], bit) => value[name] === undefined ? bits : bits | 1 << bit, 0) >>> 0,
      );
      for (const [name, part] of parts) if (value[name] !== undefined) part.write(writer, value[name]);
    },
  };
}

/** Spell ids by slot, where 0 clears one. */
function auraSlots(mask: Layout<number>, count: number): Layout<Readonly<Partial<Record<string, number>>>> {
  return masked(mask, Object.fromEntries(Array.from({ length: count }, (_, slot) => [slot, u16])));
}

export const BUFF_SLOTS = FIRST_DEBUFF_SLOT;
export const DEBUFF_SLOTS = AURA_SLOTS - FIRST_DEBUFF_SLOT;

const coordinate = mapped(u16, (value) => value << 16 >> 16, (value: number) => value & 0xffff);
const STATS = {
  status: u8,
  health: u16,
  maxHealth: u16,
  powerType: u8,
  power: u16,
  maxPower: u16,
  level: u16,
  zone: u16,
  position: struct({ x: coordinate, y: coordinate }),
  buffs: auraSlots(u32, BUFF_SLOTS),
  debuffs: auraSlots(u16, DEBUFF_SLOTS),
  pet: guid,
  petName: cString,
  petDisplayId: u16,
  petHealth: u16,
  petMaxHealth: u16,
  petPowerType: u8,
  petPower: u16,
  petMaxPower: u16,
  petBuffs: auraSlots(u32, BUFF_SLOTS),
  petDebuffs: auraSlots(u16, DEBUFF_SLOTS),
};
export type MemberStats = Partial<StructOf<typeof STATS>>;

const report = { guid: packedGuid, stats: masked(u32, STATS) };
export const SMSG_PARTY_MEMBER_STATS = fromServer("SMSG_PARTY_MEMBER_STATS", report);
export const CMSG_REQUEST_PARTY_MEMBER_STATS = fromClient("CMSG_REQUEST_PARTY_MEMBER_STATS", { guid });
export const SMSG_PARTY_MEMBER_STATS_FULL = fromServer("SMSG_PARTY_MEMBER_STATS_FULL", report);
