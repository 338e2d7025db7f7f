/** Who is logged in to the portal. Only a hash of each cookie is kept. */
import type { Sql } from "../../../data/db/connect.ts";
import type { Clock } from "../../../lib/clock.ts";
import { randomSecret, sha256 } from "../../../lib/crypto.ts";

export const LOGIN_SECONDS = 14 * 86_400;
export const LOGINS_PER_ACCOUNT = 20;

export class Logins {
  constructor(private readonly sql: Sql, private readonly clock: Clock) {}

  /** Gives the cookie's value. An account's oldest logins make room for it. */
  async start({ id, salt }: { readonly id: number; readonly salt: Uint8Array }): Promise<string> {
    const token = randomSecret(), now = this.clock.unixMs();
    await this.sql`
      with ended as (
        delete from realm.portal_logins where expires_at <= ${new Date(now)} or token_hash in (
          select token_hash from realm.portal_logins where account_id = ${id}
          order by expires_at desc offset ${LOGINS_PER_ACCOUNT - 1}
        )
      )
      insert into realm.portal_logins (token_hash, account_id, salt, expires_at)
      values (${sha256(token)}, ${id}, ${salt}, ${new Date(now + LOGIN_SECONDS * 1000)})`;
    return token;
  }

  async accountNameOf(token: string): Promise<string | undefined> {
    const [found] = await this.sql<{ name: string }[]>`
      select name from realm.portal_logins login
      join realm.accounts account on account.id = account_id and account.salt = login.salt
      where token_hash = ${sha256(token)} and expires_at > ${new Date(this.clock.unixMs())}`;
    return found?.name;
  }

  async end(token: string): Promise<void> {
    await this.sql`delete from realm.portal_logins where token_hash = ${sha256(token)}`;
  }
}
