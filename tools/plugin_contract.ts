/** Writes a plugin's types and their reference from the contract or, with `--check`, says whether they are current. */
import { LIMITS } from "../world/plugins/contract/limits.ts";
import { CAPABILITIES } from "../world/plugins/contract/manifest.ts";
import { writeGenerated } from "./generated.ts";
import { table } from "./markdown.ts";
import { events, type Line, objects, sentences, types } from "./plugin_members.ts";

const TOOL = "tools/plugin_contract.ts";

function comment(help: string, indent: string): string {
  return help && `${indent}/** ${help} */\n`;
}

function body(lines: readonly Line[], indent: string = ""): string {
  const inner = `${indent}  `;
  return `{\n${
    lines.map(({ code, help }) => `${comment(help, inner)}${inner}${code};\n`).join("")
  }${indent}}`;
}

writeGenerated(
  "world/plugins/guest/types.ts",
  [
    `// deno-fmt-ignore-file\n// Written by ${TOOL}.`,
    `export interface Events ${
      body(events.map(([name, { help, fields }]) => ({
        help,
        code: `${name}: ${body([{ code: "readonly player: Player", help: "" }, ...fields], "  ")}`,
      })))
    }`,
    ...objects.map(([name, lines]) =>
      `export interface ${name}${name === "Player" || name === "Creature" ? " extends Unit" : ""} ${
        body(lines)
      }`
    ),
    ...types.map(({ name, help, fields, alias }) =>
      comment(help, "") +
      (fields ? `export interface ${name} ${body(fields)}` : `export type ${name} = ${alias};`)
    ),
  ].join("\n\n") + "\n",
  TOOL,
);

const shown = (code: string): string => `\`${code.replaceAll("readonly ", "")}\``;
const tableOf = (lines: readonly Line[]): string =>
  table(["Member", "Notes"], lines.map(({ code, help }) => [shown(code), help]));
const fieldNote = ({ code, help }: Line): string =>
  code.startsWith("veto")
    ? `**Veto:** ${help}`
    : sentences(shown(code), code.startsWith("readonly") ? "" : "(**changeable**)", help);

writeGenerated(
  "docs/plugin-reference.md",
  [
    "<!-- deno-fmt-ignore-file -->",
    "# Plugin reference",
    `[Plugins](plugins.md) explains how all this is used, and has the module's functions. \`${TOOL}\` writes this page.`,
    "## Capabilities",
    table(["Name", "Lets a plugin"], Object.entries(CAPABILITIES).map(([name, help]) => [shown(name), help])),
    "## Events",
    'Each has a `player`, which is the "it" below. To veto one or to change a field needs `rules`.',
    table(
      ["Event", "When", "Fields"],
      events.map(([name, { help, fields }]) => [shown(name), help, fields.map(fieldNote).join("<br>")]),
    ),
    ...objects.flatMap((
      [name, lines],
    ) => [`## ${name}`, ...name === "Unit" ? ["Players and creatures have these."] : [], tableOf(lines)]),
    "## Types",
    ...types.flatMap((
      { name, help, fields, alias },
    ) => [`### ${name}`, fields ? tableOf(fields) : sentences(shown(alias), help)]),
    "## Limits",
    table(
      ["Of each plugin", "Limit"],
      Object.entries(LIMITS).map(([name, most]) => [
        name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
        most.toLocaleString("en"),
      ]),
    ),
  ].join("\n\n") + "\n",
  TOOL,
);
