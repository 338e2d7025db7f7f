/** Who may register: the operator's choice, and invitations. */
import type { Sql } from "../../../data/db/connect.ts";
import type { Clock } from "../../../lib/clock.ts";
import { randomBytes } from "../../../lib/crypto.ts";
import type { Registration } from "../options.ts";

/** 32 of them, and none that is easily misread. Sixteen make 80 bits. */
const LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
const CODE_LENGTH = 16;

export interface Invitation {
  readonly code: string;
  readonly note: string;
  readonly uses: number;
  /** Account names. */
  readonly usedBy: readonly string[];
  readonly state: "valid" | "used" | "expired" | "revoked";
  /** In milliseconds since 1970. */
  readonly expiresAt: number;
}

export class Admission {
  constructor(private readonly sql: Sql, private readonly clock: Clock) {}

  /** What overrides the setting, if anything does. */
  async chosen(): Promise<Registration | undefined> {
    const [row] = await this.sql<
      { registration: Registration }[]
    >`select registration from realm.portal_choices`;
    return row?.registration;
  }

  async choose(registration: Registration | undefined): Promise<void> {
    if (!registration) return void await this.sql`delete from realm.portal_choices`;
    await this.sql`
      insert into realm.portal_choices (registration) values (${registration})
      on conflict (is_only) do update set registration = excluded.registration`;
  }

  async invite(note: string, uses: number, forMs: number): Promise<Invitation> {
    const code = normalCode(
      [...randomBytes(CODE_LENGTH)].map((byte) => LETTERS[byte % LETTERS.length]).join(""),
    );
    const now = this.clock.unixMs(), expiresAt = now + forMs;
    await this.sql`
      insert into realm.invitations (code, note, uses, created_at, expires_at)
      values (${code}, ${note}, ${uses}, ${new Date(now)}, ${new Date(expiresAt)})`;
    return { code, note, uses, usedBy: [], state: "valid", expiresAt };
  }

  /** Newest first. */
  async invitations(limit: number): Promise<Invitation[]> {
    return [
      ...await this.sql<Invitation[]>`
        select code, note, uses, used_by as "usedBy", (extract(epoch from expires_at) * 1000)::float8 as "expiresAt",
          case
            when is_revoked then 'revoked'
            when jsonb_array_length(used_by) >= uses then 'used'
            when expires_at <= ${new Date(this.clock.unixMs())} then 'expired'
            else 'valid'
          end as state
        from realm.invitations order by created_at desc limit ${limit}`,
    ];
  }

  /** False if there is no such invitation. */
  async revoke(code: string): Promise<boolean> {
    const { count } = await this.sql`update realm.invitations set is_revoked = true where code = ${
      normalCode(code)
    }`;
    return count > 0;
  }

  /** Takes one use, if the invitation is valid. */
  async redeem(code: string, accountName: string): Promise<boolean> {
    const { count } = await this.sql`
      update realm.invitations set used_by = used_by || to_jsonb(${accountName}::text)
      where code = ${normalCode(code)} and not is_revoked and jsonb_array_length(used_by) < uses
        and expires_at > ${new Date(this.clock.unixMs())}`;
    return count > 0;
  }

  /** For an account that could not be made after all. */
  async giveBack(code: string, accountName: string): Promise<void> {
    await this.sql`
      update realm.invitations set used_by = used_by - (
        select max(at)::integer - 1 from jsonb_array_elements_text(used_by) with ordinality as used (name, at)
        where name = ${accountName}
      )
      where code = ${normalCode(code)} and used_by ? ${accountName}`;
  }
}

/** Letter case, spaces and dashes do not count. */
function normalCode(typed: string): string {
  return typed.toUpperCase().replace(/[^A-Z\d]/g, "").replace(/(.{4})(?=.)/g, "$1-");
}
