import { readFileSync } from "node:fs";

const text = readFileSync(new URL("meaning.sql", import.meta.url), "utf8");

export const REFUSED = ["refused"];

export const CASES = text.split("\n-- case: ").slice(1).map((block) => ({
  title: block.split("\n")[0],
  sql: block.slice(block.indexOf("\n"), block.indexOf("\n-->")),
  expected: [...block.matchAll(/^--> (.*)/gm)].map((match) => match[1]),
}));

export function printed(rows: readonly (readonly string[])[]): string[] {
  return rows.map((row) => row.join("|").replaceAll("\n", "\\n").replaceAll("\t", "\\t")).sort().map((row) =>
    `[${row}]`
  );
}
