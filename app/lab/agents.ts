/** The baselines, which play in the lab's own process, through the SDK like any other agent. */
import { type BotOptions, createBot } from "../../bridge/bots/mod.ts";
import type { Sdk, Unit } from "../../bridge/sdk/mod.ts";
import { Random } from "../../lib/random.ts";

export const BASELINES = ["idle", "random", "quester", "bots"] as const;
export type Baseline = typeof BASELINES[number];

/** Who goes with `bots`, where the task gives it no companions. */
export const USUAL_PARTY: readonly string[] = ["priest", "mage"];
const WANDER_YARDS = 40;
const TURN_MS = 1000;
const FIGHT_MS = 30_000;

type Player = (sdk: Sdk, options: BotOptions) => Promise<unknown>;

const quester: Player = (sdk, options) => createBot(sdk, options).play();

/** Each plays until its SDK's signal aborts. */
export const PLAYERS: Readonly<Record<Baseline, Player>> = {
  idle: () => new Promise(() => {}),
  random: playAtRandom,
  quester,
  bots: quester,
};

async function playAtRandom(sdk: Sdk, { seed }: BotOptions): Promise<never> {
  const { state } = sdk, random = new Random(seed), anyUnit = (): Unit => random.pick(state.units());
  const near = (coordinate: number): number => coordinate + random.float(-WANDER_YARDS, WANDER_YARDS);
  const deeds = [
    () => sdk.moveTo({ x: near(state.self.position.x), y: near(state.self.position.y) }),
    () => sdk.moveTo(anyUnit()),
    () => sdk.killTarget(anyUnit(), { timeout: FIGHT_MS }),
    () => sdk.castSpell(random.pick(state.spells()).spellId, anyUnit()),
    () => sdk.lootCorpse(anyUnit()),
    () => sdk.acceptQuestFrom(anyUnit()),
    () => sdk.turnInQuest(anyUnit()),
    () => sdk.repop(),
    () => sdk.reclaimCorpse(),
  ];
  while (true) {
    // A deed that makes no sense may throw, which is no reason to stop.
    await random.pick(deeds)().catch(() => {});
    await sdk.events.until(() => false, { timeout: TURN_MS });
  }
}
