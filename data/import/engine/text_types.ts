/** What MySQL makes of a value that goes into a column of text, choices or dates. */
import { cutToBytes } from "../../../lib/bytes.ts";
import { SqlFault } from "../syntax/fault.ts";
import type { TextOptions } from "../syntax/tree.ts";
import { type Present, Real } from "../syntax/value.ts";
import type { ColumnType, Misfit } from "./column_type.ts";
import { exactly, loosely, toText } from "./convert.ts";

const BEYOND_THREE_BYTES = /[\u{10000}-\u{10ffff}]/gu;
/** What each character set cannot hold. MySQL's latin1 is Windows-1252. */
const OUTSIDE: Readonly<Record<string, RegExp | null>> = {
  utf8: BEYOND_THREE_BYTES,
  utf8mb3: BEYOND_THREE_BYTES,
  utf8mb4: null,
  binary: null,
  ascii: /\P{ASCII}/gu,
  latin1: /[^\p{ASCII}\xa0-\xff€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]/gu,
};
const DATE = /^(\d{4})\D?(\d\d?)\D?(\d\d?)(?:[ T]?(\d\d?)(?:\D?(\d\d?)(?:\D?(\d\d?)(?:\.\d*)?)?)?)?$/;
const ZERO_DATE = "0000-00-00 00:00:00";

export interface TextSize {
  readonly length: number;
  readonly countsBytes?: boolean;
  /** CHAR drops trailing spaces. */
  readonly trims?: boolean;
}

export function textType(
  { length, countsBytes, trims }: TextSize,
  { charset, collation }: TextOptions,
): ColumnType {
  const set = charset ?? collation?.split("_")[0] ?? "utf8mb4", outside = OUTSIDE[set];
  if (!Object.hasOwn(OUTSIDE, set)) {
    throw new SqlFault(`The character set ${set} is not supported`, "Convert the table to utf8.");
  }
  const cut = countsBytes && set !== "latin1" ? cutToBytes : cutToCharacters;
  return {
    postgres: "text",
    zero: "",
    collation: set === "binary" || /(bin|binary|_cs)$/.test(collation ?? "") ? exactly : loosely,
    store(value: Present, misfit: Misfit): string {
      const given = toText(value instanceof Real ? new Real(value.number) : value);
      if (given.includes("\0")) {
        throw new SqlFault("Postgres cannot hold the character NUL in a text", "Remove it.");
      }
      const held = outside ? given.replace(outside, "?") : given;
      if (held !== given) misfit(`has a character that ${set} lacks`);
      const kept = 4 * held.length <= length ? held : cut(held, length);
      if (kept.length < exactly(held).length) misfit("is too long");
      return trims ? exactly(kept) : kept;
    },
  };
}

function cutToCharacters(text: string, length: number): string {
  return text.length <= length ? text : [...text].slice(0, length).join("");
}

export function enumType(choices: readonly string[]): ColumnType {
  return {
    postgres: "text",
    zero: choices[0] ?? "",
    collation: loosely,
    store(value: Present, misfit: Misfit): string {
      const named = typeof value === "string"
        ? choices.find((each) => loosely(each) === loosely(value))
        : undefined;
      const chosen = named ?? choices[Number(toText(value)) - 1];
      if (chosen === undefined) misfit("is not one of the column's choices");
      return chosen ?? "";
    },
  };
}

/** As MySQL prints it, or undefined for what is no date. Zero stands for an unknown month or day. */
function dateTimeOf(text: string): string | undefined {
  if (text === "0") return ZERO_DATE;
  const parts = DATE.exec(text.trim())?.slice(1).map((part) => (part ?? "").padStart(2, "0"));
  if (!parts) return undefined;
  const [year, month, day, hour, minute, second] = parts.map(Number);
  const lastDay = month === 0 ? 31 : new Date(Date.UTC(year, month, 0)).getUTCDate();
  if (month > 12 || day > lastDay || hour > 23 || minute > 59 || second > 59) return undefined;
  return `${parts.slice(0, 3).join("-")} ${parts.slice(3).join(":")}`;
}

/** Text in Postgres too, which has no zero date. */
export function dateType(hasTime: boolean): ColumnType {
  const shown = (dateTime: string): string => hasTime ? dateTime : dateTime.split(" ")[0];
  return {
    postgres: "text",
    zero: shown(ZERO_DATE),
    collation: (text) => dateTimeOf(text) ?? text,
    store(value: Present, misfit: Misfit): string {
      const dateTime = dateTimeOf(toText(value));
      if (!dateTime) misfit("is not a date");
      return shown(dateTime ?? ZERO_DATE);
    },
  };
}
