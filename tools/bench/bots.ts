/** Lets bots play the starter valley in one process, on the virtual clock, and judges them by the world's true state. */
import { fileURLToPath } from "node:url";
import { Stage } from "../../app/lab/stage.ts";
import { roster } from "../../bridge/bots/roster.ts";
import { openClientData } from "../../data/client/open.ts";
import { starterContent } from "../../data/starter/content.ts";
import { prepareStarterData } from "../../data/starter/prepare.ts";
import { randomSecret } from "../../lib/crypto.ts";
import { messageOf } from "../../lib/errors.ts";
import { flatDistance, type Point, pointOf } from "../../lib/geometry.ts";
import type { Player } from "../../world/kernel/entity.ts";
import { levelOf } from "../../world/kernel/units.ts";
import { PlayerField } from "../../world/protocol/fields.ts";
import { isInCombat } from "../../world/rules/combat/threat.ts";
import { moneyOf } from "../../world/rules/inventory/state.ts";

const DATA_FOLDER = fileURLToPath(new URL("../../.cache/starter", import.meta.url));
const STUCK_SECONDS = 120;
/** Shuffling about within this is no movement. */
const SPOT_YARDS = 5;
const REPORT_MINUTES = 10;

export interface Measurement {
  readonly worldFaults: number;
  readonly botErrors: number;
  /** The names of those who were ever stuck. */
  readonly stuck: readonly string[];
  readonly longestStillSeconds: number;
  /** Of each bot that is in the world at the end. */
  readonly levels: readonly number[];
}

/** How long each character has gone with no movement, experience, money or fight. */
class Stillness {
  longestSeconds = 0;
  readonly #last = new Map<string, { place: Point; fortune: string; second: number }>();

  secondsOf(name: string, player: Player, second: number): number {
    const fortune = `${levelOf(player)} ${player.fields.get(PlayerField.XP)} ${moneyOf(player)}`;
    const last = this.#last.get(name);
    if (last?.fortune !== fortune || isInCombat(player) || flatDistance(last.place, player) > SPOT_YARDS) {
      this.#last.set(name, { place: pointOf(player), fortune, second });
      return 0;
    }
    this.longestSeconds = Math.max(this.longestSeconds, second - last.second);
    return second - last.second;
  }
}

export async function measureBots(
  count: number,
  minutes: number,
  print: (line: string) => void,
  onReport?: () => void,
): Promise<Measurement> {
  const stillness = new Stillness(), stuck = new Set<string>(), startedAt = performance.now();
  let worldFaults = 0, botErrors = 0;
  await prepareStarterData(DATA_FOLDER);
  const stage = await Stage.open({
    content: starterContent(),
    clientData: await openClientData(DATA_FOLDER),
    seed: 1,
    onFault: (error) => print(`World fault ${++worldFaults}: ${messageOf(error)}`),
  });
  const fleet = await stage.launch(
    roster(count, randomSecret()),
    (name, error) => print(`Bot error ${++botErrors}, of ${name}: ${messageOf(error)}`),
  );
  const levels = (): number[] => [...stage.world.players.values()].map(levelOf);
  for (let second = 1; second <= 60 * minutes; second++) {
    await stage.clock.advance(1000);
    for (const player of stage.world.players.values()) {
      const { name } = player.session.character;
      if (stillness.secondsOf(name, player, second) <= STUCK_SECONDS || stuck.has(name)) continue;
      stuck.add(name);
      const decisions = fleet.members.find((member) => member.name === name)?.bot.decisions;
      print(`${name} is stuck at second ${second}: ${JSON.stringify(decisions)}`);
    }
    if (second % (60 * REPORT_MINUTES) === 0 || second === 60 * minutes) {
      const wallSeconds = Math.round((performance.now() - startedAt) / 1000);
      print(`Minute ${second / 60}, after ${wallSeconds} s: ${describe(levels())}`);
      onReport?.();
    }
  }
  const found = {
    worldFaults,
    botErrors,
    stuck: [...stuck],
    longestStillSeconds: stillness.longestSeconds,
    levels: levels(),
  };
  await stage.clock.run(fleet[Symbol.asyncDispose]());
  await stage.close();
  return found;
}

function describe(levels: readonly number[]): string {
  const mean = levels.reduce((sum, level) => sum + level, 0) / levels.length;
  const counts = [...Map.groupBy(levels.toSorted((a, b) => a - b), (level) => level)]
    .map(([level, { length }]) => `${length} of level ${level}`);
  return `${levels.length} bots, mean level ${mean.toFixed(2)} (${counts.join(", ")})`;
}
