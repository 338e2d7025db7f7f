/** Commands, as chat and the admin give them. `api.ts` shows how one is declared. */
import type { Player } from "../../kernel/entity.ts";
import { operatorCommanded, REPLY_TO_OPERATOR } from "../../kernel/operators.ts";
import type { World } from "../../kernel/world.ts";
import { Allowance, lineTyped, notify, tellSystem } from "../chat/api.ts";
import { clientConsole } from "./client_console.ts";
import { runLine } from "./dispatch.ts";
import { HELP } from "./help.ts";
import { addCommands } from "./registry.ts";
import { isCommandLine, plainText } from "./words.ts";

export const commandLines = new Allowance(200);

export function gm(world: World): void {
  addCommands(world, HELP);
  const runFor = (player: Player, line: string): void => {
    if (!commandLines.take(world, player)) return notify(world, player, "You are giving commands too fast.");
    runLine(world, line, player.session.account, player, ({ lines }) => {
      if (!player.isGone) lines.forEach((line) => tellSystem(world, player, line));
    });
  };
  clientConsole(world, runFor);
  world.on(lineTyped, (typed) => {
    if (!isCommandLine(typed.text)) return;
    typed.isTaken = true;
    runFor(typed.player, typed.text);
  });
  world.on(operatorCommanded, ({ id, line, actor }) => {
    runLine(world, line, actor, undefined, ({ ok, lines }) => {
      world.errands.ask(REPLY_TO_OPERATOR, { id, ok, lines: lines.map(plainText) });
    });
  });
}
