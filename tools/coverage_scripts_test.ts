import assert from "node:assert/strict";
import { starterContent } from "../data/starter/content.ts";
import { corpusPath, readSql } from "../tests/support/corpus.ts";
import { needsShared } from "../tests/support/needs.ts";
import { wiredWorld } from "../world/unsupported.ts";
import { askedScriptNames, scriptCoverage } from "./coverage_scripts.ts";

const BINDING = /^(?:UPDATE (\w+) SET ScriptName ?=|INSERT INTO (scripted_\w+|spell_scripts))([^;]*);/gim;

Deno.test("the listed script names are those that the corpus asks for", needsShared, () => {
  const names = {};
  for (const file of ["scriptdev2", "spell"]) {
    const sql = new TextDecoder().decode(
      readSql(corpusPath(`cmangos-mangos-classic/sql/scriptdev2/${file}.sql.gz`)),
    );
    for (const [, updated, filled, rest] of sql.replace(/--.*|\/\*[^]*?\*\//g, "").matchAll(BINDING)) {
      for (const [, name] of rest.matchAll(/['"](\w+)['"]/g)) {
        (names[updated ?? filled] ??= new Set()).add(name);
      }
    }
  }
  const sorted = Object.entries(names).map(([table, found]) => [table, [...found].sort()]);
  assert.deepEqual(askedScriptNames(), Object.fromEntries(sorted));
});

Deno.test("the README's limits name each dungeon and raid whose instance script is lacking, and no other", () => {
  const readme = Deno.readTextFileSync(new URL("../README.md", import.meta.url));
  const squeezed = readme.match(/^- These dungeons[^]*?\n(?=- )/m)![0].toLowerCase().replace(/[^a-z]/g, "");
  const isNamed = (script) => squeezed.includes(script.replace(/^instance|_/g, ""));
  const [{ written, lacking }] = scriptCoverage(wiredWorld(starterContent()));
  assert.deepEqual([lacking.filter((script) => !isNamed(script)), written.filter(isNamed)], [[], []]);
});
