/** Coming back from death. */
import { flatDistance, stepFrom } from "../../../lib/geometry.ts";
import { TAU } from "../../../lib/math.ts";
import type { Place } from "../../sdk/mod.ts";
import { type Bot, leastBy } from "../bot.ts";
import { goThrough } from "./portals.ts";
import { walk, walkUpTo } from "./walking.ts";

/** Inside the range from which a corpse can be reclaimed. */
const RISING_YARDS = 30;
const SPOTS_CONSIDERED = 8;
/** Whoever dies again this soon asks the spirit healer instead. */
const JUST_RISEN_MS = 45_000;
const JUST_RISEN = "just risen";
/** A third death in a row brings a delay of two minutes, which costs more than the spirit healer does. */
const LONGEST_DELAY_MS = 65_000;

export async function revive(bot: Bot): Promise<void> {
  const { sdk } = bot;
  if (bot.self.resurrectOffer && (await sdk.resurrectResponse(true)).ok) return;
  if (!bot.self.ghost) {
    bot.journal.deaths++;
    bot.mind.decide("action", "release the spirit", "the dead lie still");
    await sdk.repop();
  }
  const { corpse, pos: graveyard } = bot.self;
  if (corpse?.dungeon && await goThrough(bot, corpse, "the corpse lies beyond it") !== "blocked") return;
  const objection = corpse?.dungeon
    ? "the dungeon lets us in no more"
    : corpse && objectionTo(bot, corpse.reclaimableAt);
  if (corpse && !objection && await reclaim(bot, corpse)) return bot.shelf.put(JUST_RISEN, JUST_RISEN_MS);
  bot.shelf.put(JUST_RISEN, 0);
  await walk(bot, graveyard, objection ?? "the corpse cannot be reached");
  const healer = bot.nearest(bot.creatures(({ roles }) => roles.includes("spiritHealer")));
  if (healer && await walkUpTo(bot, healer, "to ask the spirit healer") === "arrived") {
    await sdk.spiritHealerActivate(healer);
  }
}

function objectionTo(bot: Bot, reclaimableAt: number): string | undefined {
  if (bot.shelf.has(JUST_RISEN)) return "rising at the corpse was fatal";
  if (reclaimableAt - bot.state.now() > LONGEST_DELAY_MS) return "the corpse is long in coming back";
}

async function reclaim(bot: Bot, corpse: Place): Promise<boolean> {
  const toCorpse = () => walk(bot, corpse, "the corpse lies there", { within: RISING_YARDS });
  if (await toCorpse() !== "arrived") return false;
  await walk(bot, safestAround(bot, corpse), "to rise away from enemies");
  bot.mind.decide("action", "reclaim the corpse", "it costs nothing");
  const rise = async (): Promise<boolean> =>
    (await bot.sdk.reclaimCorpse(undefined, { timeout: LONGEST_DELAY_MS })).ok;
  return await rise() || (await toCorpse() === "arrived" && await rise());
}

/** A ghost may not see the living, so this goes by where enemies were seen. */
function safestAround(bot: Bot, corpse: Place): Place {
  const dangers = bot.atlas.hauntsOf(({ example }) =>
    example.type === "unit" && example.reaction === "hostile"
  );
  const spots = Array.from(
    { length: SPOTS_CONSIDERED },
    (_, i) => stepFrom(corpse, TAU * i / SPOTS_CONSIDERED, RISING_YARDS),
  );
  return leastBy(spots, (spot) => -Math.min(...dangers.map((danger) => flatDistance(danger, spot)))) ??
    corpse;
}
