/** Puts the realm that is about to run on the realm list. */
import { PostgresRealms } from "../../auth/realms/postgres.ts";
import { MAX_NAME_LENGTH, NO_ACCOUNT, type RealmOptions } from "../../auth/realms/store.ts";
import type { Sql } from "../../data/db/connect.ts";
import { systemClock as clock } from "../../lib/clock.ts";
import { UserError } from "../../lib/errors.ts";
import { RealmLease } from "../../world/store/lease.ts";
import type { ContentKind } from "./choice.ts";
import { realmFor } from "./realms.ts";

export interface Listing extends RealmOptions {
  readonly holderId: string;
}

/** Under the realm's lease, or a start that is going to be refused would send players to the wrong port. */
export async function registerRealm(sql: Sql, listing: Listing, content: ContentKind): Promise<number> {
  const { id, twinId } = await realmFor(sql, listing.id, content, listing.holderId);
  await using _lease = await hold(sql, id, listing);
  if (twinId) await retireTwin(sql, twinId, listing, content === "starter" ? "imported" : "starter");
  const { holderId: _, ...settings } = listing;
  await new PostgresRealms(sql).declare({ ...settings, id });
  return id;
}

/** It goes offline at once, also after a crash, and gives up `realm.name`. One that runs elsewhere is let be. */
async function retireTwin(sql: Sql, id: number, listing: Listing, content: ContentKind): Promise<void> {
  await using lease = await hold(sql, id, listing).catch((error: unknown) => {
    if (error instanceof UserError) return undefined;
    throw error;
  });
  const realms = new PostgresRealms(sql), all = await realms.list(NO_ACCOUNT);
  const twin = all.find((realm) => realm.id === id);
  if (!lease || twin?.name !== listing.name) return;
  const name = [` (${content})`, ` (${content} ${id})`]
    .map((suffix) => twin.name.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix)
    .find((name) => !all.some((realm) => realm.name === name));
  await realms.declare({ id, name: name ?? twin.name });
}

async function hold(sql: Sql, realmId: number, { holderId }: Listing): Promise<AsyncDisposable> {
  const lease = await RealmLease.take({ sql, clock, realmId, holderId, onlineCount: () => 0, onLost() {} });
  return { [Symbol.asyncDispose]: () => lease.release() };
}
