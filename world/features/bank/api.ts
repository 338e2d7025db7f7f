import { NpcFlag } from "../../../data/content/creatures.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { findNpc } from "../creatures/api.ts";

export function isAtBank(world: World, player: Player): boolean {
  return player.inSight.some(({ guid }) => findNpc(world, player, guid, NpcFlag.BANKER));
}
