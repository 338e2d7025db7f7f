import { codeName } from "../../world/protocol/codes/names.ts";

type Codes = Readonly<Record<string, number>>;

/** A code's name in snake case. Codes that differ only in a numeral, as `BAG_FULL3` does, share one. */
export function reasonFor(codes: Codes, code: number): string {
  const name = codeName(codes, code);
  return name in codes ? name.replace(/(\d|_I)$/, "").toLowerCase() : `code_${code}`;
}

/** A code and its name, as events carry them. */
export function verdict(codes: Codes, result: number): { result: number; reason: string } {
  return { result, reason: reasonFor(codes, result) };
}

/** The names of the flags that are set, in snake case. */
export function flagNames<Name extends string>(
  flags: Readonly<Record<Name, number>>,
  bits: number,
): Lowercase<Name>[] {
  return Object.entries<number>(flags).filter(([, flag]) => bits & flag).map(([name]) =>
    name.toLowerCase() as Lowercase<Name>
  );
}
