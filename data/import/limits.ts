/** What an import accepts. Each is several times what a whole classic-db needs. */
export const MEGABYTE = 1024 * 1024;

export const MAX_FILES = 20_000;
export const MAX_UNPACKED_BYTES = 2048 * MEGABYTE;
/** A tar archive cannot be read out of order, so its SQL files are held in memory. */
export const MAX_HELD_BYTES = 512 * MEGABYTE;
export const MAX_STATEMENT_BYTES = 32 * MEGABYTE;
export const MAX_NESTING = 200;
/** BETWEEN, CASE and a few more use an operand twice, so each one around another doubles the parts. */
export const MAX_PARTS = { inAnyStatement: 100_000, moreForEachByte: 16 };
export const MAX_NAME_LENGTH = 64;
export const MAX_TABLES = 2000;
export const MAX_COLUMNS = 1000;
export const MAX_CELLS = 100_000_000;
export const MAX_TEXT_LENGTH = 16 * MEGABYTE;
/** All text that is ever stored, in characters. */
export const MAX_TOTAL_TEXT = 1024 * MEGABYTE;
export const MAX_DIGITS = 400;
export const MAX_ROWS_MATCHED = 5_000_000;
export const MAX_ROWS_EXAMINED = 200_000_000;

export function figure(count: number): string {
  return count.toLocaleString("en");
}
