/** Type-checks the source alone: `deno check` has no flag that leaves out the tests. */
import { globSync } from "node:fs";

const sources = globSync("**/*.{ts,tsx}").filter((path) => !path.endsWith("_test.ts"));
// The browser's types would replace Deno's in all files that are checked with them.
const groups = Map.groupBy(sources, (path) => /^app.inspector.page/.test(path));
for (const files of groups.values()) {
  const check = new Deno.Command(Deno.execPath(), { args: ["check", "--quiet", ...files] });
  const { code } = await check.spawn().status;
  if (code !== 0) Deno.exit(code);
}
