/** The quest log, and progress in it. */
import {
  PlayerField,
  QUEST_LOG_SLOTS,
  QUEST_LOG_STRIDE,
  QuestLogState,
} from "../../../world/protocol/fields.ts";
import type { BodyOf } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { Refusal } from "../../contract/errors.ts";
import type { QuestLogEntry, QuestObjective } from "../../contract/view.ts";
import type { Actions, Game } from "../game.ts";
import { inventoryOf } from "../view/inventory.ts";
import { Lookup } from "../view/lookup.ts";
import { personalise } from "./dialogue.ts";

const COUNTER_SHIFTS = [0, 6, 12, 18];
const COUNTER_MASK = 0x3F;
const STATE_SHIFT = 24;

type Quest = BodyOf<typeof m.SMSG_QUEST_QUERY_RESPONSE>;
type Progress = Pick<QuestLogEntry, "questId" | "slot" | "complete" | "failed" | "endsAt" | "counts">;

export function questLog(game: Game): Actions<"quest_abandon"> {
  const quests = new Lookup<number, Quest>(game.feed, (quest) => game.send(m.CMSG_QUEST_QUERY, { quest }));
  game.on(m.SMSG_QUEST_QUERY_RESPONSE, (quest) => quests.answer(quest.quest, quest));
  game.viewParts.push(() => ({
    questLog: readLog(game).map((progress) => describeQuest(game, progress, quests.get(progress.questId))),
  }));

  game.relay("SMSG_QUESTUPDATE_ADD_KILL", ({ quest, entry, count, required, victim }) => (
    { questId: quest, entry: entry & ~m.GAME_OBJECT_BIT, current: count, required, guid: String(victim) }
  ));
  game.relay("SMSG_QUESTUPDATE_ADD_ITEM", (item) => game.templates.stack(item));
  game.relay("SMSG_QUESTUPDATE_COMPLETE", ({ quest }) => ({ questId: quest }));
  game.relay("SMSG_QUESTUPDATE_FAILED", ({ quest }) => ({ questId: quest }));
  game.relay("SMSG_QUESTUPDATE_FAILEDTIMER", ({ quest }) => ({ questId: quest }));

  return {
    quest_abandon: ({ questId }) => {
      const entry = readLog(game).find((each) => each.questId === questId);
      if (!entry) {
        throw new Refusal("quest_not_in_log", "The quest log holds no quest with this id.", "questId");
      }
      game.send(m.CMSG_QUESTLOG_REMOVE_QUEST, { slot: entry.slot });
    },
  };
}

function readLog({ self }: Game): Progress[] {
  const log: Progress[] = [];
  for (let slot = 0; slot < QUEST_LOG_SLOTS; slot++) {
    const [questId, word, deadline] = self.fields.subarray(PlayerField.QUEST_LOG + slot * QUEST_LOG_STRIDE);
    if (questId === 0) continue;
    const counts = COUNTER_SHIFTS.map((shift) => word >>> shift & COUNTER_MASK), state = word >>> STATE_SHIFT;
    log.push({
      questId,
      slot,
      complete: !!(state & QuestLogState.COMPLETE),
      failed: !!(state & QuestLogState.FAILED),
      endsAt: deadline > 0 && !(state & QuestLogState.FAILED) ? 1000 * deadline : undefined,
      counts,
    });
  }
  return log;
}

function describeQuest(game: Game, progress: Progress, quest: Quest | undefined): QuestLogEntry {
  if (!quest) return { ...progress, objectives: [] };
  const event = quest.endText
    ? [objective("event", { entry: 0, count: 1 }, quest.endText, Number(progress.complete))]
    : [];
  return {
    ...progress,
    title: quest.title,
    level: quest.level,
    summary: personalise(game, quest.objectives),
    details: personalise(game, quest.details),
    objectives: [...killObjectives(game, quest, progress), ...itemObjectives(game, quest), ...event],
  };
}

function killObjectives(
  { templates }: Game,
  { goals, goalTexts }: Quest,
  { counts }: Progress,
): QuestObjective[] {
  return goals.flatMap(({ kill }, index) => {
    if (kill.entry === 0) return [];
    const isObject = kill.entry >= m.GAME_OBJECT_BIT, entry = kill.entry & ~m.GAME_OBJECT_BIT;
    const text = goalTexts[index] ||
      (isObject ? templates.gameObjects : templates.creatures).get(entry)?.name;
    return objective(isObject ? "interact" : "kill", { ...kill, entry }, text, counts[index]);
  });
}

/** The log's counters are for kills alone: items are counted in the bags. */
function itemObjectives(game: Game, { goals }: Quest): QuestObjective[] {
  return goals.flatMap(({ item }) => {
    if (item.entry === 0) return [];
    const { items, equipment } = inventoryOf(game);
    const have = [...items, ...equipment].reduce(
      (sum, each) => sum + (each.itemId === item.entry ? each.count : 0),
      0,
    );
    return objective("collect", item, game.templates.items.get(item.entry)?.name, have);
  });
}

function objective(
  kind: QuestObjective["kind"],
  goal: { entry: number; count: number },
  text: string | undefined,
  have: number,
): QuestObjective {
  return {
    kind,
    entry: goal.entry,
    text: text ?? "",
    required: goal.count,
    have: Math.min(have, goal.count),
    done: have >= goal.count,
  };
}
