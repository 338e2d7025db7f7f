/** The other players who are after the same prey. */
import { flatDistance } from "../../../lib/geometry.ts";
import type { UnitView } from "../../sdk/mod.ts";
import type { Bot } from "../bot.ts";

/** With this many nearer to a creature, a race for it is lost. */
const HOPELESS_RIVALS = 3;
const CROWD_SIZE = 10;

export function isCrowded(bot: Bot): boolean {
  return rivalsOf(bot).length >= CROWD_SIZE;
}

export function isSpokenFor(bot: Bot, { pos }: UnitView): boolean {
  const way = bot.distanceTo(pos);
  return rivalsOf(bot).filter((rival) => !rival.inCombat && flatDistance(rival.pos, pos) < way).length >=
    HOPELESS_RIVALS;
}

function rivalsOf({ things, party }: Bot): UnitView[] {
  return things.filter((each): each is UnitView =>
    each.type === "player" && each.alive && !party.has(each.guid)
  );
}
