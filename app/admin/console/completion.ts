/** What may come next on a line, from the commands' own declarations and from who is online. */
import type { Command } from "commander";
import { Level, LEVEL_NAMES } from "../../../lib/access.ts";
import type { CommandInfo } from "../../../world/features/gm/api.ts";

export interface Known {
  readonly program: Command;
  readonly gmCommands: readonly CommandInfo[];
  readonly characters: readonly string[];
  readonly accounts: readonly string[];
  readonly realms: readonly string[];
}

export interface Completion {
  /** The line, with as much added as all candidates share. */
  readonly completed: string;
  readonly candidates: readonly string[];
  /** How the command that has been typed so far goes on. */
  readonly usage?: string;
}

type Next = Pick<Completion, "candidates" | "usage">;

export function complete(line: string, known: Known): Completion {
  const words = line.trimStart().replace(/^\./, "gm ").split(/\s+/), started = words.pop()!;
  const next = words[0] === "gm" ? nextForGm(words.slice(1), known) : nextForAdmin(words, started, known);
  const candidates = [...new Set(next.candidates)].filter((each) => startsAlike(each, started)).sort();
  let shared = candidates[0] ?? "";
  while (!candidates.every((each) => startsAlike(each, shared))) shared = shared.slice(0, -1);
  const added = candidates.length === 1 ? `${shared} ` : shared.length > started.length ? shared : started;
  return { completed: line.slice(0, line.length - started.length) + added, candidates, usage: next.usage };
}

function startsAlike(text: string, start: string): boolean {
  return text.toLowerCase().startsWith(start.toLowerCase());
}

function nextForAdmin(words: readonly string[], started: string, known: Known): Next {
  const rest = words.slice(words[0] === "help" ? 1 : 0), path: string[] = [];
  let command = known.program;
  for (let sub; (sub = command.commands.find((each) => each.name() === rest[0])); command = sub) {
    path.push(rest.shift()!);
  }
  if (command.commands.length > 0) {
    const names = [...command.commands.map((each) => each.name()), ...words.length === 0 ? ["help"] : []];
    return { candidates: rest.length === 0 ? names : [] };
  }
  const argument = command.registeredArguments[rest.filter((word) => !word.startsWith("-")).length]?.name() ??
    "";
  const values: Record<string, readonly string[]> = {
    character: known.characters,
    realm: known.realms,
    level: LEVEL_NAMES.slice(0, Level.CONSOLE),
    delay: ["now", "cancel"],
    name: path[0] === "account" && path[1] !== "create" ? known.accounts : [],
  };
  return {
    candidates: started.startsWith("-")
      ? command.options.flatMap(({ long }) => long ?? [])
      : values[argument] ?? [],
    usage: `${path.join(" ")} ${command.usage()}: ${command.description()}`,
  };
}

function nextForGm(words: readonly string[], { gmCommands, characters }: Known): Next {
  const typed = words.map((word) => `${word.toLowerCase()} `).join("");
  const names = gmCommands.flatMap((info) =>
    [info.name, ...info.aliases].map((name) => ({ info, name: `${name} ` }))
  );
  const longer = names.filter(({ name }) => name.startsWith(typed) && name !== typed);
  const [{ info } = { info: undefined }] = names.filter(({ name }) => typed.startsWith(name))
    .sort((one, other) => other.name.length - one.name.length);
  const takesCharacter = words.at(-1) === "on" || /PLAYER|CHARACTER/.test(info?.args ?? "");
  return {
    candidates: [
      ...longer.map(({ name }) => name.slice(typed.length).split(" ")[0]),
      ...takesCharacter ? characters : [],
    ],
    usage: info && `${`.${info.name} ${info.args}`.trimEnd()}: ${info.help}`,
  };
}
