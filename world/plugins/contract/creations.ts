/** What a plugin's top level may add to the world. */
import { z } from "zod";
import type { Place } from "../../../data/content/players.ts";
import type { GameMap } from "../../kernel/entity.ts";
import { LIMITS } from "./limits.ts";
import * as v from "./values.ts";

const name = v.label.regex(/^[^|\p{Cc}]*$/u, "must be one line, with no |");

export const ware = z.strictObject({
  item: v.itemName,
  price: v.copper.max(100_000_000).optional().describe(
    "Of one purchase; the item's own unless given. What costs less than vendors pay is bound, and cannot be sold.",
  ),
}).meta({ id: "Ware" });

export const wares = z.array(ware).max(LIMITS.waresPerVendor);

export const creatureKind = z.strictObject({
  key: v.label.describe("What `creature.key` is, and `world.summon` takes."),
  name,
  title: name.optional(),
  like: v.id.optional().describe(
    "The entry of the creature whose looks, strength and loot it has. A vendor's, unless given.",
  ),
  isFriendly: z.boolean().default(true).describe(
    "False: it is on the side of the one that it is like, and can be fought.",
  ),
  level: z.int().min(1).max(63).optional(),
  health: z.int().min(1).max(100_000_000).optional(),
  scale: z.number().min(0.1).max(10).optional(),
  sells: wares.default([]),
  at: z.array(v.destination).max(LIMITS.spawns).default([]).describe(
    "One stands at each, in every copy of its map.",
  ),
  respawnSeconds: v.seconds.min(5).default(120),
}).meta({ id: "CreatureKind" });

export type CreatureKind = z.output<typeof creatureKind>;

/** A running plugin's own creatures. */
export interface Creations {
  keyOf(entry: number): string | undefined;
  /** Of a key, or an entry that the content has. Throws a `Misuse` for any other. */
  entryOf(creature: number | string): number;
  /** Past the limit, its oldest summon goes. */
  summon(entry: number, map: GameMap, place: Place, ms: number): void;
}
