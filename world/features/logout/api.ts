import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";

/** While a player waits for its logout. */
export const countdown = new Component<Timer>();

export function isLoggingOut(player: Player): boolean {
  return countdown.find(player) !== undefined;
}
