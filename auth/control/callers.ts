/** Lets an account use a control plane, with its own level. */
import type { Clock } from "../../lib/clock.ts";
import type { PlaneOptions } from "../../lib/control/plane.ts";
import { Refusal } from "../../lib/control/route.ts";
import { isPasswordOf } from "../accounts/rules.ts";
import type { AccountStore } from "../accounts/store.ts";
import { LOCK_MINUTES, Lockout } from "../logon/lockout.ts";

/** Callers come from loopback or through a tunnel, so their addresses do not tell them apart. */
const ANY_HOST = "";

export function accountLogIn(accounts: AccountStore, clock: Clock): PlaneOptions["logIn"] {
  const lockout = new Lockout(clock);
  return async (name, password) => {
    const { account } = await accounts.lookUp(name, ANY_HOST);
    if (account && lockout.isLocked(account.id, ANY_HOST)) {
      throw new Refusal(429, `Too many wrong passwords. Try again in ${LOCK_MINUTES} minutes.`);
    }
    if (!account || !isPasswordOf(account, password)) {
      if (account) lockout.recordWrongPassword(account.id, ANY_HOST);
      throw new Refusal(401, "The account's name or password is wrong.");
    }
    if (account.bannedUntil !== undefined) throw new Refusal(403, `The account ${account.name} is banned.`);
    return { name: account.name, level: account.gmLevel };
  };
}
