/** The tables that a client owns, shaped like its DBC files, with the look-up indexes already followed. */
import type { Point } from "../../lib/geometry.ts";
import { PLAIN_TABLE_NAMES, type PLAIN_TABLES, type PlainTableName } from "./dbc/catalogue.ts";
import type { RowOf } from "./dbc/file.ts";
import type { EffectRecord, SPELLS } from "./dbc/spells.ts";
import type { Geography } from "./geography.ts";

export interface SpellEffect extends Omit<EffectRecord, "radiusIndex"> {
  /** Which of a spell's three it is, from 0. Unused ones are left out. */
  readonly index: number;
  readonly radius: number;
  /** The shares of spell power and of attack power that add to it. Only `spell_template` has them. */
  readonly bonusCoefficient: number;
  readonly attackPowerCoefficient: number;
}

export interface Spell extends Omit<RowOf<typeof SPELLS>, "indexes" | "effects"> {
  readonly castTimeMs: number;
  readonly castTimePerLevelMs: number;
  readonly minCastTimeMs: number;
  /** -1 lasts until it is removed. */
  readonly durationMs: number;
  /** With five combo points. */
  readonly maxDurationMs: number;
  readonly minRange: number;
  /** 0 is the caster alone, and 5 is melee reach. */
  readonly maxRange: number;
  readonly rangeFlags: number;
  /** Only `spell_template` has them. */
  readonly serverAttributes: number;
  readonly effects: readonly SpellEffect[];
}

/** The flight of the cinematic camera with this id, in the map's coordinates. */
export interface CameraPath {
  readonly id: number;
  readonly points: readonly (Point & { readonly timeMs: number })[];
}

/** The box round all that is solid of the game objects with this display, in the model's own coordinates. */
export interface ObjectShape {
  readonly id: number;
  readonly min: Point;
  readonly max: Point;
}

/** A row of one of the tables that `dbc/catalogue.ts` lists. */
export type ClientRow<Name extends PlainTableName> = RowOf<typeof PLAIN_TABLES[Name]>;
export type FactionTemplate = ClientRow<"factionTemplates">;
export type Race = ClientRow<"races">;
export type CharacterClass = ClientRow<"classes">;
export type Area = ClientRow<"areas">;
export type TextEmote = ClientRow<"textEmotes">;

export type PlainTables = { readonly [Name in PlainTableName]: ReadonlyMap<number, ClientRow<Name>> };

export interface ClientTables extends PlainTables {
  readonly spells: ReadonlyMap<number, Spell>;
  readonly cameraPaths: ReadonlyMap<number, CameraPath>;
  readonly objectShapes: ReadonlyMap<number, ObjectShape>;
}

export const TABLE_NAMES: readonly (keyof ClientTables)[] = [
  "spells",
  "cameraPaths",
  "objectShapes",
  ...PLAIN_TABLE_NAMES,
];

export function emptyTables(): ClientTables {
  const tables = Object.fromEntries(TABLE_NAMES.map((name) => [name, new Map<number, never>()]));
  return tables as Record<keyof ClientTables, Map<number, never>>;
}

/** All that a client has on its own disk. */
export interface ClientData {
  readonly tables: ClientTables;
  readonly geography: Geography;
}
