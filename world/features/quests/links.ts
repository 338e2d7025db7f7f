/** What quests say of each other, seen from the quest that is spoken of. */
import type { Content } from "../../../data/content/content.ts";
import type { QuestTemplate } from "../../../data/content/quests.ts";

type Quests = Content["quests"];

interface Links {
  /** Each by the id of the quest that they name. */
  readonly byNext: Map<number, QuestTemplate[]>;
  readonly byNextInChain: Map<number, QuestTemplate[]>;
  readonly byBreadcrumbFor: Map<number, QuestTemplate[]>;
  readonly byGroup: Map<number, QuestTemplate[]>;
}

const known = new WeakMap<Quests, Links>();

export function linksAmong(quests: Quests): Links {
  const by = (keyOf: (quest: QuestTemplate) => number | undefined): Map<number, QuestTemplate[]> =>
    Map.groupBy(quests.values().filter(keyOf), (quest) => keyOf(quest)!);
  return known.getOrInsertComputed(quests, () => ({
    byNext: by(({ nextQuest = 0 }) => Math.abs(nextQuest)),
    byNextInChain: by(({ nextInChain }) => nextInChain),
    byBreadcrumbFor: by(({ breadcrumbFor }) => breadcrumbFor),
    byGroup: by(({ exclusiveGroup }) => exclusiveGroup),
  }));
}
