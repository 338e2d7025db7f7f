/** What a realm holds already, as far as a move must keep clear of it. */
import type { Queries } from "../../data/db/connect.ts";
import { GUILDS } from "../../world/saved_formats.ts";

export interface Survey {
  /** The verifier is in hex. */
  readonly accounts: readonly { readonly id: number; readonly name: string; readonly verifier: string }[];
  readonly characters: readonly {
    readonly accountId: number;
    readonly name: string;
    readonly wasMoved: boolean;
  }[];
  readonly guildNames: readonly string[];
  /** Of the dumps that were imported before. */
  readonly fingerprints: readonly string[];
  readonly lastAccountId: number;
  readonly lastCharacterId: number;
  readonly counters: Readonly<Record<string, number>>;
}

export async function survey(sql: Queries, realmId: number): Promise<Survey> {
  const accounts = await sql<Survey["accounts"][number][]>`
    select id, name, encode(verifier, 'hex') as verifier from realm.accounts order by id`;
  const characters = await sql<Survey["characters"][number][]>`
    select account_id as "accountId", name, exists (
      select from characters.imports move where move.realm_id = each.realm_id and each.id <@ move.character_ids
    ) as "wasMoved"
    from characters.characters each where realm_id = ${realmId} and deleted_at is null order by id`;
  const guilds = await sql<{ name: string }[]>`
    select json::json->>'name' as name from characters.records
    where realm_id = ${realmId} and kind = ${GUILDS.name} order by id`;
  const [last] = await sql<Omit<Survey, "accounts" | "characters" | "guildNames">[]>`
    select
      greatest(pg_sequence_last_value(pg_get_serial_sequence('realm.accounts', 'id')::regclass),
        (select max(id) from realm.accounts), 0)::int as "lastAccountId",
      coalesce((select last_character_id from characters.leases where realm_id = ${realmId}), 0) as "lastCharacterId",
      (select coalesce(json_object_agg(name, value), '{}') from characters.counters where realm_id = ${realmId}) as counters,
      (select coalesce(json_agg(fingerprint order by fingerprint), '[]') from characters.imports where realm_id = ${realmId})
        as fingerprints`;
  return {
    ...last,
    accounts: [...accounts],
    characters: [...characters],
    guildNames: guilds.map(({ name }) => name),
  };
}
