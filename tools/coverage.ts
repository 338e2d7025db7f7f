/** Writes `docs/coverage.md` from the game's own tables or, with `--check`, says whether it is current. */
import { starterContent } from "../data/starter/content.ts";
import { codeName } from "../world/protocol/codes/names.ts";
import { wiredWorld } from "../world/unsupported.ts";
import { ACCOUNTS, faultsOf } from "./coverage_reasons.ts";
import { coverageOf, type Covered, type Kind } from "./coverage_tables.ts";
import { type ScriptCoverage, scriptCoverage } from "./coverage_scripts.ts";
import { writeGenerated } from "./generated.ts";

const WIDTH = 110;

const world = wiredWorld(starterContent()), kinds = Object.entries(coverageOf(world));
const faults = kinds.flatMap(([kind, covered]) => faultsOf(kind as Kind, covered));
if (faults.length > 0) throw new Error(faults.join("\n"));
const scripts = scriptCoverage(world);

const blocks = [
  "# Coverage",
  wrapped(
    `What the server has code for, beside CMaNGOS Classic's count. \`tools/coverage.ts\` writes this page from the
    tables that the game runs on, and \`tests/long/coverage_test.ts\` fails if no test makes an entry run. For what
    your own content uses that has no code, run \`deno task doctor\`.`,
  ),
  [
    "| Kind | Here | CMaNGOS |",
    "| --- | --: | --: |",
    ...kinds.map(([kind, { ids, inCmangos }]) => `| ${kind} | ${ids.length} | ${inCmangos} |`),
    ...scripts.map(({ kind, written, lacking }) =>
      `| ${kind} | ${written.length} | ${written.length + lacking.length} |`
    ),
  ].join("\n"),
  ...kinds.flatMap(([kind, covered]) => section(kind, covered)),
  ...scripts.flatMap(scriptSection),
];

writeGenerated(
  "docs/coverage.md",
  `<!-- deno-fmt-ignore-file -->\n\n${blocks.join("\n\n")}\n`,
  "tools/coverage.ts",
);

function section(kind: string, { names, ids }: Covered): string[] {
  const { reasons = [], beyond } = ACCOUNTS[kind as Kind] ?? {};
  return [
    `## ${kind}`,
    wrapped(listed(ids.map((id) => codeName(names, id)))),
    ...reasons.map(([left, reason]) => wrapped(`**Without code:** ${listed(left)} ${reason}`)),
    ...beyond ? [wrapped(`**Not in CMaNGOS's count:** ${listed(beyond)}`)] : [],
  ];
}

function scriptSection({ kind, written, lacking, own }: ScriptCoverage): string[] {
  const aside = (label: string, names: readonly string[]): string[] =>
    names.length > 0 ? [wrapped(`**${label}:** ${listed(names)}`)] : [];
  return [
    `## ${kind}`,
    wrapped(listed(written)),
    ...aside("This project's own", own),
    ...aside("Without code", lacking),
  ];
}

function listed(names: readonly string[]): string {
  return `${names.toSorted().map((name) => `\`${name}\``).join(", ") || "None"}.`;
}

function wrapped(text: string): string {
  return text.replace(/\s+/g, " ").replace(new RegExp(`(.{1,${WIDTH}})(?: |$)`, "g"), "$1\n").trimEnd();
}
