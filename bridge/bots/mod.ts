/** Bots: players that need nobody at the keyboard. They are clients like any other, and know only the SDK. */
import type { Sdk } from "../sdk/mod.ts";
import { Bot } from "./bot.ts";
import type { Calling } from "./calling.ts";
import { Brain } from "./brain.ts";
import type { Decision, DecisionListener, Layer } from "./mind.ts";
import { Manners } from "./party/manners.ts";

export type { Decision, Layer };
export { type Ambition, AMBITIONS, type Role, ROLES } from "./calling.ts";

export interface BotOptions extends Calling {
  /** The same seed makes the same choices in the same world. */
  readonly seed: number;
  /** Hears each new decision of each layer. */
  readonly onDecision?: DecisionListener;
  /** Hears when a layer's decision holds no longer, as when a reflex has run its course. */
  readonly onDrop?: (layer: Layer) => void;
}

export interface BotRecord {
  readonly kills: number;
  readonly deaths: number;
  /** How often it set a goal aside that came no nearer. */
  readonly timesStuck: number;
  readonly questIds: readonly number[];
}

export interface PlayerBot {
  /** What each layer has decided just now, and why. */
  readonly decisions: Readonly<Partial<Record<Layer, Decision>>>;
  readonly record: BotRecord;
  /** Plays until `isDone`, which is asked between steps. Aborting the SDK's signal ends it at once, with a throw. */
  play(isDone?: () => unknown): Promise<void>;
}

/** For a character that is in the world. */
export function createBot(sdk: Sdk, { seed, onDecision, onDrop, ...calling }: BotOptions): PlayerBot {
  const bot = new Bot(sdk, seed, onDecision, calling), brain = new Brain(bot);
  bot.mind.onDrop = onDrop;
  return {
    get decisions(): PlayerBot["decisions"] {
      return bot.mind.decisions;
    },
    get record(): BotRecord {
      const { kills, deaths, timesStuck, finished } = bot.journal;
      return { kills, deaths, timesStuck, questIds: [...finished] };
    },
    async play(isDone = () => false): Promise<void> {
      using manners = new Manners(bot);
      while (!isDone()) {
        await brain.takeTurn();
        manners.throwIfFailed();
      }
    },
  };
}
