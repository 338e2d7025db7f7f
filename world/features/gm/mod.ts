/** Commands, as chat and the admin give them. `api.ts` shows how one is declared. */
import { operatorCommanded, REPLY_TO_OPERATOR } from "../../kernel/operators.ts";
import type { World } from "../../kernel/world.ts";
import { Allowance, lineTyped, notify, tellSystem } from "../chat/api.ts";
import { runLine } from "./dispatch.ts";
import { HELP } from "./help.ts";
import { addCommands } from "./registry.ts";
import { isCommandLine, plainText } from "./words.ts";

const allowance = new Allowance(200);

export function gm(world: World): void {
  addCommands(world, HELP);
  world.on(lineTyped, (typed) => {
    const { player, text } = typed;
    if (!isCommandLine(text)) return;
    typed.isTaken = true;
    if (!allowance.take(world, player)) return notify(world, player, "You are giving commands too fast.");
    runLine(world, text, player.session.account, player, ({ lines }) => {
      if (!player.isGone) lines.forEach((line) => tellSystem(world, player, line));
    });
  });
  world.on(operatorCommanded, ({ id, line, actor }) => {
    runLine(world, line, actor, undefined, ({ ok, lines }) => {
      world.errands.ask(REPLY_TO_OPERATOR, { id, ok, lines: lines.map(plainText) });
    });
  });
}
