/** Actions that move a player's quests on. */
import { isPlayer } from "../../kernel/entity.ts";
import { enemiesOf, tapperOf } from "../creatures/api.ts";
import { completeQuestEvent, giveCredit } from "../quests/api.ts";
import { Do } from "./codes.ts";
import type { AiAction } from "./mind.ts";
import { aimed, chooseTarget } from "./targets.ts";

export const QUEST_ACTIONS: readonly (readonly [number, AiAction])[] = [
  [Do.KILL_CREDIT, (turn, [entry, aim]) => {
    const { world, unit } = turn, player = tapperOf(world, unit) ?? chooseTarget(turn, aim, isPlayer);
    if (player && isPlayer(player)) giveCredit(world, player, { entry, guid: unit.guid });
  }],
  [
    Do.QUEST_EVENT,
    aimed(
      1,
      ({ world }, target, [quest]) => void (isPlayer(target) && completeQuestEvent(world, target, quest)),
    ),
  ],
  [Do.QUEST_EVENT_FOR_ALL, ({ world, unit, invoker }, [quest, isForEnemies]) => {
    for (const each of isForEnemies ? enemiesOf(unit) : [invoker]) {
      if (each && isPlayer(each)) completeQuestEvent(world, each, quest);
    }
  }],
];
