/** `docs/coverage.md` counts nothing that is untested, or that CMaNGOS does not count. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { starterContent } from "../../data/starter/content.ts";
import { ACCOUNTS } from "../../tools/coverage_reasons.ts";
import { coverageOf } from "../../tools/coverage_tables.ts";
import { LOBBY_OPCODES } from "../../world/net/connection.ts";
import { codeName } from "../../world/protocol/codes/names.ts";
import { wiredWorld } from "../../world/unsupported.ts";
import { EXERCISED_FILE } from "../support/exercised.ts";
import { needsShared, sharedPath } from "../support/needs.ts";

const coverage = coverageOf(wiredWorld(starterContent()));

Deno.test("some test makes every counted entry run", async () => {
  const file = await Deno.makeTempFile();
  try {
    await new Deno.Command(Deno.execPath(), {
      args: ["test", "-A", "--no-check", "--parallel", "world", "tests/agent"],
      cwd: new URL("../..", import.meta.url),
      env: { [EXERCISED_FILE]: file },
    }).output();
    const exercised = new Set([
      ...readFileSync(file, "utf8").split("\n"),
      ...LOBBY_OPCODES.map((id) => `Client messages ${id}`),
    ]);
    const untested = Object.entries(coverage).flatMap(([kind, { names, ids }]) =>
      ids.filter((id) => !exercised.has(`${kind} ${id}`)).map((id) => `${kind}: ${codeName(names, id)}`)
    );
    assert.deepEqual(untested, []);
  } finally {
    await Deno.remove(file);
  }
});

Deno.test("the messages with code or a reason are those that CMaNGOS handles", needsShared, () => {
  const theirs = readFileSync(sharedPath("protocol/cmangos-handled-opcodes.txt"), "utf8").trim().split("\n");
  const { names, ids, inCmangos } = coverage["Client messages"];
  assert.equal(theirs.length, inCmangos);
  const { reasons, beyond = [] } = ACCOUNTS["Client messages"], excused = reasons.flatMap(([left]) => left);
  const coded = ids.map((id) => codeName(names, id)).filter((name) => !beyond.includes(name));
  assert.deepEqual([...coded, ...excused].sort(), theirs.sort());
});
