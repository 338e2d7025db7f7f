/** Staying alive. */
import { isLeftBehind, isTired, mayRest, rest } from "../actions/resting.ts";
import { revive } from "../actions/reviving.ts";
import { walk } from "../actions/walking.ts";
import { type Bot, leastBy } from "../bot.ts";
import { fight, mostPressing } from "../fighting/fight.ts";
import { isHurried } from "../goals/quest_givers.ts";
import { awayFrom, DANGER_YARDS, dangersInSight, isOverwhelming } from "../knowledge/danger.ts";
import { type Reflex, RETRY_MS } from "./reflex.ts";

const BREATH_IN_HAND_MS = 20_000;
const BREATHER_MS = 6000;
/** A pursuer gives up before this. */
const FLIGHT_YARDS = 100;
/** A foe that is rooted, afraid or running for help may yet come back. */
const LULL_MS = 2000;
const BETWEEN_LULLS_MS = 10_000;
const HEALTH_IN_A_HURRY = 0.5;

export function returnToLife(bot: Bot): Reflex | undefined {
  if (!bot.self.alive) return { what: "return to life", why: "dead", run: () => revive(bot) };
}

export function comeUpForAir(bot: Bot): Reflex | undefined {
  const { drownsAt } = bot.self, shore = leastBy(bot.atlas.dryPlaces, (place) => bot.distanceTo(place));
  if (!drownsAt || !shore) return undefined;
  const wayMs = 1000 * bot.distanceTo(shore) / bot.self.runSpeed;
  if (drownsAt - bot.state.now() > wayMs + BREATH_IN_HAND_MS) return undefined;
  return {
    what: "come up for air",
    why: "breath is running out",
    async run(): Promise<void> {
      await walk(bot, shore, "there was air there", { heedless: true });
      await bot.idle(BREATHER_MS);
    },
  };
}

export function flee(bot: Bot): Reflex | undefined {
  // In a dungeon, a pursuer never gives up.
  if (bot.party.leader || bot.self.dungeon || bot.shelf.has("flee")) return undefined;
  const pursuer = bot.attackers().find((each) => isOverwhelming(bot, each));
  const danger = pursuer ?? dangersInSight(bot).find(({ pos }) => bot.distanceTo(pos) < DANGER_YARDS);
  if (!danger) return undefined;
  const refuge =
    (pursuer && bot.nearest(bot.atlas.known(({ pos }) => bot.distanceTo(pos) > FLIGHT_YARDS))?.pos) ??
      awayFrom(danger.pos, bot.self.pos);
  return {
    what: `flee from ${danger.name}`,
    why: "it is far too strong",
    async run(): Promise<void> {
      const end = await walk(bot, refuge, "to get away", {
        heedless: true,
        until: () => pursuer && !bot.self.inCombat,
      });
      if (end === "blocked") bot.shelf.put("flee", RETRY_MS);
    },
  };
}

export function defend(bot: Bot): Reflex | undefined {
  if (!bot.self.inCombat) return undefined;
  const foe = mostPressing(bot);
  if (foe) return { what: `fight ${foe.name}`, why: "it is attacking", run: () => fight(bot, foe) };
  if (bot.shelf.has("lull")) return undefined;
  bot.shelf.put("lull", BETWEEN_LULLS_MS);
  return {
    what: "stand guard",
    why: "the fight is not over",
    run: () => bot.waitFor(() => !bot.self.inCombat, LULL_MS),
  };
}

export function recover(bot: Bot): Reflex | undefined {
  if (!isTired(bot) || !mayRest(bot)) return undefined;
  if ((isHurried(bot) || isLeftBehind(bot)) && bot.health > HEALTH_IN_A_HURRY) return undefined;
  return { what: "rest", why: bot.health < bot.mana ? "health is low" : "mana is low", run: () => rest(bot) };
}
