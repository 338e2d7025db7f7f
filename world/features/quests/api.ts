import type { QuestTemplate } from "../../../data/content/quests.ts";
import type { Entity, Player } from "../../kernel/entity.ts";
import { Considered, GameEvent } from "../../kernel/events.ts";
import { readPart } from "../../kernel/parts.ts";
import type { SavedParts } from "../../kernel/saved.ts";
import type { World } from "../../kernel/world.ts";
import { countIn, countWithBank, itemsOf } from "../../rules/inventory/state.ts";
import { suitsGroup } from "./credit.ts";
import { currentUndertaking, isComplete, journalOf, QUESTS, undertakingsOf } from "./journal.ts";
import { giverOf, offersOf } from "./offers.ts";

export { completeQuestEvent, failQuest, giveCredit, giveKillCredit, shareCredit } from "./credit.ts";
export { isComplete, questNeedsChanged, undertakingsOf } from "./journal.ts";

export interface QuestDeal {
  readonly player: Player;
  readonly quest: QuestTemplate;
  /** Who handed it out, or took it back. For one that an item begins, it is the player. */
  readonly giver: Entity;
}

export const questConsidered = new Considered<{ quest: QuestTemplate }>();
export const questAccepted = new GameEvent<QuestDeal>();
export const questRewarded = new GameEvent<QuestDeal>();

export function hasHandedIn(player: Player, id: number): boolean {
  return journalOf.of(player).rewarded.has(id);
}

/** The same for a character that is not in the world. */
export function hadHandedIn(parts: SavedParts, id: number): boolean {
  return readPart(QUESTS, parts)?.rewarded.includes(id) ?? false;
}

/** Whether the quest is in the log, and neither complete nor failed. */
export function isUnderway(player: Player, id: number): boolean {
  const entry = currentUndertaking(player, id);
  return entry !== undefined && !isComplete(player, entry.quest);
}

/** Whether a quest in the log asks for more of the item than the player has. */
export function needsQuestItem(world: World, player: Player, entry: number): boolean {
  const items = itemsOf.of(player), fullStack = world.content.items.get(entry)?.stackSize ?? 0;
  const open = undertakingsOf(player).filter(({ quest }) => suitsGroup(world, player, quest));
  return open.some(({ quest: { id, requiredItems, neededDrops = [] } }) =>
    (requiredItems.some(({ item, count }) => item === entry && countIn(items, item) < count) ||
      neededDrops.some(({ item, count }) =>
        item === entry && countWithBank(items, item) < (count || fullStack)
      )) && isUnderway(player, id)
  );
}

/** Whether a game object is the goal of one of the player's quests, or has one to give or take back. */
export function hasQuestWith(world: World, player: Player, object: Entity): boolean {
  const isGoal = undertakingsOf(player).some(({ quest, kills, hasFailed }) =>
    !hasFailed &&
    quest.requiredKills.some(({ creature, count }, goal) => creature === -object.entry && kills[goal] < count)
  );
  return isGoal || offersOf(world, player, giverOf(world, object)).length > 0;
}
