/** Runs a line as the command line would, and gives what it prints. */
import { Command, CommanderError } from "commander";
import type { Act, Admin, AdminCommands } from "../command.ts";
import { wordsOf } from "./words.ts";

export interface Surroundings {
  readonly commands: readonly AdminCommands[];
  /** For the chosen realm, unless another is given. */
  admin(realm: string | undefined): Admin;
  print(text: string, isError?: boolean): void;
  readonly columns: number;
}

/** A program keeps the options that it has parsed, so each line needs a new one. */
export function programOf({ commands, admin, print, columns }: Surroundings): Command {
  const program = new Command("").exitOverride().usage("COMMAND, or .GM-COMMAND").configureOutput({
    writeOut: (text) => print(text.trimEnd()),
    writeErr: (text) => text.trim() && print(text.trim(), !text.startsWith("Usage")),
    getOutHelpWidth: () => columns - 1,
    getErrHelpWidth: () => columns - 1,
  });
  program.configureHelp({ minWidthToWrap: 16, subcommandTerm: (command) => command.name() });
  program.option("--realm <id or name>", "for this one command").option("--json", "print the result as JSON");
  const act: Act = (work) => async (...args) => {
    const { realm, json } = program.opts<{ realm?: string; json?: boolean }>();
    const { result, text } = await work(admin(realm), ...args as never);
    if (json || text) print(json ? JSON.stringify(result, null, 2) : text);
  };
  for (const add of commands) add(program, act);
  return program;
}

export async function interpret(line: string, surroundings: Surroundings): Promise<void> {
  const words = line.startsWith(".") ? ["gm", "--", line] : wordsOf(line);
  await programOf(surroundings).parseAsync(words, { from: "user" }).catch((error: unknown) => {
    // It has printed its own message.
    if (!(error instanceof CommanderError)) throw error;
  });
}
