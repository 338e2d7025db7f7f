/** Going where the party's leader goes, or staying as told. */
import { flatDistance } from "../../../lib/geometry.ts";
import type { GroupMember } from "../../sdk/mod.ts";
import { goThrough } from "../actions/portals.ts";
import { walk } from "../actions/walking.ts";
import type { Bot } from "../bot.ts";
import type { Spot } from "../knowledge/directions.ts";
import { chooseCure, partysFoe } from "../party/roles.ts";
import type { Goal, Step } from "./goal.ts";

export const FOLLOWING = "follow";
const AT_HEEL_YARDS = 4;
const LAGGING_YARDS = 8;
/** An errand is run only this near to whom we follow. */
const LEASH_YARDS = 25;
const GLANCE_MS = 500;
const NO_WAY_MS = 3000;
const NO_PORTAL = "no portal to follow through";

export function following(bot: Bot, guide: GroupMember): Goal {
  const { party } = bot, { stayAt } = party.orders;
  return {
    key: FOLLOWING,
    what: stayAt ? "stay" : `follow ${guide.name}`,
    why: stayAt || party.orders.followGuid ? "that was the order" : `${guide.name} leads the party`,
    cost: Infinity,
    plan: () =>
      !stayAt && guide.alive && party.isElsewhere(guide) && !bot.shelf.has(NO_PORTAL)
        ? throughPortal(bot, guide)
        : keepTo(bot, () => stayAt ?? whereIs(bot, guide.guid)),
  };
}

/** Whether a follower can see to it without leaving the party. */
export function isOnTheWay(bot: Bot, guide: GroupMember, { at }: Goal): boolean {
  const seen = bot.party.inSight(guide.guid);
  return Boolean(
    at && seen && !seen.moving && !bot.party.orders.stayAt && flatDistance(at, seen.pos) < LEASH_YARDS,
  );
}

/** A ghost is waited for, since it comes back to its corpse. */
function whereIs({ party, self }: Bot, guid: string): Spot | undefined {
  const member = party.members.find((each) => each.guid === guid);
  const place = member?.alive === false ? undefined : member && party.placeOf(member);
  if (place) party.trails.set(self.map, place);
  return place;
}

/** One where the guide's trail ends, or else one that we have used. */
function throughPortal(bot: Bot, guide: GroupMember): Step {
  const { map } = bot.self, leads = [bot.party.trails.get(map), bot.survey.doorways.get(map)];
  return {
    what: "find a portal",
    why: `${guide.name} is on another map`,
    async run(): Promise<boolean> {
      for (const lead of leads) {
        if (lead && await goThrough(bot, lead, "to keep up") !== "blocked") return true;
      }
      bot.shelf.putAgain(NO_PORTAL, NO_WAY_MS);
      return true;
    },
  };
}

function keepTo(bot: Bot, where: () => Spot | undefined): Step {
  const place = where();
  if (!place || bot.distanceTo(place) < LAGGING_YARDS) {
    return { what: "wait", why: "this is the place to be", run: () => bot.idle(GLANCE_MS).then(() => true) };
  }
  const hasMoved = (): boolean => {
    const { x, y } = where() ?? place;
    return flatDistance({ x, y, z: 0 }, { ...place, z: 0 }) > bot.distanceTo(place) / 2;
  };
  return {
    what: "catch up",
    why: "the place to be is further on",
    async run(): Promise<boolean> {
      const until = (): unknown => hasMoved() || partysFoe(bot) || chooseCure(bot);
      const end = await walk(bot, place, "to keep up", { within: AT_HEEL_YARDS, until });
      if (end === "blocked") await bot.idle(NO_WAY_MS);
      return true;
    },
  };
}
