/** The commands for a running world. All but `status` and `online-list` are GM commands underneath. */
import { LEVEL_NAMES } from "../../../lib/access.ts";
import { UserError } from "../../../lib/errors.ts";
import { columns, counted } from "../../../lib/words.ts";
import { ONLINE, RUN_COMMAND, STATUS } from "../../../world/control/routes.ts";
import { type Admin, type AdminCommands, type Reply, table } from "../command.ts";

const DEFAULT_COUNTDOWN = "60";
const CAMPAIGNS = { event: "world events", wareffort: "the war effort", invasion: "the invasion" } as const;

export const worldCommands: AdminCommands = (parent, act) => {
  parent.command("status")
    .description("Show a running realm's players, tick time and revision.")
    .action(act(async (admin) => {
      const result = await admin.world(STATUS, {}), { tick } = result;
      const text = columns([
        ["Realm", String(result.realmId)],
        ["Revision", result.revision],
        ["Running for", counted(Math.floor(result.uptimeSeconds / 60), "minute")],
        ["Players", `${result.players}, on ${counted(result.connections, "connection")}`],
        ["Tick, last minute", `${tick.meanMs} ms on average, ${tick.maxMs} ms at most, of 50`],
        ["Memory", `${Math.round(result.residentBytes / 2 ** 20)} MB`],
        ["Saving", result.isSaving ? "works" : "FAILS: the database is away"],
      ]);
      return { result, text };
    }));

  parent.command("online-list")
    .description("List who is in the world.")
    .action(act(async (admin) => {
      const result = await admin.world(ONLINE, {});
      const rows = result.map((each) => [
        each.name,
        each.account + (each.accountLevel > 0 ? ` (${LEVEL_NAMES[each.accountLevel]})` : ""),
        each.level,
        `${each.race} ${each.class}`,
        each.area || `map ${each.map}`,
        each.address,
      ]);
      const heads = ["NAME", "ACCOUNT", "LEVEL", "CHARACTER", "PLACE", "ADDRESS"];
      return { result, text: table(heads, rows, "Nobody is in the world.") };
    }));

  parent.command("announce")
    .description("Write into every player's chat box.")
    .argument("<text...>")
    // Doubled, a bar is shown as it is, and starts no link or colour.
    .action(act((admin, words: string[]) => run(admin, `announce ${words.join(" ").replaceAll("|", "||")}`)));

  parent.command("kick")
    .description("Save a character, and close its connection.")
    .argument("<character>")
    .action(act((admin, name: string) => run(admin, `kick ${name}`)));

  for (const [name, deed] of [["shutdown", "stop `serve`"], ["restart", "start the world again"]]) {
    parent.command(name)
      .description(`Count down for all players to see, then save everyone and ${deed}.`)
      .argument("[delay]", "seconds, a time such as 1h30m, now, or cancel", DEFAULT_COUNTDOWN)
      .option("--cancel", "stop the countdown")
      .action(act((admin, delay: string, { cancel }: { cancel?: boolean }) => {
        return run(admin, `server ${name} ${cancel ? "cancel" : delay.replace(/^now$/i, "0")}`);
      }));
  }

  for (const [name, subject] of Object.entries(CAMPAIGNS)) {
    parent.command(name)
      .description(`Show, start or stop ${subject}. \`gm help ${name}\` lists what can follow.`)
      .argument("[words...]", "as for the GM command")
      .allowUnknownOption()
      .action(act((admin, typed: string[]) => {
        return run(
          admin,
          splitGmLine([name, ...name === "event" && typed.length === 0 ? ["list"] : typed], "").line,
        );
      }));
  }

  parent.command("gm")
    .description("Run a GM command, as in `gm tele PLACE on CHARACTER`. `gm help` lists them.")
    .usage("<command...> [on CHARACTER]")
    .argument("<command...>", "with or without its dot")
    .option("--on <character>", "the same as `on CHARACTER` at the end")
    .allowUnknownOption()
    .action(act((admin, typed: string[], { on }: { on?: string }) => {
      const { line, character } = splitGmLine(typed, on);
      return run(admin, line, character);
    }));
};

/** A word with spaces was typed in quotes, and goes on in quotes, so an `on` in it stays text. */
export function splitGmLine(typed: readonly string[], on?: string): { line: string; character?: string } {
  const quoted = (word: string): string => /^[^"|]*\s[^"|]*$|^$/.test(word) ? `"${word}"` : word;
  const line = typed.length === 1 ? typed[0].trim() : typed.map(quoted).join(" ");
  const [, command, character] = on === undefined
    ? /^(.+)\s+on\s+(\p{L}[\p{L}\p{M}]*)$/iu.exec(line) ?? []
    : [];
  return character ? { line: command, character } : { line, character: on };
}

async function run(admin: Admin, line: string, on?: string): Promise<Reply> {
  const result = await admin.world(RUN_COMMAND, { line, on }), text = result.lines.join("\n");
  if (!result.ok) throw new UserError(text);
  return { result, text: text || "Done." };
}
