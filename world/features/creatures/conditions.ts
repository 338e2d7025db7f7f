import { ConditionType } from "../../../data/content/conditions.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { sceneConditionKinds } from "../../rules/conditions.ts";
import { creaturesNear } from "./nearby.ts";
import { creatureState, isCreature } from "./state.ts";

const WaypointTest = { AT: 0, UP_TO: 1 } as const;

export function creatureConditions(world: World): void {
  const kinds = sceneConditionKinds.of(world);
  kinds.set(ConditionType.LAST_WAYPOINT, ({ source }, [number, test]) => {
    if (!isCreature(source)) return false;
    const last = creatureState.of(source).lastWaypoint;
    return test === WaypointTest.AT ? last === number : (number <= last) === (test === WaypointTest.UP_TO);
  });
  kinds.set(
    ConditionType.CREATURE_IN_RANGE,
    ({ target }, [entry, yards]) =>
      target !== undefined && creaturesNear(target, yards, (each) => each.entry === entry).length > 0,
  );
  kinds.set(
    ConditionType.SPAWN_COUNT,
    ({ map }, [entry, least]) =>
      map.others.all().filter((each) => each.entry === entry && isCreature(each) && isAlive(each)).length >=
        least,
  );
}
