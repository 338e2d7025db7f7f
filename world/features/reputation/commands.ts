import { HIGHEST_REPUTATION, Rank, RANK_FLOORS, REPUTATION_SLOTS } from "../../../data/client/reputation.ts";
import type { Player } from "../../kernel/entity.ts";
import { World } from "../../kernel/world.ts";
import { rankWith, reputationWith, standingsOf } from "../../rules/reputation.ts";
import {
  type Arg,
  Call,
  Catalogues,
  type Command,
  command,
  isNumeric,
  Level,
  linkTo,
  oneOf,
  player,
  refuse,
  rowOf,
  selectedPlayer,
  whole,
  type Word,
} from "../gm/api.ts";
import { addReputation } from "./standings.ts";

const RANKS = Object.keys(Rank).map((name) => name.toLowerCase());
const points = whole(RANK_FLOORS[Rank.HATED], HIGHEST_REPUTATION);
const rankFloor = oneOf(Object.fromEntries(RANKS.map((name, rank) => [name, RANK_FLOORS[rank]])));

const standing: Arg<number> = {
  label: "POINTS/RANK [MORE]",
  read(words: Word[], call: Call): number {
    if (isNumeric(words[0])) return points.read(words, call, "POINTS");
    return rankFloor.read(words, call, "RANK") + (words.length > 0 ? points.read(words, call, "MORE") : 0);
  },
};

function describe(world: World, player: Player, faction: number): string {
  return `${faction} - ${linkTo(world, Catalogues.faction, faction)} ${RANKS[rankWith(player, faction)]} ` +
    `(${reputationWith(player, faction)})`;
}

export const REPUTATION_COMMANDS: readonly Command[] = [
  command({
    name: "modify rep",
    level: Level.GAME_MASTER,
    args: { faction: rowOf(Catalogues.faction), standing, player: selectedPlayer },
    help: "Sets a reputation to so many points, or to the start of a rank such as honored, and MORE.",
    run(call, { faction: { id, name }, standing, player }): void {
      if (!standingsOf.of(player).has(id)) refuse(`Nobody has a reputation with ${name}.`);
      addReputation(call.world, player, id, standing - reputationWith(player, id), false);
      call.say(`${player.session.character.name}: ${describe(call.world, player, id)}`);
    },
  }),
  command({
    name: "character reputation",
    level: Level.GAME_MASTER,
    args: { player },
    help: "Lists a player's reputations.",
    isReadOnly: true,
    run(call, { player }): void {
      const factions = [...standingsOf.of(player).keys()];
      call.list(factions, "No reputations.", (id) => describe(call.world, player, id), REPUTATION_SLOTS);
    },
  }),
];
