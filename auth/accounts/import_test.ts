import assert from "node:assert/strict";
import { readTextFile } from "../../lib/text_file.ts";
import { makeCredentials } from "../protocol/srp6.ts";
import { importAccountText, MAX_FILE_BYTES } from "./import.ts";
import { MemoryAccounts } from "./memory.ts";
import { createAccount } from "./rules.ts";

async function importText(accounts: MemoryAccounts, text: string) {
  const path = await Deno.makeTempFile();
  await Deno.writeTextFile(path, text);
  const read = await readTextFile(path, MAX_FILE_BYTES).finally(() => Deno.remove(path));
  return importAccountText(accounts, read, path);
}

Deno.test("a file reads the same however it was saved", async () => {
  const files = [
    'name,password\nann,007\nbob,"a,b;""c"\n',
    '\uFEFF"Name","Password"\r\n"Ann","007"\r\n"BOB","a,b;""c"',
    'sep=;\r\nname;password\r\n;\r\nann;007\r\n\r\nbob;"a,b;""c"\r\n;\r\n',
    'Our "guild, 2006\n\nPASSWORD\tNote\tNAME\n007\t"two\nlines"\tann\n"a,b;""c"\t\tbob\n',
    ',name , password,\r, ann , 007,\r,name,password,\r,bob, "a,b;""c",\r',
  ];
  for (const text of files) {
    const accounts = new MemoryAccounts();
    assert.deepEqual(await importText(accounts, text), ["ANN", "BOB"]);
    for (const [name, password] of [["ANN", "007"], ["BOB", 'a,b;"c']]) {
      const { salt, verifier } = (await accounts.lookUp(name, "")).account!;
      assert.deepEqual(verifier, makeCredentials(name, password, salt).verifier, text);
    }
  }
});

Deno.test("a bad row is named by line and cause, shows no password, and stops the whole import", async () => {
  const rows: [string, RegExp][] = [
    ["bob,", /Line 5: The password is empty/],
    ["bob hunter2", /Line 5: The account name holds a space/],
    ["bob,hunter2hunter2hunter2", /Line 5: The password is too long: use 1 to 16/],
    ["bob,hunter2é", /Line 5: The password holds a character/],
    ["bob,hunter2,x", /Line 5: The row has more cells than the header/],
    ['bob,hunter2"x', /Line 5: A double quote/],
    ['bob,"hunter2\ncy,x', /Line 5: A double quote/],
    ["ANN,hunter2", /Line 5: The account ANN is on line 3 too/],
    ["Old,hunter2", /Line 5: The account OLD exists already/],
  ];
  for (const [row, cause] of rows) {
    const accounts = new MemoryAccounts();
    await createAccount(accounts, "old", "x");
    await assert.rejects(importText(accounts, `Title\nname,password\nann,x\n\n${row}\n`), (error: Error) => {
      assert.match(error.message, cause);
      return error.name === "UserError" && !/hunter2/i.test(error.message);
    });
    assert.equal((await accounts.lookUp("ann", "")).account, undefined);
  }
});

Deno.test("a file without one clear header, or without rows, is refused", async () => {
  const files: [string, RegExp][] = [
    ["", /no header/],
    ["ann,secret\n", /no header/],
    ["name,password\n", /no row under the header/],
    ["name,password,password\nann,a,b", /Line 1: The header has name or password twice/],
  ];
  for (const [text, cause] of files) await assert.rejects(importText(new MemoryAccounts(), text), cause);
});

Deno.test("creating one account follows the same rules", async () => {
  const accounts = new MemoryAccounts();
  assert.equal(await createAccount(accounts, "a".repeat(16), "sixteen letters!"), "A".repeat(16));
  for (
    const [name, password] of [["a".repeat(17), "x"], ["", "x"], ["é", "x"], ["a\n", "x"], ["a", "x "], [
      "a",
      "x".repeat(17),
    ]]
  ) {
    await assert.rejects(createAccount(accounts, name, password), /use 1 to 16/);
  }
});
