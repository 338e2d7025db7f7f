import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const ROOT = dirname(import.meta.dirname!);
const PAGES = ["", "docs"].flatMap((folder) =>
  readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(".md")).map((name) => join(folder, name))
);

const proseOf = (page: string) => readFileSync(join(ROOT, page), "utf8").replace(/^ *```[^]*?^ *```/gm, "");

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-")
  );

Deno.test("every link of the docs leads to a file, and to a heading that it has", () => {
  const links = PAGES.flatMap((page) =>
    [...proseOf(page).replace(/`[^`\n]*`/g, "").matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)]
      .map(([, path, anchor]) => ({ page, target: path ? join(dirname(page), path) : page, anchor }))
  );
  assert.ok(links.length > 100);
  assert.deepEqual(
    links.filter(({ target, anchor }) =>
      !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor))
    ),
    [],
  );
});
