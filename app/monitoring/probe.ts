import type { Sql } from "../../data/db/connect.ts";

const PATIENCE_MS = 2000;
/** Anyone may ask for health, and must not be able to keep the database busy so. */
const FRESH_MS = 1000;

export interface Probe {
  readonly isUp: boolean;
  readonly seconds: number;
}

/** Tells whether the database answers. One query at most is under way, however often it is asked. */
export function databaseProbe(sql: Sql): () => Promise<Probe> {
  let query: Promise<Probe> | undefined, staleAt = 0;
  const ask = async (): Promise<Probe> => {
    const began = performance.now(), isUp = await sql`select 1`.then(() => true, () => false);
    staleAt = performance.now() + FRESH_MS;
    return { isUp, seconds: (performance.now() - began) / 1000 };
  };
  return async () => {
    if (performance.now() >= staleAt) [staleAt, query] = [Infinity, ask()];
    const late = Promise.withResolvers<Probe>();
    const timer = setTimeout(() => late.resolve({ isUp: false, seconds: PATIENCE_MS / 1000 }), PATIENCE_MS);
    return await Promise.race([query!, late.promise]).finally(() => clearTimeout(timer));
  };
}
