/** Runs a line, from chat or from the admin. */
import type { Player } from "../../kernel/entity.ts";
import { type Actor, type CommandResult, Level } from "../../kernel/operators.ts";
import type { World } from "../../kernel/world.ts";
import { Call, echo, refuse } from "./call.ts";
import { AUDIT } from "./errands.ts";
import { type Branch, type Command, commandTree } from "./registry.ts";
import { plainText, wordsOf } from "./words.ts";

/** Chat holds less. */
const MAX_LINE_LENGTH = 2000;

export function runLine(
  world: World,
  line: string,
  actor: Actor,
  speaker: Player | undefined,
  onEnd: (result: CommandResult) => void,
): void {
  let found: Command | undefined;
  const call: Call = new Call(world, actor, speaker, (result) => {
    // A player's own commands are play, but for a new password, and its tries must not fill the audit.
    const isNoteworthy = actor.level > Level.PLAYER || (result.ok && found?.holdsPassword);
    if (found && !found.isReadOnly && isNoteworthy) audit(call, found, line, result.ok);
    onEnd(result);
  });
  call.step(() => {
    if (line.length > MAX_LINE_LENGTH) refuse(`A command holds ${MAX_LINE_LENGTH} characters at most.`);
    const words = wordsOf(line.trim().replace(/^[.!]/, ""));
    const branch = commandTree.of(world).follow(words, actor.level);
    const meanings = branch.meaningsOf(words[0], actor.level).map(({ path }) => `.${path}`).sort();
    if (meanings.length > 1 && !branch.command?.args) {
      refuse(`${echo(words[0].text)} can mean: ${meanings.join(", ")}`);
    }
    found = branch.command;
    if (branch.path === "") {
      refuse(`There is no command ${echo(words[0]?.text ?? "")}. Try .commands or .help`);
    }
    if (found ? found.level > actor.level : !branch.isOpenTo(actor.level)) {
      refuse(`Your level of access is too low for .${branch.path}`);
    }
    if (!found) refuse(`.${branch.path} needs one of: ${choicesAfter(branch, actor.level).join(", ")}`);
    found.run(call, words);
  });
}

export function choicesAfter(branch: Branch, level: number): string[] {
  return [...branch.branches].filter(([, each]) => each.isOpenTo(level)).map(([key]) => key).sort();
}

function audit({ world, actor, speaker, targets }: Call, command: Command, line: string, ok: boolean): void {
  world.errands.ask(AUDIT, {
    actor: actor.name,
    level: actor.level,
    character: speaker?.session.character.name,
    command: command.name,
    line: command.holdsPassword ? command.name : plainText(line),
    targets: [...targets],
    ok,
  });
}
