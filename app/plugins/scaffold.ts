/** A new plugin's folder. */
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import config from "../../deno.json" with { type: "json" };
import { UserError } from "../../lib/errors.ts";
import { isSystemError, unwritable } from "../../lib/file_faults.ts";
import { BUNDLED } from "../../world/plugins/bundled.ts";
import { pluginName } from "../../world/plugins/contract/manifest.ts";
import { PROJECT_FOLDER } from "../installation.ts";
import { TEST_ENDING } from "./files.ts";

const GREETING_TEST = `import assert from "node:assert/strict";
import { test } from "mangosaur/testing";

test("a character is greeted", async (world) => {
  const tess = await world.enter({ name: "Tess" });
  await world.wait(1);
  assert.match(world.heardBy(tess).join("\\n"), /Hello, Tess!/);
});
`;

const ENTERING_TEST = `import assert from "node:assert/strict";
import { test } from "mangosaur/testing";

test("a character can enter", async (world) => {
  const tess = await world.enter({ name: "Tess" });
  assert.equal(tess.state.self.level, 1);
});
`;

export function scaffold(folder: string, from: string): { readonly name: string; readonly file: string } {
  const name = basename(folder), text = BUNDLED.get(from), fault = pluginName.safeParse(name).error;
  if (fault) {
    throw new UserError(`A plugin's name ${fault.issues[0].message}, and ${JSON.stringify(name)} is not.`);
  }
  if (!text) throw new UserError(`--from takes one of ${[...BUNDLED.keys()].join(", ")}.`);
  // Only an editor reads this, to find the types.
  const imports = Object.fromEntries((["mangosaur", "mangosaur/testing"] as const)
    .map((module) => [module, pathToFileURL(join(PROJECT_FOLDER, config.imports[module])).href]));
  const files = {
    [`${name}.ts`]: text.replace(`name: "${from}"`, `name: "${name}"`).replace(
      /(?<=command\(\s*")hello/,
      commandFor(name),
    ),
    [name + TEST_ENDING]: from === "hello" ? GREETING_TEST : ENTERING_TEST,
    "deno.json": `${JSON.stringify({ imports }, null, 2)}\n`,
  };
  try {
    if (existsSync(folder) && readdirSync(folder).length > 0) throw new UserError(`${folder} is not empty.`);
    mkdirSync(folder, { recursive: true });
    for (const [file, content] of Object.entries(files)) writeFileSync(join(folder, file), content);
  } catch (error) {
    throw isSystemError(error) ? unwritable(folder, error) : error;
  }
  return { name, file: join(folder, `${name}.ts`) };
}

/** Two plugins cannot have the same command. */
function commandFor(name: string): string {
  return name === "hello" ? name : `hello${name.replaceAll("-", "")}`;
}
