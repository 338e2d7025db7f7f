import { UserError } from "../../lib/errors.ts";

export const MAX_PORT = 65_535;
export const MAX_SEED = 2 ** 32 - 1;

export function wholeNumber(flag: string, typed: string, least: number, most: number): number {
  const value = /^\s*\d+\s*$/.test(typed) ? Number(typed) : NaN;
  if (value >= least && value <= most) return value;
  throw new UserError(
    `${flag} takes a whole number from ${least} to ${most}; not ${JSON.stringify(typed.slice(0, 40))}.`,
  );
}
