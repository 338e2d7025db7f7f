/** Which quests a creature has for a player. */
import type { QuestTemplate } from "../../../data/content/quests.ts";
import type { Player, Unit } from "../../kernel/entity.ts";
import { classOf, levelOf, raceOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { QuestFailure, QuestStatus } from "../../protocol/messages/quests.ts";
import { maskAllows } from "../../rules/inventory/wearing.ts";
import { isComplete, journalOf, logSlotOf } from "./journal.ts";

export interface Offer {
  readonly quest: QuestTemplate;
  /** A `QuestStatus`. */
  readonly status: number;
}

/** A quest gets no mark once the player is more than this above its level. */
const TRIVIAL_LEVEL_GAP = 4;
/** A grey mark announces a quest this many levels early. */
const ANNOUNCED_LEVEL_GAP = 7;

export function questsStartedBy(world: World, npc: Unit): QuestTemplate[] {
  return templates(world, world.content.questStarters.get(npc.entry));
}

export function questsEndedBy(world: World, npc: Unit): QuestTemplate[] {
  return templates(world, world.content.questEnders.get(npc.entry));
}

/** Why the player cannot take the quest, as a `QuestFailure`. Its level is the last thing held against it. */
export function checkEligible(player: Player, quest: QuestTemplate): number | undefined {
  const { rewarded } = journalOf.of(player);
  const hasBegun = (id: number): boolean => rewarded.has(id) || logSlotOf(player, id) >= 0;
  const allows = (mask: number, id: number): boolean => mask === 0 || maskAllows(mask, id);
  if (hasBegun(quest.id)) return QuestFailure.ALREADY_ON;
  if (!allows(quest.requiredRaces, raceOf(player))) return QuestFailure.WRONG_RACE;
  const { previousQuest: previous } = quest;
  const isPrepared = previous < 0
    ? logSlotOf(player, -previous) >= 0
    : previous === 0 || rewarded.has(previous);
  const isInTurn = isPrepared && !hasBegun(quest.nextInChain);
  if (!isInTurn || !allows(quest.requiredClasses, classOf(player))) return QuestFailure.REQUIREMENTS_NOT_MET;
  if (levelOf(player) < quest.minLevel) return QuestFailure.LOW_LEVEL;
}

/** The creature's menu: the quests that end there, then those that it gives. */
export function offersOf(world: World, player: Player, npc: Unit): Offer[] {
  const ending = questsEndedBy(world, npc).filter(({ id }) => logSlotOf(player, id) >= 0);
  const starting = questsStartedBy(world, npc).filter((quest) => checkEligible(player, quest) === undefined);
  return [
    ...ending.map((quest) => ({
      quest,
      status: isComplete(player, quest) ? QuestStatus.REWARD_REPEATABLE : QuestStatus.INCOMPLETE,
    })),
    ...starting.map((quest) => ({ quest, status: QuestStatus.AVAILABLE })),
  ];
}

/** The mark over the creature's head. */
export function markOf(world: World, player: Player, npc: Unit): number {
  const level = levelOf(player);
  const marks = offersOf(world, player, npc).map(({ quest, status }) => {
    if (status === QuestStatus.REWARD_REPEATABLE) return QuestStatus.REWARD;
    return status === QuestStatus.AVAILABLE && level > quest.level + TRIVIAL_LEVEL_GAP
      ? QuestStatus.CHAT
      : status;
  });
  const hasOneSoon = questsStartedBy(world, npc).some((quest) =>
    checkEligible(player, quest) === QuestFailure.LOW_LEVEL && level + ANNOUNCED_LEVEL_GAP >= quest.minLevel
  );
  return Math.max(hasOneSoon ? QuestStatus.TOO_LOW_LEVEL : QuestStatus.NONE, ...marks);
}

function templates(world: World, ids: readonly number[] = []): QuestTemplate[] {
  return ids.flatMap((id) => world.content.quests.get(id) ?? []);
}
