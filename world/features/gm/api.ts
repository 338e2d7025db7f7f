/**
 * How any feature declares a command:
 *
 * ```ts
 * addCommands(world, [command({
 *   name: "ticket note",
 *   level: Level.GAME_MASTER,
 *   args: { id: whole(1), note: text },
 *   help: "Adds a note to a ticket.",
 *   run: (call, { id, note }) => call.ask(ADD_NOTE, { id, note, author: call.actor.name }, () => call.say("Noted.")),
 * })]);
 * ```
 */
export { Level } from "../../kernel/operators.ts";
export { Absentee, absenteeMoved, actOn, withAccountOf } from "./absentees.ts";
export * from "./account_errands.ts";
export * from "./args.ts";
export { Call, echo, MAX_LISTED, refuse } from "./call.ts";
export { counted } from "../../../lib/words.ts";
export { dateOf, duration, spoken } from "./durations.ts";
export * from "./errands.ts";
export {
  addCommands,
  type Command,
  command,
  type CommandInfo,
  isCommandWord,
  listCommands,
  removeCommands,
} from "./registry.ts";
export * from "./targets.ts";
export * from "./things.ts";
export { isCommandLine, link, plainText, type Word } from "./words.ts";
