/** Getting somewhere, with an eye on the way. */
import type { Bot } from "../bot.ts";
import { detourTo } from "../knowledge/danger.ts";
import { inWords, type Spot } from "../knowledge/directions.ts";
import { harmAt } from "../knowledge/harm.ts";

/** `diverted` is no failure: a fight began, or what we were looking for came into sight. */
export type WalkEnd = "arrived" | "diverted" | "blocked";

export interface WalkOptions {
  readonly within?: number;
  /** Asked once a second. */
  readonly until?: () => unknown;
  /** Keep going when attacked. */
  readonly heedless?: boolean;
  /** Do not stop where the walk is given up, since another is likely to take over. */
  readonly keepsGoing?: boolean;
}

export const BESIDE_YARDS = 3;
const TALKING_YARDS = 4.5;
const LONGEST_WALK_MS = 600_000;
const OBSTACLES: readonly string[] = [
  "no_mesh",
  "start_off_mesh",
  "target_off_mesh",
  "path_incomplete",
  "door_closed",
];
const MAX_LEGS = 4;
const NO_WAY_ROUND = "no way round";
const NO_WAY_ROUND_MS = 30_000;
const HARM_CLEARS_MS = 1000;
const TRANSFER_MS = 10_000;

/** It gives what is too strong a wide berth, where the land allows. */
export async function walk(bot: Bot, to: Spot, why: string, options: WalkOptions = {}): Promise<WalkEnd> {
  if (!bot.self.inCombat && harmAt(bot, to)) return await bot.idle(HARM_CLEARS_MS).then(() => "diverted");
  const goesStraight = (): unknown =>
    options.heedless || !bot.self.alive || bot.party.leader || bot.self.dungeon ||
    bot.shelf.has(NO_WAY_ROUND);
  const detour = (): Spot | undefined => goesStraight() ? undefined : detourTo(bot, to);
  const waypoint = detour();
  if (!waypoint) {
    return await walkStraight(bot, to, why, {
      ...options,
      until: () => options.until?.() || detour(),
    });
  }
  const end = await walkStraight(bot, waypoint, "to go round something too strong", { until: options.until });
  if (end === "blocked") bot.shelf.put(NO_WAY_ROUND, NO_WAY_ROUND_MS);
  return "diverted";
}

async function walkStraight(
  bot: Bot,
  to: Spot,
  why: string,
  { within = 0, until, heedless, keepsGoing }: WalkOptions,
): Promise<WalkEnd> {
  const { sdk, party } = bot, { calls } = party, { inCombat: wasInCombat, map } = bot.self;
  bot.mind.decide("action", `walk to ${inWords(to)}`, why);
  const sent = await sdk.moveToAsync({ x: to.x, y: to.y, z: to.z }, { within });
  if (!("moveId" in sent && sent.ok)) return "blocked";
  let door: { readonly guid: string } | undefined;
  const verdict = (): string | undefined => {
    const found = sdk.events.since(sent.seq).find((event) =>
      event.opcode === "WB_MOVE_RESULT" && event.data.moveId === sent.moveId
    );
    if (found?.opcode !== "WB_MOVE_RESULT") return undefined;
    door = found.data.door;
    return found.data.status;
  };
  const status = await sdk.events.until((event) => {
    if (!event || event.opcode === "WB_MOVE_RESULT") return verdict();
    if (!heedless && !wasInCombat && bot.self.inCombat) return "diverted";
    if (party.calls !== calls && bot.self.alive) return "diverted";
    if (event.opcode !== "WB_MOVE_PROGRESS") return undefined;
    lookAround(bot);
    return (until?.() || (!heedless && bot.attackers().length > 0)) && "diverted";
  }, { timeout: LONGEST_WALK_MS });
  if (!status || (status === "diverted" && !keepsGoing)) await sdk.stop();
  if (status === "arrived") return status;
  if (status === "transferred") await sdk.events.until(() => bot.self.map !== map, { timeout: TRANSFER_MS });
  if (door && bot.self.alive && (await sdk.useObject(door)).ok && sdk.state.unit(door.guid)?.open) {
    return "diverted";
  }
  return !status || OBSTACLES.includes(status) ? "blocked" : "diverted";
}

/** Up to someone or something, who may be out of sight yet, or moving. */
export async function walkUpTo(
  bot: Bot,
  { guid, pos }: { guid: string; pos: Spot },
  why: string,
): Promise<WalkEnd> {
  for (let leg = 0; leg < MAX_LEGS; leg++) {
    if ((bot.state.unit(guid)?.distance ?? Infinity) <= TALKING_YARDS) return "arrived";
    const end = await walk(bot, bot.inSight(guid)?.pos ?? pos, why, { within: BESIDE_YARDS });
    if (end !== "arrived") return end;
    if (!bot.inSight(guid)) await bot.idle(1000);
    if (!bot.inSight(guid)) return "blocked";
  }
  return "blocked";
}

export function lookAround(bot: Bot): void {
  if (!bot.self.alive || bot.self.battle) return;
  bot.survey.observe(bot.state.peek());
  // The atlas knows no maps, and a dungeon's places would pass for those outside.
  if (!bot.self.dungeon) bot.atlas.observe(bot.state.peek(), stageOf(bot));
}

/** It rises with whatever may open new quests. */
export function stageOf({ self, journal }: Bot): number {
  return self.level + journal.finished.size;
}
