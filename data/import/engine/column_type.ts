import type { Present } from "../syntax/value.ts";
import type { Collation } from "./convert.ts";

/** What a table holds. Only the column's type knows what it means; a value would take far more memory. */
export type Stored = Present | null;

/** Called where a value does not fit as it is. It throws where MySQL would refuse the value. */
export type Misfit = (why: string) => void;

export interface ColumnType {
  readonly postgres: string;
  /** What a NOT NULL column gets where nothing says what it should. */
  readonly zero: Present;
  /** Numbers have none. */
  readonly collation?: Collation;
  store(value: Present, misfit: Misfit): Present;
  /** Absent where what is stored is the value itself. */
  load?(stored: Present): Present;
}
