/** Writes `docs/coverage.md` from the game's own tables or, with `--check`, says whether it is current. */
import { SpellEffectType } from "../data/client/spell_codes.ts";
import { starterContent } from "../data/starter/content.ts";
import { codeName } from "../world/protocol/codes/names.ts";
import { MARKER_EFFECTS } from "../world/rules/effects/tactics.ts";
import { spellScripts } from "../world/rules/spells/scripts.ts";
import { wiredWorld } from "../world/unsupported.ts";
import { coverageOf, type Covered } from "./coverage_tables.ts";
import { writeGenerated } from "./generated.ts";

const WIDTH = 110;
/** Every one of these has a name here, so what is left can be listed. */
const LISTED_WHOLE: readonly string[] = ["Spell effects", "Aura types"];

const world = wiredWorld(starterContent()), kinds = Object.entries(coverageOf(world));
const markers = MARKER_EFFECTS.map((type) => codeName(SpellEffectType, type));

const blocks = [
  "# Coverage",
  wrapped(
    `What the server has code for, beside CMaNGOS Classic's count. \`tools/coverage.ts\` writes this page from the
    tables that the game runs on, and \`tests/long/coverage_test.ts\` fails if no test makes an entry run. For what
    your own content uses that has no code, spell scripts included, run \`deno task doctor\`.`,
  ),
  [
    "| Kind | Here | CMaNGOS |",
    "| --- | --: | --: |",
    ...kinds.map(([kind, { ids, inCmangos }]) => `| ${kind} | ${ids.length} | ${inCmangos} |`),
  ].join("\n"),
  wrapped(
    `These effects only mark a spell for the client. They are accepted, and not counted: ${listed(markers)}`,
  ),
  ...kinds.flatMap(([kind, covered]) => section(kind, covered)),
  "## Spell scripts",
  wrapped(listed([...spellScripts.of(world).keys()])),
];

writeGenerated(
  "docs/coverage.md",
  `<!-- deno-fmt-ignore-file -->\n\n${blocks.join("\n\n")}\n`,
  "tools/coverage.ts",
);

function section(kind: string, { names, ids }: Covered): string[] {
  const left = Object.keys(names).filter((name) =>
    !ids.includes(names[name]) && !(names === SpellEffectType && markers.includes(name))
  );
  return [
    `## ${kind}`,
    wrapped(listed(ids.map((id) => codeName(names, id)))),
    ...LISTED_WHOLE.includes(kind) && left.length > 0 ? [wrapped(`**Without code:** ${listed(left)}`)] : [],
  ];
}

function listed(names: readonly string[]): string {
  return `${names.toSorted().map((name) => `\`${name}\``).join(", ") || "None"}.`;
}

function wrapped(text: string): string {
  return text.replace(/\s+/g, " ").replace(new RegExp(`(.{1,${WIDTH}})(?: |$)`, "g"), "$1\n").trimEnd();
}
