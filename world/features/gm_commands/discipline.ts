/** Kicking and muting. */
import { type Command, command, Level, player, refuse } from "../gm/api.ts";

export const DISCIPLINE: readonly Command[] = [
  command({
    name: "kick",
    level: Level.GAME_MASTER,
    args: { player },
    help: "Saves a player and closes its connection.",
    run(call, { player }): void {
      if (player === call.speaker) refuse("You cannot kick yourself. Name or select a player.");
      call.world.dismiss(player, "kicked");
      call.say(`${player.session.character.name} is kicked.`);
    },
  }),
];
