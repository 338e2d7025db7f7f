/** The quests that a player is on, and those that it has handed in. */
import { QuestSpecialFlag, type QuestTemplate } from "../../../data/content/quests.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerField, QUEST_LOG_SLOTS, QUEST_LOG_STRIDE, QuestLogState } from "../../protocol/fields.ts";
import { countIn, itemsOf, moneyOf } from "../../rules/inventory/state.ts";
import { reputationWith } from "../../rules/reputation.ts";

interface Progress {
  /** One count for each required kill. Items are counted in the bags. */
  readonly kills: number[];
  hasMetEvent?: boolean;
  hasFailed?: boolean;
  /** On the calendar, since a timed quest runs on while its player is away. */
  readonly deadlineMs?: number;
}

export interface Undertaking extends Progress {
  readonly quest: QuestTemplate;
}

interface SavedUndertaking extends Progress {
  readonly id: number;
  /** For one from CMaNGOS, whose kills are by the column of their goal, until it meets its template. */
  readonly isForeign?: boolean;
}

interface SavedQuests {
  readonly log: readonly SavedUndertaking[];
  readonly rewarded: readonly number[];
}

interface Journal {
  /** By slot. */
  readonly log: (Undertaking | undefined)[];
  readonly rewarded: Set<number>;
  /** Quests that the content lacks. They stay saved for content that has them. */
  readonly setAside: SavedUndertaking[];
}

export const journalOf = new Component<Journal>(() => ({
  log: Array(QUEST_LOG_SLOTS).fill(undefined),
  rewarded: new Set(),
  setAside: [],
}));

/** What the player's quests still ask for may have changed. */
export const questNeedsChanged = new GameEvent<Player>();

const FAILED_DEADLINE = 1;
const KILL_COUNT_BITS = 6;
const MAX_SHOWN_KILLS = (1 << KILL_COUNT_BITS) - 1;
const STATE_SHIFT = 24;

export const QUESTS: PartFormat<SavedQuests> = {
  name: "quests",
  version: 3,
  shape: {
    log: [{
      id: Number,
      "isForeign?": Boolean,
      kills: [Number],
      "hasMetEvent?": Boolean,
      "hasFailed?": Boolean,
      "deadlineMs?": Number,
    }],
    rewarded: [Number],
  },
  upgrade: (saved) => saved as SavedQuests,
};

export function savedQuests(world: World): void {
  world.parts.add({
    ...QUESTS,
    load(player: Player, saved: SavedQuests = { log: [], rewarded: [] }): void {
      const { log, rewarded, setAside } = journalOf.of(player);
      for (const id of saved.rewarded) rewarded.add(id);
      for (const entry of saved.log) {
        const quest = world.content.quests.get(entry.id), slot = log.indexOf(undefined);
        if (quest && slot >= 0) log[slot] = resume(quest, entry);
        else setAside.push(entry);
      }
      showLog(player);
    },
    save(player: Player): SavedQuests {
      const { rewarded, setAside } = journalOf.of(player);
      const log = undertakingsOf(player).map(({ quest, ...progress }) => ({ id: quest.id, ...progress }));
      return { log: [...log, ...setAside], rewarded: [...rewarded] };
    },
  });
}

function resume(quest: QuestTemplate, { id: _, isForeign, ...progress }: SavedUndertaking): Undertaking {
  if (!isForeign) return undertake(quest, progress);
  const kills = quest.requiredKills.map(({ column }, goal) => progress.kills[column ?? goal]);
  // CMaNGOS saves a time for every quest, timed or not.
  return undertake(quest, {
    ...progress,
    kills,
    deadlineMs: quest.limitSeconds ? progress.deadlineMs : undefined,
  });
}

export function undertake(quest: QuestTemplate, progress: Partial<Progress>): Undertaking {
  return { ...progress, quest, kills: quest.requiredKills.map((_, goal) => progress.kills?.[goal] ?? 0) };
}

export function undertakingsOf(player: Player): Undertaking[] {
  return journalOf.of(player).log.filter((each) => each !== undefined);
}

/** -1 where the quest is not in the log. */
export function logSlotOf(player: Player, id: number): number {
  return journalOf.of(player).log.findIndex((each) => each?.quest.id === id);
}

/** The quest's entry in the log, unless it has failed. */
export function currentUndertaking(player: Player, id: number): Undertaking | undefined {
  return journalOf.of(player).log.find((each) => each?.quest.id === id && !each.hasFailed);
}

export function isRepeatable({ specialFlags = 0 }: QuestTemplate): boolean {
  return (specialFlags & QuestSpecialFlag.REPEATABLE) !== 0;
}

/** Whether the quest has been handed in, and cannot be again. */
export function isFinished(world: World, player: Player, id: number): boolean {
  const quest = world.content.quests.get(id);
  return journalOf.of(player).rewarded.has(id) && !(quest && isRepeatable(quest));
}

/** Whether the quest is in the log, with every objective met. */
export function isComplete(player: Player, quest: QuestTemplate): boolean {
  const entry = currentUndertaking(player, quest.id),
    { specialFlags = 0, goalFaction, goalReputation = 0 } = quest;
  return entry !== undefined && quest.requiredKills.every(({ count }, goal) => entry.kills[goal] >= count) &&
    (entry.hasMetEvent === true || !(specialFlags & QuestSpecialFlag.NEEDS_EVENT)) &&
    (!goalFaction || reputationWith(player, goalFaction) >= goalReputation) && canDeliver(player, quest);
}

/** Whether the player has the items and the money that the quest asks for. */
export function canDeliver(player: Player, { requiredItems, rewardMoney }: QuestTemplate): boolean {
  return moneyOf(player) >= -rewardMoney &&
    requiredItems.every(({ item, count }) => countIn(itemsOf.of(player), item) >= count);
}

export function noteProgress(world: World, player: Player): void {
  showLog(player);
  world.emit(questNeedsChanged, player);
}

/** Brings the wire fields up to date. */
export function showLog(player: Player): void {
  journalOf.of(player).log.forEach((entry, slot) => {
    const field = PlayerField.QUEST_LOG + QUEST_LOG_STRIDE * slot;
    const state = entry?.hasFailed
      ? QuestLogState.FAILED
      : entry && isComplete(player, entry.quest)
      ? QuestLogState.COMPLETE
      : 0;
    const counts = entry?.kills.reduce(
      (word, kills, goal) => word | Math.min(kills, MAX_SHOWN_KILLS) << KILL_COUNT_BITS * goal,
      0,
    );
    player.fields.set(field, entry?.quest.id ?? 0);
    player.fields.set(field + 1, (counts ?? 0) | state << STATE_SHIFT);
    player.fields.set(
      field + 2,
      entry?.hasFailed ? FAILED_DEADLINE : Math.ceil((entry?.deadlineMs ?? 0) / 1000),
    );
  });
}
