/**
 * Each content is a realm of its own. `realm.id` names one realm, which keeps the content that it first ran, and
 * the other content runs in that realm's twin. Only imported characters go on from the valley to the real world.
 */
import { MAX_REALM_ID } from "../../auth/realms/store.ts";
import type { Queries, Sql } from "../../data/db/connect.ts";
import { UserError } from "../../lib/errors.ts";
import { holdStopped } from "../../world/store/lease.ts";
import { forgetTheValley, hasNatives, takeAlong } from "../moving/follow.ts";
import type { ContentKind } from "./choice.ts";

/** Far from the low ids that operators give the other realms of a shared database. */
const TWIN_OFFSET = 100;

export interface RealmContent {
  readonly id: number;
  readonly content: ContentKind;
  readonly twinId: number | null;
}

export async function realmContents(sql: Pick<Sql, "unsafe">): Promise<RealmContent[]> {
  const query = 'select realm_id as id, content, twin_id as "twinId" from realm.contents order by id';
  return [...await sql.unsafe<RealmContent[]>(query)];
}

/** The realm that runs `content` under the setting `realm.id`. It is made if need be. */
export function realmFor(
  sql: Sql,
  namedId: number,
  content: ContentKind,
  holderId?: string,
): Promise<RealmContent> {
  return sql.begin((transaction) => settleRealm(transaction, namedId, content, holderId));
}

/** {@link realmFor} within a transaction. `holderId` is that of a world which is known not to run. */
export async function settleRealm(
  transaction: Queries,
  namedId: number,
  content: ContentKind,
  holderId?: string,
): Promise<RealmContent> {
  await transaction`lock table realm.contents in exclusive mode`;
  const all = await realmContents(transaction), named = all.find(({ id }) => id === namedId);
  const found = all.find((each) => each.content === content && [namedId, named?.twinId].includes(each.id));
  if (found) return found;
  const isAwaited = content === "imported" &&
    (await transaction`select from characters.imports where realm_id = ${namedId}`).length > 0;
  if (isAwaited) {
    await holdStopped(transaction, namedId, holderId, "take its imported characters to the real world");
  }
  if (isAwaited && !await hasNatives(transaction, namedId)) {
    await transaction`update realm.contents set content = ${content} where realm_id = ${namedId}`;
    await forgetTheValley(transaction, namedId);
    return { id: namedId, content, twinId: null };
  }
  const id = named ? spareId(namedId, all) : namedId, twinId = named ? namedId : null;
  await transaction`insert into realm.contents values (${id}, ${content}, ${twinId})`;
  await transaction`update realm.contents set twin_id = ${id} where realm_id = ${twinId}`;
  if (isAwaited) await takeAlong(transaction, namedId, id);
  return { id, content, twinId };
}

function spareId(namedId: number, all: readonly RealmContent[]): number {
  for (let step = 0; step < MAX_REALM_ID; step++) {
    const id = (namedId - 1 + TWIN_OFFSET + step) % MAX_REALM_ID + 1;
    if (!all.some((realm) => realm.id === id)) return id;
  }
  throw new UserError(`Other content needs a realm of its own, and this database has all ${MAX_REALM_ID}.`);
}
