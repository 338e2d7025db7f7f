/** The ways in which a quest in the log moves on, or fails. */
import { QuestFlag, type QuestTemplate, RAID_QUEST } from "../../../data/content/quests.ts";
import type { Entity, Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { type Guid, NO_GUID } from "../../protocol/guid.ts";
import {
  GAME_OBJECT_BIT,
  SMSG_QUESTUPDATE_ADD_KILL,
  SMSG_QUESTUPDATE_COMPLETE,
  SMSG_QUESTUPDATE_FAILED,
  SMSG_QUESTUPDATE_FAILEDTIMER,
} from "../../protocol/messages/quests.ts";
import { witnessesOf } from "../../rules/parties.ts";
import { groupOf } from "../groups/api.ts";
import { currentUndertaking, noteProgress, type Undertaking, undertakingsOf } from "./journal.ts";

/** What a goal is met on: a creature, or with an entry below zero a game object. */
interface Deed {
  readonly entry: number;
  readonly guid?: Guid;
  /** The spell that was cast on it. */
  readonly spell?: number;
}

export function giveCredit(
  world: World,
  player: Player,
  { entry, guid = NO_GUID, spell }: Deed,
  counts: (quest: QuestTemplate) => boolean = () => true,
): void {
  for (const { quest, kills, hasFailed } of undertakingsOf(player)) {
    const goal = quest.requiredKills.findIndex((each, i) =>
      each.creature === entry && each.spell === spell && kills[i] < each.count
    );
    if (goal < 0 || hasFailed || !counts(quest)) continue;
    const count = ++kills[goal], required = quest.requiredKills[goal].count;
    world.send(player, SMSG_QUESTUPDATE_ADD_KILL, {
      quest: quest.id,
      entry: shownEntry(entry),
      count,
      required,
      victim: guid,
    });
    noteProgress(world, player);
  }
}

export function giveKillCredit(world: World, player: Player, entry: number, guid?: Guid): void {
  giveCredit(world, player, { entry, guid }, (quest) => suitsGroup(world, player, quest));
}

/** For a use or a cast. It counts for the player's group too, in quests that can be shared. */
export function shareCredit(world: World, player: Player, source: Entity, deed: Deed): void {
  for (const each of witnessesOf(world, player, source)) {
    giveCredit(world, each, deed, ({ flags = 0 }) => each === player || (flags & QuestFlag.SHARABLE) !== 0);
  }
}

/** In a raid, kills and drops count only for a raid's quests. */
export function suitsGroup(world: World, player: Player, { type }: QuestTemplate): boolean {
  const group = groupOf(world, player);
  return type === RAID_QUEST || !group?.isRaid || group.isForBattle === true;
}

export function shownEntry(entry: number): number {
  return entry < 0 ? GAME_OBJECT_BIT - entry : entry;
}

/** The place has been reached, the escort is over, or whatever else the quest waited for. */
export function completeQuestEvent(world: World, player: Player, id: number): void {
  const entry = currentUndertaking(player, id);
  if (!entry || entry.hasMetEvent) return;
  entry.hasMetEvent = true;
  world.send(player, SMSG_QUESTUPDATE_COMPLETE, { quest: id });
  noteProgress(world, player);
}

/** It stays in the log until it is abandoned, and can then be taken again. */
export function failQuest(world: World, player: Player, id: number): void {
  const entry = currentUndertaking(player, id);
  if (!entry) return;
  entry.hasFailed = true;
  if (entry.deadlineMs) world.send(player, SMSG_QUESTUPDATE_FAILEDTIMER, { quest: id });
  else world.send(player, SMSG_QUESTUPDATE_FAILED, { quest: id });
  noteProgress(world, player);
}

export function watchDeadline(world: World, player: Player, entry: Undertaking): void {
  const { deadlineMs, quest: { id } } = entry;
  if (!deadlineMs) return;
  world.after(
    deadlineMs - world.unixMs,
    player,
    () => currentUndertaking(player, id) === entry && failQuest(world, player, id),
  );
}
