/** Noticing that a bot is getting nowhere. */
import type { Place } from "../sdk/mod.ts";
import type { Bot } from "./bot.ts";
import type { Goal } from "./goals/goal.ts";

/** Longer than a rest, or a wait for something to come back. */
const STANDSTILL_MS = 90_000;
const STANDSTILL_YARDS = 20;
/** Long enough to cross a zone and fight on the way. */
const FRUITLESS_MS = 360_000;

export class Watchdog {
  #pursuit?: { readonly key: string; readonly progress: Goal["progress"]; readonly since: number };
  #stand?: { readonly place: Place; readonly fortune: string; readonly since: number };

  constructor(private readonly bot: Bot) {}

  /** The key of the goal last pursued. */
  get pursued(): string | undefined {
    return this.#pursuit?.key;
  }

  /** Whether this goal has come no nearer for minutes. */
  isFruitless({ key, progress }: Goal): boolean {
    const now = this.bot.state.now(), pursuit = this.#pursuit;
    if (pursuit?.key === key && pursuit.progress === progress) return now - pursuit.since > FRUITLESS_MS;
    this.#pursuit = { key, progress, since: now };
    return false;
  }

  /** Whether we have stayed in one spot, and gained nothing there. */
  isAtStandstill(): boolean {
    const { bot } = this,
      { pos: place, xp, money, alive } = bot.self,
      now = bot.state.now(),
      stand = this.#stand;
    const fortune = `${xp} ${money} ${alive}`;
    if (stand?.fortune === fortune && bot.distanceTo(stand.place) < STANDSTILL_YARDS) {
      return now - stand.since > STANDSTILL_MS;
    }
    this.#stand = { place, fortune, since: now };
    return false;
  }

  reset(): void {
    this.#pursuit = this.#stand = undefined;
  }
}
