/** Every command of a world, and how a line finds its own. */
import { Resource } from "../../kernel/component.ts";
import type { World } from "../../kernel/world.ts";
import { type Args, readArgs, usageOf, type ValuesOf } from "./args.ts";
import type { Call } from "./call.ts";
import type { Word } from "./words.ts";

export interface Declaration<A extends Args> {
  /** Such as `npc add`. */
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly level: number;
  /** In the order in which they are typed. */
  readonly args?: A;
  readonly help: string;
  /** It only looks. All others are audited. */
  readonly isReadOnly?: boolean;
  /** The audit is told its name alone. */
  readonly holdsPassword?: boolean;
  run(call: Call, values: ValuesOf<A>): void;
}

export interface CommandInfo {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly level: number;
  /** Such as `ITEM [COUNT]`. */
  readonly args: string;
  /** Whom it is for without being told, such as `the selected creature`; or empty. */
  readonly actsOn: string;
  readonly help: string;
  readonly isReadOnly: boolean;
}

export interface Command extends CommandInfo {
  readonly holdsPassword: boolean;
  run(call: Call, words: Word[]): void;
}

export function command<const A extends Args>(declaration: Declaration<A>): Command {
  const { name, aliases = [], level, args = {} as A, help, isReadOnly = false, holdsPassword = false } =
    declaration;
  const actsOn = Object.values(args).find(({ note }) => note)?.note ?? "";
  const info = { name, aliases, level, args: usageOf(args), actsOn, help, isReadOnly };
  return {
    ...info,
    holdsPassword,
    run: (call, words) => declaration.run(call, readArgs(args, words, call, usageLine(info))),
  };
}

export function usageLine({ name, args }: CommandInfo): string {
  return `.${name} ${args}`.trimEnd();
}

/** A word of a command's name, with what can follow it. */
export class Branch {
  command: Command | undefined;
  readonly branches = new Map<string, Branch>();

  constructor(readonly path: string) {}

  /** All commands from here down. */
  get commands(): Command[] {
    const below = [...this.branches.values()].flatMap((branch) => branch.commands);
    return [...new Set(this.command ? [this.command, ...below] : below)];
  }

  isOpenTo(level: number): boolean {
    return this.commands.some((each) => each.level <= level);
  }

  /**
   * What the word can mean. Cut short, it means those that start so and are open to the level; and of those, one
   * that the others only add to, as `additemset` does to `additem`.
   */
  meaningsOf(word: Word | undefined, level: number): Branch[] {
    // One in quotes is an argument.
    const typed = word?.rest.startsWith(word.text) ? word.text.toLowerCase() : "";
    if (typed === "" || this.branches.has(typed)) return typed ? [this.branches.get(typed)!] : [];
    const found = [...this.branches].filter(([key, branch]) =>
      key.startsWith(typed) && branch.isOpenTo(level)
    )
      .map(([, branch]) => branch);
    const stem = found.find(({ path }) => found.every((other) => other.path.startsWith(path)));
    return stem ? [stem] : found;
  }

  /** Follows the words as far as each has one meaning, and takes those off the front. */
  follow(words: Word[], level: number): Branch {
    const [next, other] = this.meaningsOf(words[0], level);
    if (!next || other) return this;
    words.shift();
    return next.follow(words, level);
  }
}

export const commandTree = new Resource(() => new Branch(""));

export function addCommands(world: World, commands: readonly Command[]): void {
  for (const each of commands) {
    for (const name of [each.name, ...each.aliases]) {
      let branch = commandTree.of(world);
      for (const key of name.split(" ")) {
        const path = `${branch.path} ${key}`.trimStart();
        branch = branch.branches.getOrInsertComputed(key, () => new Branch(path));
      }
      if (branch.command) throw new Error(`Two commands are named ${name}`);
      branch.command = each;
    }
  }
}

/** By name. */
export function listCommands(world: World): CommandInfo[] {
  return commandTree.of(world).commands.map(({ run: _run, holdsPassword: _holdsPassword, ...info }) => info)
    .sort((a, b) => a.name < b.name ? -1 : 1);
}

/** Whether any command starts with exactly this word. */
export function isCommandWord(world: World, word: string): boolean {
  return commandTree.of(world).branches.has(word);
}

/** All that start with this word. */
export function removeCommands(world: World, word: string): void {
  commandTree.of(world).branches.delete(word);
}
