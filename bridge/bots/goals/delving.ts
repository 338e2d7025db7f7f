/** Leading a party through a dungeon: wait until all are fit, and then take on the nearest enemy. */
import type { GroupMember, UnitView } from "../../sdk/mod.ts";
import { goThrough } from "../actions/portals.ts";
import { walk } from "../actions/walking.ts";
import type { Bot } from "../bot.ts";
import { fight } from "../fighting/fight.ts";
import { directionsIn } from "../knowledge/directions.ts";
import type { Sighting } from "../knowledge/survey.ts";
import { exploring } from "./exploring.ts";
import { type Goal, goingOut, type Step } from "./goal.ts";

export const DELVING = "delve";
const PULLING_YARDS = 24;
const TOGETHER_YARDS = 30;
const MEETING_YARDS = 20;
const FIT = { health: 0.8, mana: 0.75 } as const;
/** Long enough for a corpse run and a meal. After that it goes on with those who are there. */
const PATIENCE_MS = 180_000;
const SEARCH_MS = 120_000;
const TRIED_AGAIN = "tried the unreachable again";
const TRY_AGAIN_MS = 15_000;
const GLANCE_MS = 1000;
const TURNED_AWAY = "turned away from the dungeon";
const TURNED_AWAY_MS = 60_000;

/** For one whose ambition is the dungeon that its briefing names. */
export function* delvingGoals(bot: Bot): Iterable<Goal> {
  const [entrance] = directionsIn(bot.calling.briefing);
  if (bot.self.dungeon) return yield* dungeonGoals(bot);
  if (!entrance || bot.party.guide || bot.survey.isDone || bot.shelf.has(TURNED_AWAY)) return;
  yield goal("enter the dungeon", "it is what we came for", () =>
    waiting(bot) ?? {
      what: "go to its portal",
      why: "the party is ready",
      async run(): Promise<boolean> {
        const end = await goThrough(bot, entrance, "the dungeon lies beyond");
        if (end === "blocked") bot.shelf.putAgain(TURNED_AWAY, TURNED_AWAY_MS);
        return true;
      },
    });
}

/** For any bot that finds itself inside with nobody to follow. One that only strayed in goes out again. */
export function* dungeonGoals(bot: Bot): Iterable<Goal> {
  const { self: { dungeon, map }, party, survey, calling } = bot, doorway = survey.doorways.get(map);
  if (!dungeon || party.guide) return;
  const isStray = party.members.length === 0 && calling.ambition !== "dungeon";
  if (!isStray && !survey.isDone) {
    yield goal(`clear ${dungeon.name}`, "we lead", () => waiting(bot) ?? advancing(bot));
  } else if (doorway) {
    yield goal(
      `leave ${dungeon.name}`,
      "there is nothing here for us",
      () => goingOut(bot, doorway, "it leads out"),
    );
  }
}

function goal(what: string, why: string, plan: () => Step): Goal {
  return { key: DELVING, what, why, cost: 0, plan };
}

function waiting(bot: Bot): Step | undefined {
  const { survey, state, party } = bot;
  const why = party.members.filter(({ online }) => online).map((each) => holdUp(bot, each)).find(Boolean);
  if (!why || state.now() - (survey.waitingSince ??= state.now()) > PATIENCE_MS) return undefined;
  // One who is far off may be held up in a fight.
  const straggler = party.members.flatMap((each) => each.alive ? party.placeOf(each) ?? [] : [])
    .find((place) => bot.distanceTo(place) > TOGETHER_YARDS);
  return {
    what: straggler ? "go to meet the party" : "wait for the party",
    why,
    async run(): Promise<boolean> {
      const end = straggler &&
        await walk(bot, straggler, "to be together", { within: MEETING_YARDS, until: () => true });
      if (end !== "diverted") await bot.idle(GLANCE_MS);
      return true;
    },
  };
}

function holdUp(bot: Bot, { guid, name, alive }: GroupMember): string | undefined {
  const seen = bot.party.inSight(guid);
  if (!alive) return `${name} is dead`;
  if (!seen || bot.distanceTo(seen.pos) > TOGETHER_YARDS) return `${name} is not here`;
  return isFit(seen) ? undefined : `${name} needs a rest`;
}

function isFit({ health, maxHealth, powerType, power, maxPower }: UnitView): boolean {
  return health >= FIT.health * maxHealth && (powerType !== "mana" || power >= FIT.mana * maxPower);
}

function advancing(bot: Bot): Step {
  const { survey, state } = bot;
  const foe = bot.nearest([...survey.foes.values()].filter(({ guid }) => !survey.unreachable.has(guid)));
  if (foe) {
    return { what: `pull ${foe.name}`, why: "it is the nearest", run: () => pull(bot, foe).then(() => true) };
  }
  survey.isDone = state.now() - (survey.emptySince ??= state.now()) > SEARCH_MS;
  // A door that was shut for a fight opens again with no death.
  if (!bot.shelf.has(TRIED_AGAIN)) {
    bot.shelf.put(TRIED_AGAIN, TRY_AGAIN_MS);
    survey.unreachable.clear();
  }
  return exploring(bot).plan();
}

async function pull(bot: Bot, { guid, pos }: Sighting): Promise<void> {
  const { survey, shelf } = bot, seen = bot.creature(guid);
  if (bot.distanceTo(pos) > PULLING_YARDS + 1) {
    const end = await walk(bot, pos, "to pull", { within: PULLING_YARDS });
    if (end === "blocked") survey.unreachable.add(guid);
  } else if (!seen?.attackable) survey.foes.delete(guid);
  else await fight(bot, seen);
  if (bot.self.inCombat || !bot.self.alive || !bot.creature(guid)?.alive) {
    survey.waitingSince = survey.emptySince = undefined;
  }
  if (!shelf.has(guid)) return;
  // A fight shuns what it cannot reach, but here a door may open at any moment.
  shelf.put(guid, 0);
  survey.unreachable.add(guid);
}
