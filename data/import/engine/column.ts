import { excerpt, SqlFault } from "../syntax/fault.ts";
import type { ColumnDefinition, TextOptions } from "../syntax/tree.ts";
import type { Value } from "../syntax/value.ts";
import type { ColumnType, Stored } from "./column_type.ts";
import { toText } from "./convert.ts";
import { bitType, decimalType, integerType, realType } from "./number_types.ts";
import { dateType, enumType, textType } from "./text_types.ts";

const INTEGER_BITS = new Map(Object.entries({
  bool: 8,
  boolean: 8,
  tinyint: 8,
  smallint: 16,
  mediumint: 24,
  int: 32,
  integer: 32,
  bigint: 64,
}));
const TEXT_BYTES = new Map(Object.entries({ tiny: 2 ** 8, "": 2 ** 16, medium: 2 ** 24, long: 2 ** 32 }));
const SINGLE_PRECISION_BITS = 24, MOST_DECIMAL_DIGITS = 65, MOST_BITS = 64;

/** Hears that a value had to be changed to fit, and may refuse it by throwing. */
export type Objection = (cause: string) => void;

/** A table is stored by columns, which keeps numbers unboxed. A row is an index into each. */
export class Column {
  cells: Stored[] = [];

  constructor(public definition: ColumnDefinition, public type: ColumnType) {}

  get name(): string {
    return this.definition.name;
  }

  isNamed(name: string): boolean {
    return this.name.toLowerCase() === name.toLowerCase();
  }

  /** Row -1 is the missing side of an outer join. */
  read(row: number): Value {
    const stored = row < 0 ? null : this.cells[row];
    return stored !== null && this.type.load ? this.type.load(stored) : stored;
  }

  fitted(value: Value, object: Objection): Stored {
    if (value !== null) {
      return this.type.store(
        value,
        (why) => object(`"${excerpt(toText(value))}" ${why}, in the column ${this.name}`),
      );
    }
    if (!this.definition.isRequired) return null;
    object(`The column ${this.name} cannot be NULL`);
    return this.type.zero;
  }
}

export function typeOf(definition: ColumnDefinition, table: TextOptions): ColumnType {
  const { name, type, sizes, isUnsigned = false } = definition, bits = INTEGER_BITS.get(type);
  const options = definition.charset
    ? definition
    : { charset: table.charset, collation: definition.collation ?? table.collation };
  const [, size, family] = /^(tiny|medium|long|)(text|blob)$/.exec(type) ?? [];
  if (bits) return integerType(bits, isUnsigned);
  if (definition.isCounter && !/^(float|double|real)$/.test(type)) {
    throw new SqlFault(
      `The column ${name} cannot be AUTO_INCREMENT, since it is of the type ${excerpt(type)}`,
    );
  }
  if (family) {
    return textType(
      { length: TEXT_BYTES.get(size)! - 1, countsBytes: true },
      family === "blob" ? { charset: "binary" } : options,
    );
  }
  if (type === "char" || type === "varchar") {
    return textType({ length: sizes[0] ?? 1, trims: type === "char" }, options);
  }
  if (type === "float") {
    return realType(sizes.length !== 1 || sizes[0] <= SINGLE_PRECISION_BITS, isUnsigned, sizes);
  }
  if (type === "double" || type === "real") return realType(false, isUnsigned, sizes);
  if (/^(decimal|numeric)$/.test(type) && sizes.every((each) => each <= MOST_DECIMAL_DIGITS)) {
    return decimalType(isUnsigned, sizes);
  }
  if (type === "bit" && !(sizes[0] > MOST_BITS)) return bitType(sizes[0] ?? 1);
  if (type === "enum") return enumType(definition.choices);
  if (/^(date|datetime|timestamp)$/.test(type) && !sizes[0]) return dateType(type !== "date");
  throw new SqlFault(
    `The type ${excerpt(type)}${sizes.length > 0 ? `(${sizes})` : ""} of the column ${name} is not supported`,
    "Give it a type of numbers, text or dates, or leave the table out.",
  );
}
