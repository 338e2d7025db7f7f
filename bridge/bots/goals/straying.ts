/** Going back through a portal that a walk has crossed by chance. */
import type { Bot } from "../bot.ts";
import { type Goal, goingOut } from "./goal.ts";

/** For one that is alone, on another map than its home's. */
export function* strayGoals(bot: Bot): Iterable<Goal> {
  const { self: { map, home }, party, survey } = bot, doorway = survey.doorways.get(map);
  if (!doorway || map === home?.map || party.members.length > 0 || bot.shelf.has("go back")) return;
  yield {
    key: "go back",
    what: "go back",
    why: "we came here by chance",
    cost: 0,
    plan: () => goingOut(bot, doorway, "it leads back"),
  };
}
