/** The command line. Each command loads its own code, so that it starts fast. */
import { Command, Option } from "commander";
import { UserError } from "../lib/errors.ts";
import { revision } from "../lib/revision.ts";

const program = new Command("mangosaur")
  .description("A World of Warcraft 1.12.1 server for people and for AI agents.")
  .version(`Mangosaur ${revision()}`, "--version", "print the git revision")
  .showHelpAfterError("Add --help for more.")
  .configureHelp({ showGlobalOptions: true })
  .option("--config <file>", "the settings file (default: mangosaur.toml, if there is one)")
  .option("--state-dir <folder>", "the state folder (default: MANGOSAUR_STATE_DIR, or .mangosaur)")
  .option("--set <key=value>", "one setting, such as world.port=8095; may be repeated", append);
const json = new Option("--json", "print the result as JSON");
const inspect = new Option("--inspect [port]", "serve the inspector's page, on loopback");
const clock = new Option(
  "--clock <mode>",
  "of a private world: stepped, real, or x2 to x1000 (default: stepped)",
);

program.command("serve")
  .description("Run a realm: database, auth, world, bridge and portal.")
  .option("--only <roles>", "run only some, such as auth,world")
  .option("--bots <count>", "how many bots play on the realm (default: the setting bots.count)")
  .option("--print-permissions", "show what each process may touch, and start nothing")
  .addOption(inspect)
  .addOption(json)
  .action(async (_, command) => (await import("./commands/serve.ts")).serve(command.optsWithGlobals()));

program.command("mcp")
  .description("Let an AI agent play, through MCP over stdio. Joins the state folder's realm, or starts it.")
  .option(
    "--dir <folder>",
    "the agent's account, character and scratchpad (default: agent, in the state folder)",
  )
  .option("--character <name>", "the character to play, made if need be (default: the last one played)")
  .option("--race <race>", "of a new character (default: human)")
  .option("--class <class>", "of a new character (default: warrior)")
  .option("--url <url>", "a bridge elsewhere, whose secret is in MANGOSAUR_BRIDGE__SECRET")
  .option("--account <name>", "an existing account, whose password is in MANGOSAUR_ACCOUNT_PASSWORD")
  .option("--allow-gm", "allow GM mode and dot-commands")
  .option("--max-characters <number>", "how many characters the agent may play at once (default: 1)")
  .option("--accounts <names>", "existing accounts for its further characters, with commas between")
  .option("--program", "let the agent keep TypeScript files, whose routines outlast a restart")
  .addOption(
    new Option("--isolation <mode>", "whether snippets share a process")
      .choices(["persistent", "per-snippet"]).default("persistent"),
  )
  .option("--http [port]", "serve over Streamable HTTP, on loopback, in place of stdio")
  .option("--lab", "play in a private world, which needs no realm and is recorded")
  .option("--seed <number>", "of the private world (default: 1)")
  .addOption(clock)
  .option("--task <name>", "one of the lab's tasks, or a .toml file (default: free play)")
  .option("--seat <seat>", "which of the task's seats to take: its number, name, role or class (default: 1)")
  .option("--world <id>", "take a seat in this world of the running `lab` at --url")
  .option(
    "--inspect [port]",
    "look into the running realm, read-only; with --lab, serve the inspector's page",
  )
  .option("--realm <id or name>", "with --inspect: which realm, where there are several")
  .option("--context <name>", "with --inspect: a deployment that `admin` remembers")
  .action(async (_, command) => (await import("./commands/mcp.ts")).mcp(command.optsWithGlobals()));

program.command("demo")
  .description("Watch a scripted agent finish the first quest through MCP, in a throwaway realm.")
  .addOption(json)
  .action(async (_, command) => (await import("./commands/demo.ts")).demo(command.optsWithGlobals()));

program.command("lab")
  .description("Serve private worlds over HTTP, for a harness to create, reset, step, fork and close.")
  .option("--port <number>", "on loopback (default: any that is free)")
  .option("--out <folder>", "for records and trajectories (default: lab/episodes, in the state folder)")
  .addOption(inspect)
  .addOption(json)
  .action(async (_, command) => (await import("./commands/lab.ts")).lab(command.optsWithGlobals()));

program.command("eval")
  .description("Have an agent play a task on many seeds, and report. Run it again to resume.")
  .requiredOption("--agent <name>", "idle, random, quester, bots, a .ts file, or a command")
  .requiredOption("--task <names>", "tasks or .toml files with commas between them, or all")
  .option("--seeds <count>", "how many episodes of each task", "10")
  .option("--first-seed <number>", "the seed of the first", "1")
  .addOption(clock)
  .option(
    "--seats <seats>",
    "where the agent sits: numbers, names, roles, classes, sides, or all (default: 1)",
  )
  .option("--jobs <count>", "how many episodes at once (default: one for each core)")
  .option(
    "--patience <seconds>",
    "how long an agent may let no game time pass (default: 20 for a file, 300 for a command)",
  )
  .option("--out <folder>", "for results, records and the report (default: under lab, in the state folder)")
  .addOption(json)
  .action(async (_, command) => (await import("./commands/eval.ts")).evaluate(command.optsWithGlobals()));

program.command("replay")
  .description("Run an episode's record again with no agent, and check its hashes and its verdict.")
  .argument("<record>", "a .record.jsonl file")
  .addOption(json)
  .action(async (record, _, command) =>
    (await import("./commands/replay.ts")).replay(record, command.optsWithGlobals())
  );

program.command("inspect")
  .description("Serve a page that shows an episode's record on a map, with a time slider.")
  .argument("<record>", "a .record.jsonl file")
  .option("--port <number>", "on loopback (default: any that is free)")
  .addOption(json)
  .action(async (record, _, command) =>
    (await import("./commands/inspect.ts")).inspect(record, command.optsWithGlobals())
  );

const client = new Option("--client <folder>", "the folder that holds WoW.exe and Data");
const cmangosData = new Option(
  "--cmangos-data <folder>",
  "in place of a client, a folder with CMaNGOS's dbc and maps",
);
const maps = new Option("--maps <ids>", "only these maps, such as 0,1");
const classicDb = new Option(
  "--classic-db <path>",
  "a checkout of classic-db, a release archive or a mysqldump",
);
const core = new Option(
  "--core <folder>",
  "with a checkout: one of CMaNGOS Classic, for its updates, spells and script tables",
);

program.command("setup")
  .description(
    "Bring in the real world: extract a 1.12.1 client and import classic-db. Run it again to resume.",
  )
  .argument("[files...]", "SQL files of your own, applied after classic-db")
  .addOption(client).addOption(cmangosData).addOption(classicDb).addOption(core).addOption(maps)
  .addOption(json)
  .action(async (files, _, command) =>
    (await import("./commands/setup.ts")).setUp(files, command.optsWithGlobals())
  );

program.command("import")
  .description(
    "Load a world database from MySQL's files, in place of the imported content. Or move a realm's players over.",
  )
  .argument(
    "[files...]",
    ".sql and .sql.gz files, applied in this order, after --classic-db or else from no tables",
  )
  .addOption(classicDb).addOption(core)
  .option("--force", "import even if the input has not changed")
  .option(
    "--players",
    "the two files are dumps of CMaNGOS's realmd and characters: move accounts and characters over",
  )
  .option("--dry-run", "with --players: say what would happen, and change nothing")
  .option(
    "--merge",
    "with --players: give characters to accounts of the same name here, and rename what clashes",
  )
  .addOption(json)
  .action(async (files, { players, dryRun, merge }, command) => {
    const flags = command.optsWithGlobals();
    if (players) return (await import("./commands/import_players.ts")).importPlayers(files, flags);
    if (dryRun || merge) throw new UserError("--dry-run and --merge go with --players.");
    return (await import("./commands/import.ts")).importSql(files, flags);
  });

program.command("extract")
  .description("Make tables, terrain and navigation meshes from a 1.12.1 client. Run it again to resume.")
  .argument("[parts...]", "some of dbc, cameras, maps and nav (default: all)")
  .addOption(client).addOption(cmangosData).addOption(maps)
  .addOption(json)
  .action(async (parts, _, command) =>
    (await import("./commands/extract.ts")).extract(parts, command.optsWithGlobals())
  );

program.command("doctor")
  .description(
    "Check ports, addresses, the database, the data and the sandbox, and say how to mend each fault.",
  )
  .addOption(json)
  .action(async (_, command) => (await import("./commands/doctor.ts")).doctor(command.optsWithGlobals()));

program.command("bundle")
  .description("Make a folder that runs wherever Deno does, with no network.")
  .argument("[folder]", "a new or empty one (default: dist/mangosaur)")
  .addOption(json)
  .action(async (folder, _, command) =>
    (await import("./commands/bundle.ts")).bundle(folder, command.optsWithGlobals())
  );

program.command("compile")
  .description("Make a binary for each role, which may touch only the ports and folders of the settings.")
  .argument("[folder]", "a new or empty one (default: dist/bin)")
  .option("--target <system>", "as for deno compile, such as x86_64-pc-windows-msvc (default: this one)")
  .option("--dry-run", "show each binary's flags, and make nothing")
  .addOption(json)
  .action(async (folder, _, command) =>
    (await import("./commands/compile.ts")).compile(folder, command.optsWithGlobals())
  );

const admin = program.command("admin").description(
  "Manage accounts and realms, running or not. With no command, a console.",
);
if (Deno.args.includes("admin")) (await import("./admin/program.ts")).addAdminCommands(admin);

function append(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

try {
  await program.parseAsync(Deno.args, { from: "user" });
  Deno.exit();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error("%s", error.message);
  Deno.exit(1);
}
