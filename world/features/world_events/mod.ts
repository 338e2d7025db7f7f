/** Festivals and the like: their calendar, all that they bring, and the conditions that ask about them. */
import { ConditionType } from "../../../data/content/conditions.ts";
import type { World } from "../../kernel/world.ts";
import { sceneConditionKinds } from "../../rules/conditions.ts";
import { addCommands } from "../gm/api.ts";
import { isHolidayOn, isUnderWay, seasonalQuests, worldScriptTests } from "./api.ts";
import { keepCalendar } from "./calendar.ts";
import { EVENT_COMMANDS } from "./commands.ts";
import { costumes } from "./costumes.ts";
import { eventLetters } from "./letters.ts";

/** Wire it after creatures and game objects. */
export function worldEvents(world: World): void {
  for (const { id, quests = [] } of world.content.worldEvents.values()) {
    for (const quest of quests) seasonalQuests.of(world).getOrInsert(quest, []).push(id);
  }
  sceneConditionKinds.of(world)
    .set(ConditionType.WORLD_EVENT, (_, [id]) => isUnderWay(world, id))
    .set(ConditionType.HOLIDAY, (_, [holiday]) => isHolidayOn(world, holiday))
    .set(ConditionType.WORLD_SCRIPT, (_, [id, value]) => {
      const test = worldScriptTests.of(world).get(id);
      if (!test) world.countUnsupported(`world script condition ${id}`);
      return test?.(value) ?? false;
    });
  keepCalendar(world);
  costumes(world);
  eventLetters(world);
  addCommands(world, EVENT_COMMANDS);
}
