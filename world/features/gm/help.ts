import { Level } from "../../kernel/operators.ts";
import { optional, text } from "./args.ts";
import { type Call, echo, refuse } from "./call.ts";
import { choicesAfter } from "./dispatch.ts";
import { type Branch, type Command, command, commandTree, usageLine } from "./registry.ts";
import { wordsOf } from "./words.ts";

const NAMES_PER_LINE = 12;

function listChoices(call: Call, branch: Branch, title: string): void {
  const names = choicesAfter(branch, call.actor.level);
  if (names.length > 0) call.say(title);
  while (names.length > 0) call.say(`  ${names.splice(0, NAMES_PER_LINE).join(", ")}`);
}

export const HELP: readonly Command[] = [
  command({
    name: "commands",
    level: Level.PLAYER,
    help: "Lists the commands that you may use.",
    isReadOnly: true,
    run: (call) => listChoices(call, commandTree.of(call.world), "Commands available to you:"),
  }),
  command({
    name: "help",
    level: Level.PLAYER,
    args: { command: optional(text, "") },
    help: "Explains a command, and lists what can follow it.",
    isReadOnly: true,
    run(call, { command: typed }): void {
      const { level } = call.actor, root = commandTree.of(call.world);
      if (!typed) return listChoices(call, root, "Use .help COMMAND with one of:");
      const branch = root.follow(wordsOf(typed.replace(/^\./, "")), level), found = branch.command;
      if (branch === root || !branch.isOpenTo(level)) refuse(`You have no command ${echo(typed)}.`);
      if (found && found.level <= level) {
        call.say(usageLine(found), found.help, ...found.actsOn ? [`It is for ${found.actsOn}.`] : []);
      }
      listChoices(call, branch, `After .${branch.path} can come:`);
    },
  }),
];
