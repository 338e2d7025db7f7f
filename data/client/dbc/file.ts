/** A DBC file: a header, records of one size, and a block of strings that they point into. */
import { UserError } from "../../../lib/errors.ts";
import type { Column, Fields } from "./columns.ts";

const DBC_MAGIC = "WDBC";
export const DBC_HEADER_BYTES = 20;
const MAX_RECORDS = 1_000_000;
/** Records may share a text, but each gets a copy in the end. This is for each byte of the file. */
const MAX_CHARACTERS_PER_BYTE = 16;
const decoder = new TextDecoder();

export interface DbcTable<Row> {
  readonly file: string;
  /** As 1.12.1 has them. Other versions of the client differ. */
  readonly fields: number;
  readonly recordBytes: number;
  readonly row: Column<Row>;
}

export type RowOf<Table> = Table extends DbcTable<infer Row> ? Row : never;

export function dbc<Row>(
  name: string,
  fields: number,
  row: Column<Row>,
  recordBytes: number = 4 * fields,
): DbcTable<Row> {
  return { file: `${name}.dbc`, fields, recordBytes, row };
}

/** `path` is what messages call the file. */
export function readDbc<Row>(table: DbcTable<Row>, bytes: Uint8Array, path: string): Row[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const count = checkedCount(table, view, path);
  const stringsAt = DBC_HEADER_BYTES + count * table.recordBytes;
  const strings = bytes.subarray(stringsAt, stringsAt + view.getUint32(16, true));
  const texts = new Map([[0, ""]]);
  let start = 0, charactersLeft = MAX_CHARACTERS_PER_BYTE * bytes.length;
  const fields: Fields = {
    word: (at) => view.getUint32(start + 4 * at, true),
    float(at: number): number {
      const value = view.getFloat32(start + 4 * at, true);
      if (!Number.isFinite(value)) throw damaged(path, start + 4 * at, "a number is not finite");
      return value;
    },
    text(at: number): string {
      const text = texts.getOrInsertComputed(fields.word(at), (offset) => {
        const end = strings.indexOf(0, offset);
        if (end < 0) throw damaged(path, start + 4 * at, "a string lies outside the file");
        return decoder.decode(strings.subarray(offset, end));
      });
      if ((charactersLeft -= text.length) >= 0) return text;
      throw damaged(path, start + 4 * at, "its records hold far more text than the file does");
    },
  };
  return Array.from({ length: count }, (_, i) => {
    start = DBC_HEADER_BYTES + i * table.recordBytes;
    return table.row.read(fields);
  });
}

function checkedCount(table: DbcTable<unknown>, view: DataView, path: string): number {
  const length = view.byteLength;
  if (length < DBC_HEADER_BYTES) throw damaged(path, length, "it ends within its header");
  const magic = String.fromCharCode(...[0, 1, 2, 3].map((at) => view.getUint8(at)));
  if (magic !== DBC_MAGIC) throw damaged(path, 0, `it does not begin with ${DBC_MAGIC}`);
  const [count, fields, recordBytes, stringBytes] = [4, 8, 12, 16].map((at) => view.getUint32(at, true));
  if (fields !== table.fields || recordBytes !== table.recordBytes) {
    throw new UserError(
      `${path} is from another version of the game: at offset 8 it declares ${fields} fields in ` +
        `${recordBytes} bytes, where 1.12 has ${table.fields} in ${table.recordBytes}. ` +
        "Use a client of version 1.12.1, 1.12.2 or 1.12.3.",
    );
  }
  if (count > MAX_RECORDS) throw damaged(path, 4, `it declares ${count} records, past ${MAX_RECORDS}`);
  const size = DBC_HEADER_BYTES + count * recordBytes + stringBytes;
  if (size > length) throw damaged(path, length, `it ends there, and should have ${size} bytes`);
  return count;
}

function damaged(path: string, offset: number, fault: string): UserError {
  return new UserError(
    `${path} is damaged at offset ${offset}: ${fault}. Copy it again from a sound client.`,
  );
}
