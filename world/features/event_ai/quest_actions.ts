/** Actions that move a player's quests on. */
import { isPlayer } from "../../kernel/entity.ts";
import { witnessesOf } from "../../rules/parties.ts";
import { enemiesOf, tapperOf } from "../creatures/api.ts";
import { completeQuestEvent, giveKillCredit } from "../quests/api.ts";
import { Do } from "./codes.ts";
import type { AiAction } from "./mind.ts";
import { aimed, chooseTarget } from "./targets.ts";

export const QUEST_ACTIONS: readonly (readonly [number, AiAction])[] = [
  [Do.KILL_CREDIT, (turn, [entry, aim]) => {
    const { world, unit } = turn, player = tapperOf(world, unit) ?? chooseTarget(turn, aim, isPlayer);
    if (!player || !isPlayer(player)) return;
    for (const each of witnessesOf(world, player, unit)) giveKillCredit(world, each, entry, unit.guid);
  }],
  [
    Do.QUEST_EVENT,
    aimed(
      1,
      ({ world, unit }, target, [quest, , isForGroup]) => {
        if (!isPlayer(target)) return;
        for (const each of isForGroup ? witnessesOf(world, target, unit) : [target]) {
          completeQuestEvent(world, each, quest);
        }
      },
    ),
  ],
  [Do.QUEST_EVENT_FOR_ALL, ({ world, unit, invoker }, [quest, isForEnemies]) => {
    for (const each of isForEnemies ? enemiesOf(unit) : [invoker]) {
      if (!each || !isPlayer(each)) continue;
      for (const mate of witnessesOf(world, each, unit)) completeQuestEvent(world, mate, quest);
    }
  }],
];
