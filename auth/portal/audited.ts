import type { Account } from "../accounts/store.ts";
import type { NewEntry } from "../audit/store.ts";
import type { MemberVisit } from "./route.ts";

type Actor = Pick<NewEntry, "actor" | "level" | "via">;

export function actorOf({ name, gmLevel }: Account): Actor {
  return { actor: name, level: gmLevel, via: "portal" };
}

/** The entry is written first, so that there is no change without one. */
export async function audited(
  { audit, account }: MemberVisit,
  change: Omit<NewEntry, keyof Actor>,
  work: () => Promise<unknown>,
): Promise<void> {
  const finish = await audit.begin({ ...actorOf(account), ...change });
  await work().then(() => finish(true), (error: unknown) => finish(false).then(() => Promise.reject(error)));
}
