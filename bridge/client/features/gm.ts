/** Keeps an agent to what a player can do. No packet tells an account's rank, so we bar its use instead. */
import { PlayerFlag } from "../../../world/protocol/codes/units.ts";
import { PlayerField } from "../../../world/protocol/fields.ts";
import { Refusal } from "../../contract/errors.ts";
import type { Game } from "../game.ts";

/** As CMaNGOS reads a line: "..." and "!!" are speech. */
const COMMAND = /^\s*(\.[^.]|![^!])/s;

export function isBarredAsGm({ self, player }: Game): boolean {
  return self.hasFlag(PlayerField.FLAGS, PlayerFlag.GAME_MASTER) && !player.allowGm?.();
}

export function refuseGmMode(game: Game): void {
  if (!isBarredAsGm(game)) return;
  throw new Refusal("gm_not_allowed", "This character is in GM mode, which needs a lease with allowGm.");
}

export function refuseCommand(game: Game, text: string): void {
  if (!COMMAND.test(text) || game.player.allowGm?.()) return;
  throw new Refusal(
    "gm_not_allowed",
    'A line that starts with "." or "!" is a command, which needs allowGm.',
    "text",
  );
}
