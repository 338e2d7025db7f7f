/** Who may take which quest. */
import type { QuestTemplate } from "../../../data/content/quests.ts";
import { Resource } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { classOf, levelOf, raceOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { QuestFailure } from "../../protocol/messages/quests.ts";
import { holds } from "../../rules/conditions.ts";
import { maskAllows } from "../../rules/inventory/wearing.ts";
import { reputationWith } from "../../rules/reputation.ts";
import { skillValue } from "../../rules/skills.ts";
import { isInSeason } from "../world_events/api.ts";
import { currentUndertaking, isFinished, journalOf, logSlotOf } from "./journal.ts";
import { linksAmong } from "./links.ts";

/** The quests that are being judged. Conditions and breadcrumbs can lead back to one, which then fails. */
const judging = new Resource(() => new Set<QuestTemplate>());

/** Why the player cannot take the quest, as a `QuestFailure`. Its level is the last thing held against it. */
export function checkEligible(world: World, player: Player, quest: QuestTemplate): number | undefined {
  const open = judging.of(world);
  if (open.has(quest)) {
    world.countUnsupported(`quest ${quest.id}, which depends on itself`);
    return QuestFailure.REQUIREMENTS_NOT_MET;
  }
  open.add(quest);
  try {
    return judge(world, player, quest);
  } finally {
    open.delete(quest);
  }
}

export function isEligible(world: World, player: Player, quest: QuestTemplate | undefined): boolean {
  return quest !== undefined && checkEligible(world, player, quest) === undefined;
}

function judge(world: World, player: Player, quest: QuestTemplate): number | undefined {
  if (isFinished(world, player, quest.id) || logSlotOf(player, quest.id) >= 0) return QuestFailure.ALREADY_ON;
  if (!maskAllows(quest.requiredRaces || -1, raceOf(player))) return QuestFailure.WRONG_RACE;
  if (
    !isSuited(player, quest) || !isPrepared(world, player, quest) || !isInTurn(world, player, quest) ||
    !holds(world, player, quest.condition) || !isInSeason(world, quest.id)
  ) {
    return QuestFailure.REQUIREMENTS_NOT_MET;
  }
  if (levelOf(player) < quest.minLevel) return QuestFailure.LOW_LEVEL;
}

function isSuited(player: Player, quest: QuestTemplate): boolean {
  const {
    requiredSkill,
    requiredSkillValue = 0,
    minFaction,
    minReputation = 0,
    maxFaction,
    maxReputation = 0,
  } = quest;
  return maskAllows(quest.requiredClasses || -1, classOf(player)) &&
    levelOf(player) <= (quest.maxLevel || Infinity) &&
    (!requiredSkill || skillValue(player, requiredSkill) >= requiredSkillValue) &&
    (!minFaction || reputationWith(player, minFaction) >= minReputation) &&
    (!maxFaction || reputationWith(player, maxFaction) < maxReputation);
}

/** Any one of the quests that come before will do, unless it is of a group that must be done whole. */
function isPrepared(
  { content: { quests } }: World,
  player: Player,
  { id, previousQuest }: QuestTemplate,
): boolean {
  const { byNext, byGroup } = linksAmong(quests);
  const earlier = [
    previousQuest,
    ...(byNext.get(id) ?? []).map((each) => Math.sign(each.nextQuest!) * each.id),
  ].filter((each) => each !== 0);
  const isMet = (signedId: number): boolean =>
    signedId > 0
      ? journalOf.of(player).rewarded.has(signedId)
      : currentUndertaking(player, -signedId) !== undefined;
  return earlier.length === 0 || earlier.filter(isMet).some((signedId) => {
    const { exclusiveGroup = 0, nextQuest = 0 } = quests.get(Math.abs(signedId)) ?? {};
    const standsAlone = exclusiveGroup >= 0 || (previousQuest !== 0 && nextQuest !== Math.abs(previousQuest));
    return standsAlone || byGroup.get(exclusiveGroup)!.every((each) => isMet(Math.sign(signedId) * each.id));
  });
}

/** Nothing that comes after it or shuts it out has been begun, and nothing that leads to it is under way. */
function isInTurn(world: World, player: Player, quest: QuestTemplate): boolean {
  const { quests } = world.content, { byGroup, byNextInChain, byBreadcrumbFor } = linksAmong(quests);
  const { id, exclusiveGroup = 0, breadcrumbFor } = quest;
  const hasBegun = (other: number): boolean =>
    isFinished(world, player, other) || currentUndertaking(player, other) !== undefined;
  return !hasBegun(quest.nextInChain) &&
    !(exclusiveGroup > 0 && byGroup.get(exclusiveGroup)?.some((each) => hasBegun(each.id))) &&
    !byNextInChain.get(id)?.some((each) => currentUndertaking(player, each.id)) &&
    !byBreadcrumbFor.get(id)?.some((each) => logSlotOf(player, each.id) >= 0) &&
    (!breadcrumbFor || isEligible(world, player, quests.get(breadcrumbFor)));
}
