import assert from "node:assert/strict";
import { join } from "node:path";
import { readTextFile } from "./text_file.ts";

Deno.test("a text file is read up to its limit, and each refusal names the file and the cause", async () => {
  const folder = await Deno.makeTempDir(), path = join(folder, "file");
  const refused = (at: string, cause: string) =>
    assert.rejects(
      readTextFile(at, 6),
      ({ name, message }: Error) => name === "UserError" && message.includes(at) && message.includes(cause),
    );
  await refused(path, "no such file");
  await refused(folder, "Cannot read");
  await Deno.writeTextFile(path, "\uFEFFé!");
  assert.equal(await readTextFile(path, 6), "é!");
  await Deno.writeTextFile(path, "1234567");
  await refused(path, "limit of 6 bytes");
  await Deno.writeFile(path, Uint8Array.of(0xFF, 0xFE, 0x61, 0));
  await refused(path, 'Save it with the encoding "UTF-8"');
  await Deno.remove(folder, { recursive: true });
});
