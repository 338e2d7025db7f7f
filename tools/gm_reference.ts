/** Writes `docs/gm-commands.md` from the commands' declarations or, with `--check`, says whether it is current. */
import { starterContent } from "../data/starter/content.ts";
import { LEVEL_NAMES } from "../lib/access.ts";
import { type CommandInfo, listCommands } from "../world/features/gm/api.ts";
import { wiredWorld } from "../world/unsupported.ts";
import { writeGenerated } from "./generated.ts";
import { table } from "./markdown.ts";

const commands = listCommands(wiredWorld(starterContent()));
const byLevel = Map.groupBy(commands, ({ level }) => level);

const blocks = [
  "<!-- deno-fmt-ignore-file -->",
  "# GM commands",
  `All ${commands.length} commands, by the least level that may give them. [Game masters](game-masters.md) says how they\n` +
  "are typed. Those marked † only look, and are not audited. `tools/gm_reference.ts` writes this page.",
  ...LEVEL_NAMES.flatMap((name, level) => [
    `## Level ${level}: ${name}`,
    table(["Command", "Does", "Is for"], byLevel.get(level)?.map(rowOf) ?? []),
  ]),
];

writeGenerated("docs/gm-commands.md", `${blocks.join("\n\n")}\n`, "tools/gm_reference.ts");

function rowOf({ name, args, aliases, help, actsOn, isReadOnly }: CommandInfo): string[] {
  const also = aliases.length > 0 ? ` Also ${aliases.map((alias) => `\`.${alias}\``).join(", ")}.` : "";
  return [`\`${`.${name} ${args}`.trimEnd()}\`${isReadOnly ? " †" : ""}`, help + also, actsOn];
}
