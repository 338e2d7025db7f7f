/** Type-checks the source alone: `deno check` has no flag that leaves out the tests. */
import { globSync } from "node:fs";

const sources = globSync("**/*.{ts,tsx}").filter((path) => !path.endsWith("_test.ts"));
const check = new Deno.Command(Deno.execPath(), { args: ["check", "--quiet", ...sources] });
Deno.exit((await check.spawn().status).code);
