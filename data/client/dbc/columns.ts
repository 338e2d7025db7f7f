/** The parts of which a DBC table is declared. Each gives a type, a reader and a writer. */

/** One record's fields, by their number from 0. */
export interface Fields {
  word(at: number): number;
  float(at: number): number;
  text(at: number): string;
}

export interface FieldWriter {
  /** Adds its bits to those already there. */
  word(at: number, value: number): void;
  float(at: number, value: number): void;
  text(at: number, value: string): void;
  /** The client's language, from 0 for English. */
  readonly locale: number;
}

export interface Column<T> {
  read(fields: Fields): T;
  write(fields: FieldWriter, value: T): void;
}

const LOCALES = 8;
const FLOAT_DIGITS = 7;
/** Shared, since most lists are empty. */
const NONE: readonly never[] = Object.freeze([]);

export function uint(at: number): Column<number> {
  return { read: (fields) => fields.word(at), write: (fields, value) => fields.word(at, value) };
}

export function int(at: number): Column<number> {
  return { ...uint(at), read: (fields) => fields.word(at) | 0 };
}

/** One of a field's four bytes. */
export function byte(at: number, index: number): Column<number> {
  return {
    read: (fields) => fields.word(at) >>> 8 * index & 0xFF,
    write: (fields, value) => fields.word(at, value << 8 * index),
  };
}

/** Reads 0.1 as it was typed, and not as 0.10000000149. */
export function float(at: number): Column<number> {
  return {
    read(fields: Fields): number {
      const value = fields.float(at) || 0;
      if (Number.isInteger(value)) return value;
      const short = Number(value.toPrecision(FLOAT_DIGITS));
      return Math.fround(short) === value ? short : value;
    },
    write: (fields, value) => fields.float(at, value),
  };
}

export function text(at: number): Column<string> {
  return { read: (fields) => fields.text(at), write: (fields, value) => fields.text(at, value) };
}

/** A column for each language, of which a client fills its own. */
export function localText(at: number): Column<string> {
  return {
    read(fields: Fields): string {
      let found = "";
      for (let locale = 0; locale < LOCALES && !found; locale++) found = fields.text(at + locale);
      return found;
    },
    write: (fields, value) => fields.text(at + fields.locale, value),
  };
}

export function group<T>(columns: { [Key in keyof T]: Column<T[Key]> }): Column<Readonly<T>> {
  const keys = Object.keys(columns) as (keyof T)[];
  return {
    read(fields: Fields): T {
      const row = {} as T;
      for (const key of keys) row[key] = columns[key].read(fields);
      return row;
    },
    write: (fields, row) => keys.forEach((key) => columns[key].write(fields, row[key])),
  };
}

/** Up to `count` like columns, without those that are not in use. */
export function series<T>(
  count: number,
  columnAt: (index: number) => Column<T>,
  isUsed: (value: T) => boolean = () => true,
): Column<readonly T[]> {
  const columns = Array.from({ length: count }, (_, index) => columnAt(index));
  return {
    read(fields: Fields): readonly T[] {
      const values = columns.map((column) => column.read(fields)).filter(isUsed);
      return values.length > 0 ? values.slice() : NONE; // a copy has no spare room
    },
    write: (fields, values) => values.forEach((value, index) => columns[index].write(fields, value)),
  };
}

/** Ids in neighbouring fields, without the 0 or -1 that stands for none. */
export function ids(at: number, count: number): Column<readonly number[]> {
  return series(count, (index) => int(at + index), (id) => id > 0);
}

/** Neighbouring fields whose places matter. */
export function uints(at: number, count: number): Column<readonly number[]> {
  return series(count, (index) => uint(at + index));
}
