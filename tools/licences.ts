/** Fails where a package in `deno.lock` has a licence that is not known to suit the GPL, or lacks its notice. */
import { globSync, readFileSync } from "node:fs";

/** Each may be combined with version 3 of the GPL. */
const SUITABLE: readonly string[] = [
  "0BSD",
  "Apache-2.0",
  "BlueOak-1.0.0",
  "BSD-2-Clause",
  "BSD-3-Clause",
  "CC0-1.0",
  "ISC",
  "MIT",
  "MPL-2.0",
  "Unlicense",
  "Zlib",
];

const read = (path: string): string => readFileSync(path, "utf8");
const info = await new Deno.Command(Deno.execPath(), { args: ["info", "--json"] }).output();
const { npmCache } = JSON.parse(new TextDecoder().decode(info.stdout));
const { npm, workspace } = JSON.parse(read("deno.lock")) as {
  npm: Record<string, { os?: string[] }>;
  workspace: { dependencies: string[] };
};
const faults: string[] = [];

for (const [id, { os }] of Object.entries(npm)) {
  const { name, version } = parsed(id),
    [manifest] = globSync(`*/${name}/${version}/package.json`, { cwd: npmCache });
  // One that is for another system is never fetched.
  if (!manifest && !os) faults.push(`${id} is not in Deno's cache. Run deno install.`);
  if (!manifest) continue;
  const { license = "no licence" } = JSON.parse(read(`${npmCache}/${manifest}`));
  if (!isSuitable(license)) {
    faults.push(`${id} has ${license}, which tools/licences.ts does not know to suit the GPL.`);
  }
}
for (const specifier of workspace.dependencies) {
  const { name } = parsed(specifier.replace("npm:", ""));
  if (!read("THIRD-PARTY.md").includes(`\`${name}\``)) faults.push(`THIRD-PARTY.md does not name ${name}.`);
}
for (const fault of faults) console.error(fault);
Deno.exit(Number(faults.length > 0));

/** After the version come the peers that the package was resolved with. */
function parsed(id: string): { name: string; version: string } {
  const [, name, version] = id.match(/^(@?[^@]+)@([^_]+)/)!;
  return { name, version };
}

function isSuitable(expression: string): boolean {
  return expression.replace(/[()]/g, "").split(" OR ")
    .some((choice) => choice.split(" AND ").every((each) => SUITABLE.includes(each)));
}
