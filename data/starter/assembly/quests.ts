import { byId } from "../../client/tables_file.ts";
import type { Content } from "../../content/content.ts";
import type { QuestTemplate } from "../../content/quests.ts";
import type { Quest } from "../builders/quests.ts";
import { where } from "../places.ts";
import { gather } from "./gather.ts";
import { ScriptTables } from "./scripts.ts";

export function questTables(
  scripts: ScriptTables,
): Pick<
  Content,
  | "quests"
  | "questStarters"
  | "questEnders"
  | "objectQuestStarters"
  | "objectQuestEnders"
  | "explorationQuests"
  | "questScripts"
> {
  const all = gather("quests");
  function listedBy(keyOf: (quest: Quest) => number): Map<number, number[]> {
    const groups = Map.groupBy(all.filter((quest) => keyOf(quest) > 0), keyOf);
    return new Map([...groups].map(([key, quests]) => [key, quests.map(({ id }) => id)]));
  }
  const scripted = all.filter(({ onAccept, onReward }) => onAccept || onReward);
  return {
    quests: byId(all.map(templateOf)),
    questStarters: listedBy(({ from }) => from),
    questEnders: listedBy(({ to }) => to),
    objectQuestStarters: listedBy(({ from }) => -from),
    objectQuestEnders: listedBy(({ to }) => -to),
    explorationQuests: listedBy(({ explore = 0 }) => explore),
    questScripts: new Map(
      scripted.map((
        { id, onAccept, onReward },
      ) => [id, {
        start: scripts.script("quest_start", onAccept),
        end: scripts.script("quest_end", onReward),
      }]),
    ),
  };
}

/** Its objectives end with whom it is handed in to, and where. */
function templateOf(
  { from, to, explore: _explore, onAccept: _onAccept, onReward: _onReward, ...quest }: Quest,
): QuestTemplate {
  const { name } = gather("creatures").find(({ entry }) => entry === to)!;
  const spawns = [...gather("spawns"), ...gather("events").flatMap(({ creatures = [] }) => creatures)];
  const ender = `${name} ${where(spawns.find(({ entry }) => entry === to)!)}.`;
  const ending = from === to ? `Then return to ${ender}` : `Then go to ${ender}`;
  return { ...quest, objectives: quest.objectives ? `${quest.objectives} ${ending}` : `Speak to ${ender}` };
}
