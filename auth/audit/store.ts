/** The record of every change that staff or the operator make. Nothing removes an entry. */
import type { Queries } from "../../data/db/connect.ts";
import { printable } from "../../lib/log.ts";

export interface NewEntry {
  /** In milliseconds since 1970. Now, unless given. */
  readonly at?: number;
  /** An account's name, or `operator`. */
  readonly actor: string;
  readonly level: number;
  /** Such as `admin`, `portal` or `chat`. */
  readonly via: string;
  readonly realmId?: number;
  /** Such as `accounts ban`. */
  readonly action: string;
  /** The accounts, characters or addresses that it concerns. */
  readonly targets: readonly string[];
  /** Never a secret. */
  readonly detail?: string;
  /** Left out while the change is under way. */
  readonly ok?: boolean;
}

export interface AuditEntry extends Required<Omit<NewEntry, "at" | "realmId" | "ok">> {
  readonly id: number;
  /** As ISO 8601 has it. */
  readonly at: string;
  readonly realmId: number | null;
  readonly ok: boolean | null;
}

export interface AuditQuery {
  readonly actor?: string;
  readonly target?: string;
  /** A part of the action or the detail. */
  readonly text?: string;
  readonly realmId?: number;
  /** Only entries with a lower id. */
  readonly before?: number;
  readonly limit: number;
}

export class AuditStore {
  constructor(readonly sql: Queries) {}

  /** Gives the entry's id. */
  async add({ at, actor, level, via, realmId, action, targets, detail = "", ok }: NewEntry): Promise<number> {
    const [{ id }] = await this.sql<{ id: number }[]>`
      insert into realm.audit (at, actor, level, via, realm_id, action, targets, detail, ok)
      values (
        coalesce(to_timestamp(${at ?? null}::float8 / 1000), now()),
        ${printable(actor)}, ${level}, ${via}, ${realmId ?? null}, ${action}, ${
      targets.map(printable)
    }::text[],
        ${printable(detail)}, ${ok ?? null}
      )
      returning id`;
    return id;
  }

  /** For a change that is about to be made. Gives the means to record how it ended. */
  async begin(entry: NewEntry): Promise<(ok: boolean) => Promise<void>> {
    const id = await this.add(entry);
    return async (ok) => void await this.sql`update realm.audit set ok = ${ok} where id = ${id}`;
  }

  /** The newest first. Letter case does not count. */
  async search(
    { actor = "", target = "", text = "", realmId, before, limit }: AuditQuery,
  ): Promise<AuditEntry[]> {
    const rows = await this.sql<(Omit<AuditEntry, "at"> & { at: Date })[]>`
      select id, at, actor, level, via, realm_id as "realmId", action, to_json(targets) as targets, detail, ok
      from realm.audit
      where (${actor} = '' or lower(actor) = lower(${actor}))
        and (${target} = '' or exists (select from unnest(targets) name where lower(name) = lower(${target})))
        and strpos(lower(action || ' ' || detail), lower(${text})) > 0
        and (${realmId ?? null}::integer is null or realm_id = ${realmId ?? null})
        and (${before ?? null}::integer is null or id < ${before ?? null})
      order by id desc limit ${limit}`;
    return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
  }
}
