/** Creates accounts from a CSV file: all of them, or none. */
import { setImmediate } from "node:timers/promises";
import { UserError } from "../../lib/errors.ts";
import { clientUpperCase } from "../protocol/srp6.ts";
import { type AccountRow, lineError, readAccountRows } from "./csv.ts";
import { brokenRule, nameTaken, newAccount } from "./rules.ts";
import type { AccountStore, NewAccount } from "./store.ts";

export const MAX_FILE_BYTES = 10_000_000;
export const MAX_ACCOUNTS = 100_000;
/** Verifiers take long to make, and the process may have logons to answer in between. */
const ACCOUNTS_PER_TURN = 100;

/** Returns the names created, as they are stored. `path` is for messages. */
export async function importAccountText(
  accounts: AccountStore,
  text: string,
  path: string,
): Promise<string[]> {
  try {
    return await addRows(accounts, readAccountRows(text));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`No account was imported from ${path}. ${error.message}`);
  }
}

async function addRows(accounts: AccountStore, rows: readonly AccountRow[]): Promise<string[]> {
  if (rows.length === 0) throw new UserError("There is no row under the header.");
  if (rows.length > MAX_ACCOUNTS) {
    throw new UserError(
      `It has more than ${MAX_ACCOUNTS.toLocaleString("en")} rows. Split it into several files.`,
    );
  }
  const lineOfName = checkRows(rows);
  const made: NewAccount[] = [];
  for (const { name, password } of rows) {
    if (made.push(newAccount(name, password)) % ACCOUNTS_PER_TURN === 0) await setImmediate();
  }
  const taken = new Set(await accounts.add(made));
  for (const [name, line] of lineOfName) {
    if (!taken.has(name)) continue;
    throw lineError(
      line,
      nameTaken(name) + (taken.size > 1 ? ` In all, ${taken.size} names are taken.` : ""),
    );
  }
  return [...lineOfName.keys()];
}

function checkRows(rows: readonly AccountRow[]): Map<string, number> {
  const lineOfName = new Map<string, number>();
  for (const { line, name, password } of rows) {
    const broken = brokenRule(name, password),
      stored = clientUpperCase(name),
      earlier = lineOfName.get(stored);
    if (broken) throw lineError(line, broken);
    if (earlier) {
      throw lineError(line, `The account ${stored} is on line ${earlier} too (letter case does not count).`);
    }
    lineOfName.set(stored, line);
  }
  return lineOfName;
}
