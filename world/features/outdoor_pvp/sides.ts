import { Team } from "../../../data/content/players.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { teamOf } from "../../rules/places.ts";

export type Side = "alliance" | "horde";
export type BySide<T> = Readonly<Record<Side, T>>;

export const SIDES: readonly Side[] = ["alliance", "horde"];

export function sideOf(world: World, player: Player): Side {
  return teamOf(world, player) === Team.HORDE ? "horde" : "alliance";
}
