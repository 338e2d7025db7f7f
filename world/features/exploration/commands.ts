import type { Player } from "../../kernel/entity.ts";
import { EXPLORED_WORDS, PlayerField } from "../../protocol/fields.ts";
import { Catalogues, type Command, command, Level, oneOf, rowOf, selectedPlayer } from "../gm/api.ts";

function uncover(player: Player, bit: number, isOn: boolean): void {
  if (bit < 32 * EXPLORED_WORDS) {
    player.fields.setFlag(PlayerField.EXPLORED + (bit >> 5), 1 << (bit & 31), isOn);
  }
}

function forArea(name: string, isOn: boolean): Command {
  return command({
    name,
    level: Level.ADMINISTRATOR,
    args: { area: rowOf(Catalogues.area), player: selectedPlayer },
    help: `${isOn ? "Uncovers" : "Covers"} an area on a player's map.`,
    run(call, { area, player }): void {
      uncover(player, area.explorationBit, isOn);
      call.say(`${area.name} is ${isOn ? "uncovered" : "covered"} for ${player.session.character.name}.`);
    },
  });
}

export const EXPLORATION_COMMANDS: readonly Command[] = [
  forArea("showarea", true),
  forArea("hidearea", false),
  command({
    name: "explorecheat",
    level: Level.ADMINISTRATOR,
    args: { isOn: oneOf({ 1: true, 0: false }), player: selectedPlayer },
    help: "1 uncovers a player's whole map, and 0 covers it.",
    run(call, { isOn, player }): void {
      for (let bit = 0; bit < 32 * EXPLORED_WORDS; bit++) uncover(player, bit, isOn);
      call.say(`The map of ${player.session.character.name} is ${isOn ? "uncovered" : "covered"}.`);
    },
  }),
];
