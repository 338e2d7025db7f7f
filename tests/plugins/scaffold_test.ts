import assert from "node:assert/strict";
import { join } from "node:path";
import { readPluginFile } from "../../app/plugins/files.ts";
import { scaffold } from "../../app/plugins/scaffold.ts";
import { commanded, pluginTest } from "../support/plugins.ts";

const root = Deno.makeTempDirSync(), files = [];
for (const name of ["first", "second-one"]) {
  files.push(await readPluginFile(scaffold(join(root, name), "hello").file));
}
Deno.removeSync(root, { recursive: true });

pluginTest("new plugins run beside each other, and beside hello", {}, async ({ realm, enter }) => {
  await realm.server.plugins.enable("hello");
  for (const file of files) await realm.server.plugins.install(file);
  const tess = await enter();
  for (const line of [".hello", ".hellofirst", ".hellosecondone"]) {
    assert.equal(await commanded(tess, line), "In the world now: 1.");
  }
});
