import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { assertRefused, Site } from "./support/processes.ts";

Deno.test("a bad name or password is refused with the rule, and nothing changes", async () => {
  await using site = new Site();
  assertRefused(await site.run(["admin", "account", "create", "two words", "pw"]), /name holds a space/);
  assertRefused(
    await site.run(["admin", "account", "create", "ann", "pässword"]),
    /password holds a character/,
  );
  assertRefused(
    await site.run(["admin", "account", "create", "ann"]),
    /missing required argument 'password'/,
  );
  assert.ok(!existsSync(site.stateDir));
});

Deno.test("a database that cannot be reached is named, and its password is not", async () => {
  await using site = new Site();
  const DATABASE_URL = `postgres://wow:hunter2@127.0.0.1:${site.ports.auth}/wow`;
  for (const command of [["admin", "realm", "list"], ["serve", "--only", "world"]]) {
    assertRefused(
      await site.run(command, { DATABASE_URL }),
      /^(?!.*hunter2).*Cannot use the database "wow"/s,
    );
  }
});

Deno.test("with no realm running, an import takes all rows or none", async () => {
  await using site = new Site();
  site.write("bad.csv", "name,password\nann,pw\nbob,\n");
  site.write("good.csv", "\uFEFFOur guild\r\n\r\nName;Password\r\nann;pw\r\n;\r\nbob;pw\r\n");
  assertRefused(await site.run(["admin", "account", "import", "bad.csv"]), /Line 3: The password is empty/);
  assert.deepEqual(await site.admin("account", "import", "good.csv"), { count: 2, accounts: ["ANN", "BOB"] });
  assertRefused(await site.run(["admin", "account", "create", "Bob", "pw"]), /The account BOB exists/);
});

Deno.test("a bad address or length of ban is refused with the rule, and nothing changes", async () => {
  await using site = new Site();
  assertRefused(await site.run(["admin", "ban-ip", "203.0.113.0/24"]), /not an IP address/);
  for (const span of ["7", "0d", "3651d"]) {
    assertRefused(await site.run(["admin", "account", "ban", "ann", "--for", span]), /such as 30m/);
  }
  assert.ok(!existsSync(site.stateDir));
});
