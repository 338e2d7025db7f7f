/** Flags that several commands take. */
import { UserError } from "../../lib/errors.ts";
import type { Address } from "../../lib/net/network.ts";
import { LOOPBACK, MAX_PORT } from "../addresses.ts";
import { freePort, requireFreePort } from "../realm/ports.ts";

export const MAX_SEED = 2 ** 32 - 1;

export function wholeNumber(flag: string, typed: string, least: number, most: number): number {
  const value = /^\s*\d+\s*$/.test(typed) ? Number(typed) : NaN;
  if (value >= least && value <= most) return value;
  throw new UserError(
    `${flag} takes a whole number from ${least} to ${most}; not ${JSON.stringify(typed.slice(0, 40))}.`,
  );
}

/** For a flag such as `--http [port]`: the port that was typed, which must be free, or with none any that is. */
export function loopbackAddress(flag: string, typed: string | true): Address {
  const port = typed === true ? freePort(LOOPBACK) : wholeNumber(flag, typed, 1, MAX_PORT);
  const address = { host: LOOPBACK, port };
  requireFreePort(address, flag);
  return address;
}
