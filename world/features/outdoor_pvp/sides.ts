import type { Side } from "../../../data/client/battlegrounds.ts";
import { Team } from "../../../data/content/players.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { teamOf } from "../../rules/places.ts";

export function sideOf(world: World, player: Player): Side {
  return teamOf(world, player) === Team.HORDE ? "horde" : "alliance";
}
