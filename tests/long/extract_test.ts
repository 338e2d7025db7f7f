import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { makeClient, needsSmpq } from "../support/made_client/mod.ts";
import { TILE_COUNT, valleyTables } from "../support/made_client/valley.ts";
import {
  allGone,
  assertRefused,
  commandLineOf,
  familyOf,
  kill,
  needsProc,
  pidOfRole,
  Site,
  until,
} from "../support/processes.ts";

const ignore = needsSmpq.ignore || needsProc.ignore;

Deno.test("an extraction that is killed resumes, and ends with the same files", { ignore }, async () => {
  await using site = new Site();
  makeClient(join(site.folder, "My WoW"));
  const extract = ["extract", "--client", "My WoW"], output = join(site.stateDir, "data", "client");
  const cut = site.start(extract);
  await until("a mesh is in the journal", () => {
    const journal = join(output, "extract.journal");
    return existsSync(journal) && readFileSync(journal, "utf8").includes('"nav ');
  });
  assert.doesNotMatch(commandLineOf(pidOfRole(cut.process.pid, "extract")!), /--allow-(net|run|env)/);
  const family = familyOf(cut.process.pid);
  await kill(family);
  await allGone(family);
  assert.match(cut.stderr, new RegExp(`maps: ${TILE_COUNT} of ${TILE_COUNT} tiles, done in`));

  const { parts: { maps, nav }, missing } = await site.result(...extract);
  assert.deepEqual([maps.made, nav.made + nav.unchanged, missing], [0, TILE_COUNT, ["world\\made\\lost.m2"]]);
  assert.ok(nav.made > 0 && nav.unchanged > 0);

  const whole = await site.result(
    ...extract,
    "--set",
    "data_dir=whole",
    "--maps",
    [...valleyTables().maps.keys()].join(", "),
  );
  const tilesOf = (folder: string) =>
    readdirSync(join(folder, "maps"), { recursive: true, encoding: "utf8" }).filter((name) =>
      name.includes(".")
    ).sort()
      .map((name) => [name, readFileSync(join(folder, "maps", name))]);
  assert.deepEqual(tilesOf(output), tilesOf(whole.output));
});

Deno.test("extract says what is wrong with what was typed", needsSmpq, async () => {
  await using site = new Site();
  makeClient(join(site.folder, "wow"));
  for (
    const [args, cause] of [
      [[], /Give --client/],
      [["--client", "wow/data"], /Try --client ".*wow"/],
      [["--client", "wow", "--cmangos-data", "wow"], /not both/],
      [["--client", "wow", "vmaps"], /no part "vmaps"/],
      [["--client", "wow", "--maps", "Azeroth"], /numbers of maps/],
      [["--client", "wow", "--maps", "1"], /no map 1\./],
    ] as const
  ) assertRefused(await site.run(["extract", ...args]), cause);
});
