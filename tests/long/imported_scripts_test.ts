/** The scripts for imported content, on classic-db's spawns, paths, texts, AI and script names. */
import { corpusRows } from "../support/imported_scripts/corpus_rows.ts";
import { playThrough, SCENARIOS } from "../support/imported_scripts/mod.ts";
import { RAGEFIRE_CHASM } from "../support/imported_scripts/ragefire_chasm.ts";
import { needsShared } from "../support/needs.ts";

Deno.test(
  "scripted bosses, events and escorts play through on the corpus's rows",
  needsShared,
  async (test) => {
    const scenarios = [...RAGEFIRE_CHASM, ...SCENARIOS];
    const rows = await corpusRows(scenarios.map(({ setting }) => setting));
    for (const scenario of scenarios) await test.step(scenario.name, () => playThrough(scenario, rows));
  },
);
