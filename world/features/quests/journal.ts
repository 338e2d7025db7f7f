/** The quests that a player is on, and those that it has handed in. */
import type { QuestTemplate } from "../../../data/content/quests.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerField, QUEST_LOG_SLOTS, QUEST_LOG_STRIDE, QuestLogState } from "../../protocol/fields.ts";
import { countIn, itemsOf } from "../../rules/inventory/state.ts";

export interface Undertaking {
  readonly quest: QuestTemplate;
  /** One count for each required kill. Items are counted in the bags. */
  readonly kills: number[];
}

interface SavedUndertaking {
  readonly id: number;
  readonly kills: readonly number[];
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

const KILL_COUNT_BITS = 6;
const MAX_SHOWN_KILLS = (1 << KILL_COUNT_BITS) - 1;
const STATE_SHIFT = 24;

export function savedQuests(world: World): void {
  world.parts.add<SavedQuests>({
    name: "quests",
    version: 1,
    load(player: Player, saved: SavedQuests = { log: [], rewarded: [] }): void {
      const { log, rewarded, setAside } = journalOf.of(player);
      for (const id of saved.rewarded) rewarded.add(id);
      for (const { id, kills } of saved.log) {
        const quest = world.content.quests.get(id), slot = log.indexOf(undefined);
        if (quest && slot >= 0) log[slot] = undertake(quest, kills);
        else setAside.push({ id, kills });
      }
      showLog(player);
    },
    save(player: Player): SavedQuests {
      const { rewarded, setAside } = journalOf.of(player);
      const log = undertakingsOf(player).map(({ quest, kills }) => ({ id: quest.id, kills }));
      return { log: [...log, ...setAside], rewarded: [...rewarded] };
    },
  });
}

export function undertake(quest: QuestTemplate, kills: readonly number[] = []): Undertaking {
  return { quest, kills: quest.requiredKills.map((_, goal) => kills[goal] ?? 0) };
}

export function undertakingsOf(player: Player): Undertaking[] {
  return journalOf.of(player).log.filter((each) => each !== undefined);
}

/** -1 where the quest is not in the log. */
export function logSlotOf(player: Player, id: number): number {
  return journalOf.of(player).log.findIndex((each) => each?.quest.id === id);
}

/** Whether the quest is in the log, with every objective met. */
export function isComplete(player: Player, { id, requiredKills, requiredItems }: QuestTemplate): boolean {
  const kills = journalOf.of(player).log[logSlotOf(player, id)]?.kills;
  return kills !== undefined && requiredKills.every(({ count }, goal) => kills[goal] >= count) &&
    requiredItems.every(({ item, count }) => countIn(itemsOf.of(player), item) >= count);
}

/** Brings the wire fields up to date. */
export function showLog(player: Player): void {
  journalOf.of(player).log.forEach((entry, slot) => {
    const field = PlayerField.QUEST_LOG + QUEST_LOG_STRIDE * slot;
    const state = entry && isComplete(player, entry.quest) ? QuestLogState.COMPLETE : 0;
    const counts = entry?.kills.reduce(
      (word, kills, goal) => word | Math.min(kills, MAX_SHOWN_KILLS) << KILL_COUNT_BITS * goal,
      0,
    );
    player.fields.set(field, entry?.quest.id ?? 0);
    player.fields.set(field + 1, (counts ?? 0) | state << STATE_SHIFT);
  });
}
