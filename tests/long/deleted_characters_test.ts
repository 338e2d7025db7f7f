import assert from "node:assert/strict";
import { authRoutes } from "../../app/control/auth_plane.ts";
import { LIST_DELETED_CHARACTERS, RESTORE_CHARACTER } from "../../app/control/deleted_characters.ts";
import { planeOver } from "../../app/control/plane.ts";
import { PostgresAccounts } from "../../auth/accounts/postgres.ts";
import { createAccount } from "../../auth/accounts/rules.ts";
import { systemClock as clock } from "../../lib/clock.ts";
import { controlClient, fromResponse, toRequest } from "../../lib/control/client.ts";
import { DeletedCharacters } from "../../world/store/deleted.ts";
import { McpAgent } from "../support/mcp_agent.ts";
import { atScreen, newCharacter, newDatabase, runWorld } from "../support/moving/database.ts";
import { needsPostgres, startPostgres } from "../support/postgres.ts";
import { assertRefused, Site } from "../support/processes.ts";

Deno.test("deleted characters", needsPostgres, async (t) => {
  await using server = await startPostgres();

  await t.step("one comes back with its items, while its realm runs", async () => {
    await using database = await newDatabase(server);
    await using site = new Site({ DATABASE_URL: database.url, MANGOSAUR_ACCOUNT_PASSWORD: "pw" });
    await createAccount(new PostgresAccounts(database.sql), "ann", "pw");
    await site.serve(["--set", "world.logout_seconds=0"]);
    const play = async (character) => {
      const agent = await McpAgent.join(site, ["--account", "ann", "--character", character]);
      const items = await agent.run("state.inventory");
      await agent.leave();
      return items;
    };
    const before = await play("Tess");
    assert.match(JSON.stringify(before), /50001/);
    await atScreen(site, "ann", "pw", async (screen) => {
      await screen.delete("Tess");
      await screen.findOrCreate({ character: "Tess", race: 1, class: 1 });
    });
    assert.match((await site.run(["admin", "character", "deleted"])).stdout, /^1 +1 +Tess +1 +ANN /m);
    assertRefused(
      await site.run(["admin", "character", "restore", "tess"]),
      /Another character has the name Tess.*--name/,
    );
    assert.equal((await site.admin("character", "restore", "tess", "--name", "tessa")).name, "Tessa");
    assert.deepEqual(await play("Tessa"), before);
  });

  await t.step("each obstacle has a way out, and the old are purged", async () => {
    await using database = await newDatabase(server);
    await using world = await runWorld(database.sql);
    const { sql } = database, { store } = world, accounts = new PostgresAccounts(sql);
    const plane = planeOver(sql, clock, { routes: authRoutes(sql, clock), secrets: ["secret"] });
    const call = controlClient(
      async (request) => fromResponse(await plane(toRequest("http://admin", request))),
      { secret: "secret" },
    );
    for (const name of ["ann", "bob", "cat"]) await createAccount(accounts, name, "pw");
    for (const [id, [name, account]] of [["Twin", 1], ["Twin", 2], ["Orphan", 3], ["Ancient", 1]].entries()) {
      await store.create(newCharacter(name, account), {
        listing: { version: 1, json: `{"level":${id + 5}}` },
      }, 10);
      await store.delete(account, id + 1);
    }
    for (const letter of "abcdefghij") await store.create(newCharacter(`Alt${letter}`, 2), {}, 10);
    await accounts.delete(3);
    for (
      const [input, cause] of [
        [{ character: "Alta" }, /no deleted character Alta/],
        [{ character: "1", realmId: 2 }, /no deleted character 1/],
        [{ character: "twin" }, /any of 2 \(realm 1, level 6, BOB\), 1 \(realm 1, level 5, ANN\)/],
        [{ character: "2" }, /BOB has 10 characters.*--account/],
        [{ character: "1", name: "Tw1n" }, /2 to 12 letters/],
        [{ character: "Orphan" }, /account of Orphan is gone.*--account/],
        [{ character: "Orphan", account: "nobody" }, /no account NOBODY/],
      ]
    ) await assert.rejects(call(RESTORE_CHARACTER, input), cause);
    for (const character of ["2", "Orphan"]) await call(RESTORE_CHARACTER, { character, account: "ann" });
    assert.deepEqual((await store.list(1, [])).map(({ name }) => name), ["Twin", "Orphan"]);

    await sql`update characters.characters set deleted_at = now() - make_interval(days => id * 10) where deleted_at is not null`;
    assert.deepEqual([
      await new DeletedCharacters(sql).purge(2, 30),
      await new DeletedCharacters(sql).purge(1, 30),
    ], [0, 1]);
    assert.deepEqual((await call(LIST_DELETED_CHARACTERS, { contains: "an" })).map(({ id }) => id), [1]);
    assert.equal((await sql`select from characters.parts`).length, 3);
  });
});
