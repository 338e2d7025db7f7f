/**
 * What a name and a password may be, for every path that sets one. The client holds 16 characters, and
 * how it upper-cases anything beyond ASCII is unknown, so such an account might never log on.
 */
import { secretsMatch } from "../../lib/crypto.ts";
import { UserError } from "../../lib/errors.ts";
import { clientUpperCase, makeCredentials } from "../protocol/srp6.ts";
import type { AccountStore, NewAccount } from "./store.ts";

const MAX_LENGTH = 16;
const NAME_RULE = `use 1 to ${MAX_LENGTH} English letters, digits or ASCII punctuation marks, with no spaces`;
const PASSWORD_RULE =
  `use 1 to ${MAX_LENGTH} English letters, digits or ASCII punctuation marks, with spaces only between them`;

function faultOf(text: string): string | undefined {
  if (text === "") return "is empty";
  if (/[^ -~]/.test(text)) return "holds a character that the game client cannot send";
  if (text.length > MAX_LENGTH) return "is too long";
  if (text !== text.trim()) return "starts or ends with a space";
}

function faultOfName(name: string): string | undefined {
  return faultOf(name) ?? (name.includes(" ") ? "holds a space" : undefined);
}

export function isAccountName(name: string): boolean {
  return faultOfName(name) === undefined;
}

/** Which rule is broken, if any. It quotes neither value, since a misplaced password may be in either. */
export function brokenRule(name: string, password: string): string | undefined {
  return brokenNameRule(name) ?? brokenPasswordRule(password);
}

export function brokenNameRule(name: string): string | undefined {
  const fault = faultOfName(name);
  return fault && `The account name ${fault}: ${NAME_RULE}.`;
}

export function brokenPasswordRule(password: string): string | undefined {
  const fault = faultOf(password);
  return fault && `The password ${fault}: ${PASSWORD_RULE}.`;
}

export function isPasswordOf({ name, salt, verifier }: NewAccount, password: string): boolean {
  return secretsMatch(makeCredentials(name, password, salt).verifier, verifier);
}

export function newAccount(name: string, password: string): NewAccount {
  const broken = brokenRule(name, password);
  if (broken) throw new UserError(broken);
  return { name: clientUpperCase(name), ...makeCredentials(name, password) };
}

export function nameTaken(name: string): string {
  return `The account ${name} exists already (letter case does not count).`;
}

/** Returns the name as it is stored. */
export async function createAccount(accounts: AccountStore, name: string, password: string): Promise<string> {
  const account = newAccount(name, password);
  const taken = await accounts.add([account]);
  if (taken.length > 0) throw new UserError(nameTaken(account.name));
  return account.name;
}
