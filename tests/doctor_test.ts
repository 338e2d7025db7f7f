import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { starterTables } from "../data/starter/client_tables.ts";
import { COLLISION_FORMAT } from "../data/client/collision.ts";
import { FolderFiles } from "../data/client/files.ts";
import { encodeTables, TABLES_FILE } from "../data/client/tables_file.ts";
import { sampleTerrain, TERRAIN_FORMAT } from "../data/client/terrain.ts";
import { tileFileName, writeTile } from "../data/client/tile_file.ts";
import { Site } from "./support/processes.ts";

/** One line for each finding that is not in order. */
async function complaints(site, ...args) {
  const { code, stdout } = await site.run(["doctor", "--json", ...args]),
    { ok, findings } = JSON.parse(stdout);
  assert.equal(code, ok ? 0 : 1);
  const lines = findings.filter(({ status, check }) =>
    status === "fault" || (status === "warning" && check !== "sandbox")
  );
  return lines.map(({ status, check, message }) => `${status} ${check}: ${message}`).join("\n");
}

Deno.test("a fresh install has no fault, and doctor leaves no trace", async () => {
  await using site = new Site();
  const { code, stdout, stderr } = await site.run(["doctor"]);
  assert.deepEqual([code, stderr], [0, ""]);
  for (const check of ["ports", "address", "database", "data", "content", "sandbox"]) {
    assert.match(stdout, RegExp(`^ok +${check} `, "m"));
  }
  assert.match(stdout, RegExp(`set realmlist 127.0.0.1:${site.ports.auth}.*deno task setup.*No faults`, "s"));
  assert.ok(!existsSync(site.stateDir));
});

Deno.test("all faults are named at once, each with its remedy", async () => {
  await using site = new Site();
  using _squatter = Deno.listen({ hostname: "127.0.0.1", port: site.ports.auth });
  const files = new FolderFiles(join(site.folder, "data", "client")), tile = { row: 31, column: 31 };
  files.write(TABLES_FILE, encodeTables(starterTables()));
  writeTile(files, TERRAIN_FORMAT, 0, tile, sampleTerrain(tile, () => 0, () => 1));
  Deno.truncateSync(files.describe(tileFileName(TERRAIN_FORMAT, 0, tile)), 100);
  files.write(tileFileName(COLLISION_FORMAT, 36, tile), new Uint8Array());
  const settings = [
    "data_dir=data",
    "realm.address=192.168.1.20",
    // Nothing listens on the bridge's port.
    `database.url=postgres://wow:hunter2@127.0.0.1:${site.ports.bridge}/wow`,
  ];
  const found = await complaints(site, ...settings.flatMap((setting) => ["--set", setting]));
  assert.match(found, /^fault ports: Port \d+ \(the setting auth\.port\) is in use\. Stop the program/m);
  assert.match(found, /^fault address: .*listens only on loopback\. Set auth\.bind/m);
  assert.match(found, /^fault database: .*nothing is listening\. Check that Postgres is running/m);
  assert.match(found, /^fault data: .*31_31\.\w+ is cut off/m);
  assert.match(found, /^warning data: Tiles without navigation: 2\..*deno task extract/m);
  assert.doesNotMatch(found, /hunter2/);
  assert.match(await complaints(site, "--set", "realm.contnet=starter"), /^fault settings: .*realm\.content/);
});
