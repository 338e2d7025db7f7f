/** The steps that a bot's part in a battle is made of. Each is short, since a battle changes quickly. */
import type { UnitView } from "../../sdk/mod.ts";
import { isTired, mayRest, rest } from "../actions/resting.ts";
import { walk } from "../actions/walking.ts";
import { type Bot, leastBy } from "../bot.ts";
import { styleOf } from "../classes/mod.ts";
import { cast } from "../fighting/casting.ts";
import { fightOneTurn } from "../fighting/fight.ts";
import { chooseUpkeep } from "../fighting/style.ts";
import type { Step } from "../goals/goal.ts";
import type { Spot } from "../knowledge/directions.ts";
import { chooseCure } from "../party/roles.ts";

const GLANCE_MS = 500;
/** A walk is thought over this often, and whenever a flag changes hands. */
const LEG_MS = 3000;
const SAFE_YARDS = 45;
/** How many yards nearer a foe seems that is all but dead, or that we are fighting already. */
const LURE_YARDS = { wounded: 15, ours: 10 } as const;

export function enemiesWithin(bot: Bot, yards: number, of: Spot = bot.self.pos): UnitView[] {
  return bot.things.filter((each): each is UnitView =>
    each.type === "player" && each.attackable && Math.hypot(each.pos.x - of.x, each.pos.y - of.y) <= yards
  );
}

export function attack(bot: Bot, foes: readonly UnitView[], why: string): Step | undefined {
  const foe = leastBy(
    foes,
    ({ guid, pos, health, maxHealth }) =>
      bot.distanceTo(pos) + LURE_YARDS.wounded * health / maxHealth -
      (guid === bot.self.targetGuid ? LURE_YARDS.ours : 0),
  );
  return foe && { what: `fight ${foe.name}`, why, run: () => fightOneTurn(bot, foe) };
}

export function heal(bot: Bot): Step | undefined {
  const move = chooseCure(bot);
  return move && { what: `heal ${move.friend?.name}`, why: "health is low", run: () => cast(bot, move) };
}

/** Undefined where we are there already. */
export function goTo(
  bot: Bot,
  to: Spot | undefined,
  within: number,
  what: string,
  why: string,
): Step | undefined {
  if (!to || bot.distanceTo(to) <= within + 1) return undefined;
  return {
    what,
    why,
    async run(): Promise<boolean> {
      const endsAt = bot.state.now() + LEG_MS, before = newsOf(bot);
      const until = (): boolean => bot.state.now() >= endsAt || newsOf(bot) !== before;
      return await walk(bot, to, what, { within, until, heedless: true, keepsGoing: true }) !== "blocked";
    },
  };
}

/** Sees to its buffs, or else lets a moment pass. */
export function standBy(bot: Bot, why: string): Step {
  const move = chooseUpkeep(bot, styleOf(bot));
  if (move) return { what: `keep up ${move.spell.name}`, why: move.why, run: () => cast(bot, move) };
  return {
    what: "wait",
    why,
    async run(): Promise<boolean> {
      if (bot.self.moving) await bot.sdk.stop();
      await bot.idle(GLANCE_MS);
      return true;
    },
  };
}

export function catchBreath(bot: Bot): Step | undefined {
  if (!isTired(bot) || !mayRest(bot) || enemiesWithin(bot, SAFE_YARDS).length > 0) return undefined;
  const before = newsOf(bot),
    isNeeded = (): boolean => newsOf(bot) !== before || enemiesWithin(bot, SAFE_YARDS).length > 0;
  return {
    what: "rest",
    why: "no enemy is near",
    async run(): Promise<boolean> {
      if (bot.self.moving) await bot.sdk.stop();
      await rest(bot, isNeeded);
      return true;
    },
  };
}

function newsOf({ self: { battle } }: Bot): string {
  return `${battle?.phase} ${battle?.flags?.alliance.state} ${battle?.flags?.horde.state}`;
}
