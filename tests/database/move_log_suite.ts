/** The log of trades and mail, as it is stored and searched. */
import assert from "node:assert/strict";
import type { Sql } from "../../data/db/connect.ts";
import type { LoggedMove } from "../../world/kernel/saved.ts";
import { type MoveQuery, searchMoves } from "../../world/store/move_search.ts";
import type { CharacterStore } from "../../world/store/store.ts";
import { character } from "./store_suite.ts";

const REALM = 201, OTHER_REALM = 202;
const ZOE = { id: 1, name: "Zoë" }, ABE = { id: 2, name: "Abe" }, GAME = { id: 0, name: "" };
const GEM = { id: 2 ** 40, entry: 774, name: "Green 100% Gem", count: 5 };
const HIDE = { id: 8, entry: 783, name: "Hide", count: 1 };
const MOVES: LoggedMove[] = [
  { id: 1, at: 1000, kind: "trade", from: ZOE, to: ABE, item: GEM, money: 0, note: "" },
  { id: 2, at: 2000, kind: "mail", from: ABE, to: ZOE, money: 0x7fff_ffff, note: `For "it" '\\` },
  { id: 3, at: 3000, kind: "gm_mail", from: GAME, to: ABE, item: HIDE, money: 0, note: "" },
];

export async function checkMoveLog(
  t: Deno.TestContext,
  sql: Sql,
  open: (realmId: number) => Promise<CharacterStore>,
) {
  const store = await open(REALM), other = await open(OTHER_REALM);
  const save = (moves: LoggedMove[], into = store) => into.save({ characters: [], counters: {}, moves });
  const search = (query: Partial<MoveQuery>) => searchMoves(sql, { realmId: REALM, limit: 10, ...query });
  const ids = async (query: Partial<MoveQuery>) => (await search(query)).map(({ id }) => id);
  for (const { name } of [ZOE, ABE]) await store.create(character(name), {}, 10);

  await t.step("the log of trades gives each line back once, and whatever its subject holds", async () => {
    await save(MOVES);
    await save(MOVES);
    await save([{ ...MOVES[0], note: "a\0b\ud800" }], other);
    assert.deepEqual(await search({}), MOVES.toReversed());
    assert.deepEqual((await search({ realmId: OTHER_REALM })).map(({ note }) => note), ["ab\ufffd"]);
  });

  await t.step("it is searched by each filter, also for a deleted character", async () => {
    await store.delete(1, ZOE.id);
    for (
      const [query, expected] of [
        [{ character: "ZOE\u0308" }, [2, 1]],
        [{ character: "nobody" }, []],
        [{ character: "abe", kind: "mail" }, [2]],
        [{ item: "783" }, [3]],
        [{ item: "gEM" }, [1]],
        [{ item: "%" }, [1]],
        [{ itemId: GEM.id }, [1]],
        [{ since: 2000, until: 3000 }, [2]],
        [{ before: 3, limit: 1 }, [2]],
      ] as const
    ) assert.deepEqual(await ids(query), expected, JSON.stringify(query));
  });

  await t.step("a realm forgets only its own old lines", async () => {
    await store.forgetMoves(2000);
    assert.deepEqual([await ids({}), await ids({ realmId: OTHER_REALM })], [[3, 2], [1]]);
  });
}
