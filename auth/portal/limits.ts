import type { Limit } from "./store/tallies.ts";

/** Room for the longest message, at nine bytes for each of its characters, and for one that is far too long. */
export const MAX_FORM_BYTES = 128 * 1024;
export const MAX_URL_LENGTH = 2000;
/** In one process. More would only queue for the database. */
export const MAX_UNDER_WAY = 500;

/** Each counts for one address. None counts for an account alone, or a stranger could shut its owner out. */
export const LIMITS = {
  pages: { what: "requests from your address", times: 600, seconds: 60 },
  forms: { what: "forms from your address", times: 120, seconds: 60 },
  guessesAtAccount: { what: "wrong passwords for this account", times: 10, seconds: 300 },
  guesses: { what: "wrong passwords from your address", times: 50, seconds: 900 },
} as const satisfies Record<string, Limit>;

export function registrationLimit(times: number): Limit {
  return { what: "new accounts from your address", times, seconds: 3600 };
}
