/** Spells as arrays of values. Objects of so many fields take several times as long to parse. */
import { BLANK_EFFECT, BLANK_SPELL } from "./spells.ts";
import type { Spell } from "./tables.ts";

export interface PackedSpells {
  readonly fields: readonly string[];
  readonly effectFields: readonly string[];
  /** The values of each spell, then those of each of its effects. */
  readonly rows: readonly (readonly (readonly unknown[])[])[];
}

export function packSpells(spells: Iterable<Spell>): PackedSpells {
  const fields = Object.keys(BLANK_SPELL).filter((field) => field !== "effects");
  const effectFields = Object.keys(BLANK_EFFECT);
  const rows = Array.from(spells, (spell) => [
    valuesOf(spell, fields),
    ...spell.effects.map((effect) => valuesOf(effect, effectFields)),
  ]);
  return { fields, effectFields, rows };
}

/** Undefined if it is not what `packSpells` makes. */
export function unpackSpells(stored: unknown): Spell[] | undefined {
  const { fields, effectFields, rows } = (stored ?? {}) as PackedSpells;
  if (![fields, effectFields, rows].every(Array.isArray)) return undefined;
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) && row.length > 0 &&
    row.every((values, i) => Array.isArray(values) && values.length === (i ? effectFields : fields).length);
  if (!areKeysOf(BLANK_SPELL, fields) || !areKeysOf(BLANK_EFFECT, effectFields) || !rows.every(isRow)) {
    return undefined;
  }
  return rows.map((row) => {
    const effects = row.slice(1).map((values) => fill({ ...BLANK_EFFECT }, effectFields, values));
    return fill({ ...BLANK_SPELL, effects }, fields, row[0]);
  });
}

function areKeysOf(blank: object, fields: readonly unknown[]): boolean {
  return fields.every((field) => typeof field === "string" && Object.hasOwn(blank, field));
}

function valuesOf<T>(record: T, fields: readonly string[]): unknown[] {
  return fields.map((field) => record[field as keyof T]);
}

/** Empty lists stay those of the blank, which all share. */
function fill<T>(record: T, fields: readonly string[], values: readonly unknown[]): T {
  for (let i = 0; i < fields.length; i++) {
    const value = values[i];
    if (!Array.isArray(value) || value.length > 0) record[fields[i] as keyof T] = value as T[keyof T];
  }
  return record;
}
