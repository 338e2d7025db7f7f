import { ConditionType } from "../../../data/content/conditions.ts";
import type { World } from "../../kernel/world.ts";
import { conditionKinds } from "../../rules/conditions.ts";
import { isComplete, journalOf, logSlotOf } from "./journal.ts";
import { checkEligible } from "./offers.ts";

const Progress = { ANY: 0, INCOMPLETE: 1 } as const;

export function questConditions(world: World): void {
  const kinds = conditionKinds.of(world), { quests } = world.content;
  kinds.set(ConditionType.QUEST_REWARDED, (player, [id]) => journalOf.of(player).rewarded.has(id));
  kinds.set(
    ConditionType.QUEST_NONE,
    (player, [id]) => !journalOf.of(player).rewarded.has(id) && logSlotOf(player, id) < 0,
  );
  kinds.set(
    ConditionType.QUEST_AVAILABLE,
    (player, [id]) => quests.has(id) && checkEligible(player, quests.get(id)!) === undefined,
  );
  kinds.set(
    ConditionType.QUEST_TAKEN,
    (player, [id, progress]) =>
      logSlotOf(player, id) >= 0 &&
      (progress === Progress.ANY ||
        isComplete(player, quests.get(id)!) !== (progress === Progress.INCOMPLETE)),
  );
}
