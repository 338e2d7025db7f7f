import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { countIn, itemsOf } from "../../rules/inventory/state.ts";
import { undertakingsOf } from "./journal.ts";

/** The answers of `needsQuestItem` may have changed. */
export const questNeedsChanged = new GameEvent<Player>();

/** Whether a quest in the log asks for more of the item than the player has. */
export function needsQuestItem(_world: World, player: Player, entry: number): boolean {
  return undertakingsOf(player).some(({ quest }) =>
    quest.requiredItems.some(({ item, count }) => item === entry && countIn(itemsOf.of(player), item) < count)
  );
}
