/** How a command from outside the game enters the simulation, and how its result leaves. */
import type { Player } from "./entity.ts";
import { Errand } from "./errands.ts";
import { GameEvent } from "./events.ts";

export { Level } from "../../lib/access.ts";

export interface Actor {
  /** An account's name, or whatever else the audit should call it. */
  readonly name: string;
  readonly level: number;
  /** The name of a character to act on, as if it were selected and had typed the command. */
  readonly on?: string;
}

export interface CommandResult {
  readonly ok: boolean;
  /** Plain text. */
  readonly lines: readonly string[];
}

export interface OperatorCommand {
  readonly id: number;
  /** With or without its dot. */
  readonly line: string;
  readonly actor: Actor;
}

/** The level of the player's account has changed while it is in the world. */
export const accessChanged = new GameEvent<Player>();
export const operatorCommanded = new GameEvent<OperatorCommand>();
/** What an order holds is the plugin host's business. */
export const pluginOrdered = new GameEvent<unknown>();
export const REPLY_TO_OPERATOR = new Errand<CommandResult & { readonly id: number }>("reply to an operator");
