import { playThrough, SCENARIOS } from "../../../tests/support/imported_scripts/mod.ts";

for (const scenario of SCENARIOS) Deno.test(scenario.name, () => playThrough(scenario));
