import { subscriberOf } from "../../lib/net/subscribers.ts";
import { isPasswordOf, newAccount } from "../accounts/rules.ts";
import type { Account } from "../accounts/store.ts";
import { clientUpperCase } from "../protocol/srp6.ts";
import { LIMITS } from "./limits.ts";
import type { Visit } from "./route.ts";

const NOBODY = newAccount("nobody", "nothing");

/** The account, if the password gives its SRP6 verifier. An unknown name costs the same work and the same guess. */
export async function provePassword(
  visit: Visit,
  name: string,
  password: string,
): Promise<Account | undefined> {
  const { accounts, tallies, origin } = visit, from = subscriberOf(origin.address);
  const counts = [[LIMITS.guessesAtAccount, `${from} ${clientUpperCase(name)}`], [
    LIMITS.guesses,
    from,
  ]] as const;
  for (const [limit, who] of counts) await tallies.take(limit, who);
  const { account } = await accounts.lookUp(name, origin.address);
  if (!isPasswordOf(account ?? NOBODY, password) || !account) return undefined;
  for (const [limit, who] of counts) await tallies.giveBack(limit, who);
  return account;
}
