/** Who is online. A world writes it, and any portal reads it. */
import type { Sql } from "../../../data/db/connect.ts";
import { type Clock, every, type Timer } from "../../../lib/clock.ts";
import { messageOf } from "../../../lib/errors.ts";
import { logger } from "../../../lib/log.ts";

const VERSION = 1;
const LOOK_MS = 2000;
/** A crash of the database empties the table, so it is written again even with no change. */
const REPEAT_MS = 15_000;
const log = logger("portal");

export interface Present {
  readonly id: number;
  readonly name: string;
  readonly level: number;
  readonly race: number;
  readonly class: number;
  readonly zone: string;
  readonly guild: string;
}

export interface Presence {
  readonly realmId: number;
  /** When its world started, in milliseconds since 1970. */
  readonly since: number;
  readonly players: readonly Present[];
}

export interface PresenceSource {
  readonly sql: Sql;
  readonly clock: Clock;
  readonly lease: { readonly realmId: number; readonly fence: number };
  readonly zoneNames: Readonly<Record<number, string>>;
  /** Those whom everyone may see. */
  players(): readonly Present[];
}

/** Goes on until it is cancelled. */
export async function publishPresence(source: PresenceSource): Promise<Timer> {
  const { sql, clock, lease: { realmId, fence } } = source, since = new Date(clock.unixMs());
  let written = "", writtenAt = -Infinity, writing: Promise<void> | undefined;
  const write = async (): Promise<void> => {
    const players = JSON.stringify(source.players());
    if (players === written && clock.now() - writtenAt < REPEAT_MS) return;
    await sql`
      insert into realm.presence (realm_id, fence, since, version, players)
      values (${realmId}, ${fence}, ${since}, ${VERSION}, ${players}::text::jsonb)
      on conflict (realm_id) do update
      set fence = excluded.fence, since = excluded.since, version = excluded.version, players = excluded.players
      where exists (select from characters.leases where realm_id = ${realmId} and fence = ${fence})`;
    [written, writtenAt] = [players, clock.now()];
  };
  await sql`
    insert into realm.zone_names (realm_id, names) values (${realmId}, ${
    JSON.stringify(source.zoneNames)
  }::text::jsonb)
    on conflict (realm_id) do update set names = excluded.names`;
  await write();
  return every(clock, LOOK_MS, () => {
    writing ??= write()
      .catch((error: unknown) =>
        log.debug("Could not say who is online: {cause}", { cause: messageOf(error) })
      )
      .finally(() => writing = undefined);
  });
}

/** What a crashed world left behind stops counting with its lease. */
export async function readPresence(sql: Sql): Promise<Map<number, Presence>> {
  const rows = await sql<Presence[]>`
    select realm_id as "realmId", (extract(epoch from since) * 1000)::float8 as since, players
    from realm.presence join characters.leases using (realm_id, fence)
    where expires_at > now() and version = ${VERSION}`;
  return new Map(rows.map((row) => [row.realmId, row]));
}
