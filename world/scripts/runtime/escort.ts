/** A creature that a player must see safely along a path, or to some end of the script's own. */
import { pathKey } from "../../../data/content/behaviour.ts";
import type { Waypoint } from "../../../data/content/creatures.ts";
import { isUnderway } from "../../features/quests/api.ts";
import type { Player } from "../../kernel/entity.ts";
import type { Actor } from "./actor.ts";
import { lacks } from "./faults.ts";
import { type EscortPlan, Journey } from "./journey.ts";

export interface Escort {
  /** Undefined while none is under way. */
  readonly journey: Journey | undefined;
  /** Undefined while one is under way, or where the path is missing. */
  start(player: Player): Journey | undefined;
}

export function escort(me: Actor, plan: EscortPlan): Escort {
  let last: Journey | undefined;
  const current = (): Journey | undefined => last?.isOver ? undefined : last;
  const start = (player: Player): Journey | undefined => {
    const points = pointsOf(me, plan);
    if (last?.holdsCreature || !me.isAlive) return undefined;
    if (plan.path !== undefined && !points) return void lacks(me.world, `path ${plan.path}`);
    last = new Journey(me, plan, player, points);
    plan.onStart?.(last);
    return last;
  };
  if (plan.quest) beginsWithQuest(me, plan.quest, start, plan.offer);
  me.on({
    onWaypoint: (waypoint) => current()?.reach(waypoint),
    onDeath: () => current()?.fail(),
    onFault: () => current()?.fail(),
  });
  return {
    start,
    get journey(): Journey | undefined {
      return current();
    },
  };
}

/**
 * As the quest is taken from the creature, and whenever a player who has it under way asks. So after a restart or
 * a lost connection, nobody has to abandon a quest to try again.
 */
export function beginsWithQuest(
  me: Actor,
  quest: number,
  begin: (player: Player) => void,
  text: string = "I am ready. Let us begin.",
): void {
  me.on({
    onQuestAccepted: (taken, player) => taken === quest && begin(player),
    onGossip: ({ player, offer }) => isUnderway(player, quest) && offer(text, () => begin(player)),
  });
}

function pointsOf(
  { world: { content }, unit }: Actor,
  { path }: EscortPlan,
): readonly Waypoint[] | undefined {
  return path === "own"
    ? content.scriptPaths.get(pathKey(unit.entry, 0))
    : content.sharedPaths.get(path ?? -1);
}
