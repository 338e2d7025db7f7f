import type { ListedRealm } from "../../auth/control/realms.ts";
import { UserError } from "../../lib/errors.ts";

export const NO_REALM = "There is no realm yet. `deno task serve` registers one.";
export const NONE_RUNNING = "No realm is running. `deno task serve` starts one.";

/** A realm and its twin count as one. */
export function onlyRealm(realms: readonly ListedRealm[]): ListedRealm | undefined {
  const isOne = realms.length === 1 || (realms.length === 2 && realms[0].twinId === realms[1].id);
  return isOne ? realms.find(({ isOnline }) => isOnline) ?? realms[0] : undefined;
}

/** By id or by name. With nothing typed it is the only realm. */
export function chooseRealm(realms: readonly ListedRealm[], typed: string | undefined): ListedRealm {
  if (realms.length === 0) throw new UserError(NO_REALM);
  const choices = realms.map(({ id, name }) => `${id} (${name})`).join(", ");
  if (typed === undefined) {
    const only = onlyRealm(realms);
    if (only) return only;
    throw new UserError(`Say which realm with --realm ID or --realm NAME: ${choices}.`);
  }
  const wanted = typed.trim();
  const found = realms.find(({ id }) => String(id) === wanted) ??
    realms.find(({ name }) => name === wanted) ??
    realms.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (found) return found;
  throw new UserError(`There is no realm ${JSON.stringify(wanted.slice(0, 40))}. There are: ${choices}.`);
}

/** A realm and its twin stand for each other, since only one of them runs. */
export function chooseRunningRealm(realms: readonly ListedRealm[], typed: string | undefined): ListedRealm {
  if (typed === undefined && realms.length > 0 && !realms.some(({ isOnline }) => isOnline)) {
    throw new UserError(NONE_RUNNING);
  }
  const named = chooseRealm(realms, typed);
  const running = [named, realms.find(({ id }) => id === named.twinId)].find((realm) => realm?.isOnline);
  if (running) return running;
  throw new UserError(`Realm ${named.id} (${named.name}) is not running.`);
}
