import type { ListedRealm } from "../../auth/control/realms.ts";
import { UserError } from "../../lib/errors.ts";

export const NO_REALM = "There is no realm yet. `deno task serve` registers one.";

/** By id or by name. With nothing typed it is the only realm, or the only one that is online. */
export function chooseRealm(realms: readonly ListedRealm[], typed: string | undefined): ListedRealm {
  if (realms.length === 0) throw new UserError(NO_REALM);
  const choices = realms.map(({ id, name }) => `${id} (${name})`).join(", ");
  if (typed === undefined) {
    const likely = realms.length === 1 ? realms : realms.filter(({ isOnline }) => isOnline);
    if (likely.length === 1) return likely[0];
    throw new UserError(`Say which realm with --realm ID or --realm NAME: ${choices}.`);
  }
  const wanted = typed.trim();
  const found = realms.find(({ id }) => String(id) === wanted) ??
    realms.find(({ name }) => name === wanted) ??
    realms.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (found) return found;
  throw new UserError(`There is no realm ${JSON.stringify(wanted.slice(0, 40))}. There are: ${choices}.`);
}
