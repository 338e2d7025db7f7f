/** Which quests a giver has for a player. */
import type { QuestTemplate } from "../../../data/content/quests.ts";
import { type Entity, isUnit, type Player } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import type { Guid } from "../../protocol/guid.ts";
import { QuestFailure, QuestStatus } from "../../protocol/messages/quests.ts";
import { isInSeason } from "../world_events/api.ts";
import { checkEligible, isEligible } from "./eligibility.ts";
import { canDeliver, currentUndertaking, isComplete, isRepeatable } from "./journal.ts";

/** A creature, a game object or an item. */
export interface Giver {
  readonly guid: Guid;
  /** For an item, its holder. */
  readonly entity: Entity;
  readonly starts: readonly QuestTemplate[];
  readonly ends: readonly QuestTemplate[];
}

export interface Offer {
  readonly quest: QuestTemplate;
  /** A `QuestStatus`. */
  readonly status: number;
}

/** A quest gets no mark once the player is more than this above its level. */
const TRIVIAL_LEVEL_GAP = 4;
/** A grey mark announces a quest this many levels early. */
const ANNOUNCED_LEVEL_GAP = 7;

/** A quest of an event stays in a log when that ends, and can be handed in when it next runs. */
export function giverOf(world: World, entity: Entity): Giver {
  const { content } = world;
  const [starts, ends] =
    (isUnit(entity)
      ? [content.questStarters, content.questEnders]
      : [content.objectQuestStarters, content.objectQuestEnders])
      .map((table) => table.get(entity.entry)?.filter((id) => isInSeason(world, id)) ?? [])
      .map((ids) => ids.flatMap((id) => content.quests.get(id) ?? []));
  return { guid: entity.guid, entity, starts, ends };
}

export function canHandIn(world: World, player: Player, quest: QuestTemplate): boolean {
  return isComplete(player, quest) ||
    (quest.isInstant === true && canDeliver(player, quest) && isEligible(world, player, quest));
}

/** The giver's menu: the quests that end there, then those that it gives. */
export function offersOf(world: World, player: Player, { starts, ends }: Giver): Offer[] {
  return [
    ...ends.filter(({ id }) => currentUndertaking(player, id)).map((quest) => ({
      quest,
      status: isComplete(player, quest) ? QuestStatus.REWARD_REPEATABLE : QuestStatus.INCOMPLETE,
    })),
    ...starts.filter((quest) => isEligible(world, player, quest)).map((quest) => ({
      quest,
      status: quest.isInstant ? QuestStatus.REWARD_REPEATABLE : QuestStatus.AVAILABLE,
    })),
  ];
}

/** The mark over the giver's head. */
export function markOf(world: World, player: Player, giver: Giver): number {
  const level = levelOf(player);
  const marks = offersOf(world, player, giver).map(({ quest, status }) => {
    if (quest.isInstant) return isRepeatable(quest) ? QuestStatus.REWARD_REPEATABLE : QuestStatus.AVAILABLE;
    if (status === QuestStatus.REWARD_REPEATABLE) return QuestStatus.REWARD;
    return status === QuestStatus.AVAILABLE && level > quest.level + TRIVIAL_LEVEL_GAP
      ? QuestStatus.CHAT
      : status;
  });
  const hasOneSoon = giver.starts.some((quest) =>
    checkEligible(world, player, quest) === QuestFailure.LOW_LEVEL &&
    level + ANNOUNCED_LEVEL_GAP >= quest.minLevel
  );
  return Math.max(hasOneSoon ? QuestStatus.TOO_LOW_LEVEL : QuestStatus.NONE, ...marks);
}
