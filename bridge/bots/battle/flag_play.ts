/** Playing a flag field: who runs, who escorts, who defends, and what each does as the flags move. */
import type { BattleView, FlagView } from "../../sdk/mod.ts";
import type { Bot } from "../bot.ts";
import type { Step } from "../goals/goal.ts";
import { attack, catchBreath, enemiesWithin, goTo, heal, standBy } from "./skirmish.ts";

export type Post = "runner" | "escort" | "defender";

interface Field {
  readonly ours: FlagView;
  readonly theirs: FlagView;
}

/** Dealt out in the order of the side's guids, so that all agree with no word said. */
const POSTS: readonly Post[] = ["runner", "defender", "escort", "runner", "escort"];
const YARDS = {
  touch: 3,
  goal: 1,
  heel: 6,
  dash: 45,
  guard: 30,
  screen: 18,
  selfDefence: 8,
  post: 8,
} as const;

export function postOf({ self, party }: Bot): Post {
  const place = party.members.filter(({ guid, online }) => online && BigInt(guid) < BigInt(self.guid)).length;
  return POSTS[place % POSTS.length];
}

export function nextFlagStep(bot: Bot, { side, flags }: BattleView, post: Post): Step {
  const field = { ours: flags![side], theirs: flags![side === "horde" ? "alliance" : "horde"] };
  if (field.theirs.carrierGuid === bot.self.guid) return carry(bot, field);
  return fetchDropped(bot, field.ours, "return our flag") ??
    fetchDropped(bot, field.theirs, "pick up their flag") ??
    huntThief(bot, field, post) ??
    (post === "defender" ? defend(bot, field) : raid(bot, field, post)) ??
    standBy(bot, `this is a ${post}'s place`);
}

function carry(bot: Bot, { ours }: Field): Step {
  return fetchDropped(bot, ours, "return our flag") ??
    goTo(bot, ours.base, YARDS.goal, "bring the flag home", "we carry it") ??
    attack(bot, enemiesWithin(bot, YARDS.selfDefence), "it has come for the flag") ??
    standBy(bot, "our own flag must be back first");
}

function fetchDropped(bot: Bot, flag: FlagView, what: string): Step | undefined {
  if (flag.state !== "dropped" || !flag.at || bot.distanceTo(flag.at) > YARDS.dash) return undefined;
  return goTo(bot, flag.at, YARDS.touch, what, "it lies on the ground") ?? touch(bot, flag, what);
}

/** While both flags are carried, nobody can score, so all but the carrier's guard go after ours. */
function huntThief(bot: Bot, { ours, theirs }: Field, post: Post): Step | undefined {
  if (ours.state !== "carried") return undefined;
  const thief = enemiesWithin(bot, Infinity).filter(({ guid }) => guid === ours.carrierGuid);
  const isClose = thief.some(({ pos }) => bot.distanceTo(pos) < YARDS.guard);
  const hasOtherWork = theirs.state === "carried" ? post === "escort" && isGuard(bot) : post !== "defender";
  if (hasOtherWork && !isClose) return undefined;
  return attack(bot, thief, "it carries our flag") ??
    goTo(bot, ours.at ?? theirs.base, YARDS.heel, "hunt the carrier", "our flag is gone");
}

/** The first escort stays with a carrier that cannot score. */
function isGuard({ self, party }: Bot): boolean {
  return party.members.filter(({ guid }) => BigInt(guid) < BigInt(self.guid)).length ===
    POSTS.indexOf("escort");
}

function defend(bot: Bot, { ours }: Field): Step | undefined {
  return heal(bot) ??
    attack(bot, enemiesWithin(bot, YARDS.guard, ours.base), "it is near our flag") ??
    goTo(bot, ours.base, YARDS.post, "go to our flag", "it needs a guard") ??
    catchBreath(bot);
}

/** A runner stops for nobody. An escort takes on whoever is in the way. */
function raid(bot: Bot, { theirs }: Field, post: Post): Step | undefined {
  if (theirs.state === "carried") {
    const at = bot.party.inSight(theirs.carrierGuid ?? "")?.pos ?? theirs.at;
    return heal(bot) ??
      attack(bot, enemiesWithin(bot, YARDS.screen, at), "it is near our carrier") ??
      goTo(bot, at, YARDS.heel, "escort the carrier", "it has their flag");
  }
  const isOnOffer = theirs.state === "home", isRacing = isOnOffer && post === "runner";
  const isAtHand = isOnOffer && theirs.base !== undefined && bot.distanceTo(theirs.base) < YARDS.screen;
  const skirmish = isRacing || isAtHand
    ? undefined
    : heal(bot) ?? attack(bot, enemiesWithin(bot, YARDS.screen), "it is in the way") ?? catchBreath(bot);
  return skirmish ??
    goTo(bot, theirs.at ?? theirs.base, YARDS.touch, "go for their flag", "it takes three to win") ??
    touch(bot, theirs, "take their flag");
}

function touch(bot: Bot, { objectGuid }: FlagView, what: string): Step | undefined {
  if (!objectGuid) return undefined;
  return { what, why: "it is within reach", run: async () => (await bot.sdk.touchFlag()).ok };
}
