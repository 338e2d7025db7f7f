/** The kinds of value that pass between the world and a plugin. One with an `id` is a named type there. */
import { z } from "zod";
import { codeWords } from "../../protocol/codes/names.ts";
import { EquipmentSlot } from "../../protocol/codes/slots.ts";
import { ClassId, RaceId } from "../../protocol/codes/units.ts";
import { MAX_MONEY } from "../../rules/inventory/plan.ts";
import { LIMITS } from "./limits.ts";

/** A player is its character's id, and a creature its guid in decimal. */
export type Handle = number | string;

const creatureHandle = z.string().regex(/^\d{1,20}$/);
export const player = z.int().meta({ id: "Player" });
export const creature = creatureHandle.meta({ id: "Creature" });
export const unit = z.union([z.int(), creatureHandle], "must be a player or a creature").meta({ id: "Unit" });

export const id = z.uint32();
export const count = z.int().min(1).max(1000);
export const copper = z.int().min(0).max(MAX_MONEY);
export const seconds = z.number().min(0).max(30 * 86_400);
export const text = z.string().max(LIMITS.textCharacters);
export const label = z.string().trim().min(1).max(LIMITS.keyCharacters);
export const experience = z.number().min(0).max(10_000_000);

export const race = wordsFor(RaceId).meta({ id: "Race" });
export const calling = wordsFor(ClassId).meta({ id: "Class" });
export const slot = wordsFor(EquipmentSlot).meta({ id: "Slot" });

/** Half of a map's 64 tiles. */
const coordinate = z.number().min(-17_066).max(17_066);
const point = { map: id, x: coordinate, y: coordinate };

export const place = z.object({ ...point, z: coordinate, orientation: z.number() }).meta({ id: "Place" });
export const destination = z.object({
  ...point,
  z: coordinate.optional().describe("On the ground, unless given."),
  orientation: z.number().min(-100).max(100).default(0).describe("In radians."),
}).meta({ id: "Destination" });

export const itemName = z.union([id, label], "must be an item's entry or its name")
  .meta({ id: "ItemName", description: "An item's entry, or its whole name in any letter case." });
export const item = z.object({ entry: id, name: z.string(), quality: z.int(), requiredLevel: z.int() })
  .meta({ id: "Item" });
export const spell = z.object({ id, name: z.string() }).meta({ id: "Spell" });

/** The reverse of `codeWords`. */
export function codeFor(codes: Readonly<Record<string, number>>, word: string): number {
  return codes[word.toUpperCase().replaceAll(" ", "_")];
}

function wordsFor(codes: Readonly<Record<string, number>>): z.ZodEnum<Record<string, string>> {
  return z.enum(Object.values(codes).map((code) => codeWords(codes, code)));
}
