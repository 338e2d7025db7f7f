import { ConditionType } from "../../../data/content/conditions.ts";
import type { World } from "../../kernel/world.ts";
import { conditionKinds } from "../../rules/conditions.ts";
import { isEligible } from "./eligibility.ts";
import { currentUndertaking, isComplete, isFinished } from "./journal.ts";

const Progress = { ANY: 0, INCOMPLETE: 1 } as const;

export function questConditions(world: World): void {
  const kinds = conditionKinds.of(world), { quests } = world.content;
  kinds.set(ConditionType.QUEST_REWARDED, (player, [id]) => isFinished(world, player, id));
  kinds.set(
    ConditionType.QUEST_NONE,
    (player, [id]) => !isFinished(world, player, id) && !currentUndertaking(player, id),
  );
  kinds.set(
    ConditionType.QUEST_AVAILABLE,
    (player, [id]) => isEligible(world, player, quests.get(id)),
  );
  kinds.set(
    ConditionType.QUEST_TAKEN,
    (player, [id, progress]) =>
      currentUndertaking(player, id) !== undefined &&
      (progress === Progress.ANY ||
        isComplete(player, quests.get(id)!) !== (progress === Progress.INCOMPLETE)),
  );
}
