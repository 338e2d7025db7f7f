/** How much of classic-db's EventAI and database scripts has code. `docs/creatures.md` quotes this. */
import assert from "node:assert/strict";
import { loadScripts } from "../../data/content/load/scripts.ts";
import { Source } from "../../data/content/load/source.ts";
import { unsupportedInStep } from "../../world/features/db_scripts/api.ts";
import { unsupportedInEvent } from "../../world/features/event_ai/api.ts";
import { classicChain, tablesOf } from "../support/corpus.ts";
import { needsShared } from "../support/needs.ts";
import { startRealm } from "../support/realm.ts";

Deno.test("99% of the corpus's EventAI and database-script rows have code", needsShared, async () => {
  const { aiEvents, dbScripts } = await loadScripts(new Source(await tablesOf(classicChain())));
  await using realm = await startRealm();
  const steps = Object.values(dbScripts).flatMap((table) => [...table.values()].flat());
  const lacks = [
    ...[...aiEvents.values()].flat().map((row) => unsupportedInEvent(realm.world, row)[0]),
    ...steps.map((step) => unsupportedInStep(realm.world, step)),
  ];
  const missing = lacks.filter(Boolean);
  const counts = [...Map.groupBy(missing, (what) => what)].map(([what, rows]) => `${rows.length} ${what}`);
  console.log(`${missing.length} of ${lacks.length} rows have no code:\n${counts.join("\n")}`);
  assert.ok(lacks.length > 13_000);
  assert.ok(missing.length <= lacks.length / 100);
});
