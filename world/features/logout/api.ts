import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";

/** While a player waits for its logout. */
export const countdown = new Component<Timer>();

export function isLoggingOut(player: Player): boolean {
  return countdown.find(player) !== undefined;
}

/** The player leaves by its own wish, and has not lost its connection. */
export const loggingOut = new GameEvent<Player>();
