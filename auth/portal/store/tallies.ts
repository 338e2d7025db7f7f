/** Rate limits, counted in the database so that all portals share them. */
import type { Sql } from "../../../data/db/connect.ts";
import type { Clock } from "../../../lib/clock.ts";
import { sha256 } from "../../../lib/crypto.ts";

const SWEEP_MS = 60_000;

/** So many times in a window that starts with the first. */
export interface Limit {
  readonly what: string;
  readonly times: number;
  readonly seconds: number;
}

export class TooOften extends Error {
  constructor({ what }: Limit, readonly waitSeconds: number) {
    const minutes = Math.ceil(waitSeconds / 60);
    super(
      `There have been too many ${what}. Try again in ${minutes === 1 ? "a minute" : `${minutes} minutes`}.`,
    );
  }
}

export class Tallies {
  #sweptAt = -Infinity;

  constructor(private readonly sql: Sql, private readonly clock: Clock) {}

  /** Counts one, and throws {@link TooOften} past the limit. Counting comes first, so that a burst cannot slip by. */
  async take(limit: Limit, who: string): Promise<void> {
    const now = this.clock.unixMs(), at = new Date(now);
    if (now - this.#sweptAt >= SWEEP_MS) {
      this.#sweptAt = now;
      await this.sql`delete from realm.portal_tallies where ends_at <= ${at}`;
    }
    const [{ count, endsAt }] = await this.sql<{ count: number; endsAt: Date }[]>`
      insert into realm.portal_tallies as tally (key, count, ends_at)
      values (${keyOf(limit, who)}, 1, ${new Date(now + limit.seconds * 1000)})
      on conflict (key) do update set
        count = case when tally.ends_at > ${at} then tally.count + 1 else 1 end,
        ends_at = case when tally.ends_at > ${at} then tally.ends_at else excluded.ends_at end
      returning count, ends_at as "endsAt"`;
    if (count > limit.times) throw new TooOften(limit, Math.ceil((endsAt.getTime() - now) / 1000));
  }

  /** For a try that turns out not to count. */
  async giveBack(limit: Limit, who: string): Promise<void> {
    await this.sql`update realm.portal_tallies set count = count - 1 where key = ${
      keyOf(limit, who)
    } and count > 0`;
  }
}

/** Hashed, since what was typed as a name may be any text, or a password. */
function keyOf({ what }: Limit, who: string): string {
  return sha256(what, "\n", who).toBase64();
}
