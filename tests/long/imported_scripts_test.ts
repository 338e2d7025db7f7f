/** The scripts for imported content, on classic-db's spawns, paths, texts, AI and script names. */
import { corpusRows } from "../support/imported_scripts/corpus_rows.ts";
import { playThrough, SCENARIOS } from "../support/imported_scripts/mod.ts";
import { needsShared } from "../support/needs.ts";

Deno.test(
  "scripted bosses, events and escorts play through on the corpus's rows",
  needsShared,
  async (test) => {
    const rows = await corpusRows(SCENARIOS.map(({ setting }) => setting));
    for (const scenario of SCENARIOS) await test.step(scenario.name, () => playThrough(scenario, rows));
  },
);
