/** One case of a target: its randomness, and the judge of each input that it feeds to a parser. */
import { getHeapStatistics } from "node:v8";
import { configureSync } from "@logtape/logtape";
import { formatRecord } from "../../lib/log.ts";
import { Random } from "../../lib/random.ts";

export interface Target {
  /** How many cases the tests play. */
  readonly quickCases: number;
  /** It must depend on nothing but the trial, so that any case can be played alone. */
  play(trial: Trial): Promise<void>;
}

/** What a parser throws to refuse an input in its own words. */
type ClearError = abstract new (...args: never[]) => Error;

/** For a parser that refuses with an answer, and not by throwing. */
export const REFUSED: unique symbol = Symbol("refused");
export const MAX_SEED = 2 ** 20;
/** No input here is larger than 2 MB. */
const MAX_BUFFER_GROWTH = 64 * 2 ** 20;
const SHOWN_CHARACTERS = 1500;

/** Where each figure stands in a tally, which another thread may watch. */
export const Count = { CASE: 0, BEGUN: 1, TAKEN: 2, REFUSED: 3, FAILED: 4 } as const;

export function newTally(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * Object.keys(Count).length));
}

export function commandFor(target: string, seed: number, number: number): string {
  return `deno task fuzz ${target} --seed ${seed} --case ${number}`;
}

/** How V8 words a TypeError or a RangeError. A server that drops a connection logs no more than the words. */
const ENGINE_WORDS =
  /Cannot (read|set|convert|destructure)|is not (a function|iterable)|Invalid .*length|call stack/;

/** The servers catch what they can, and log it, so a logged error is a fault too. */
const logged: unknown[] = [];
configureSync({
  reset: true,
  sinks: {
    kept(record): void {
      const line = formatRecord(record);
      if (record.level !== "warning" || ENGINE_WORDS.test(line)) {
        logged.push(record.properties.error ?? new Error(line));
      }
    },
  },
  loggers: [{ category: [], lowestLevel: "warning", sinks: ["kept"] }, { category: ["logtape", "meta"] }],
});

export class Trial {
  readonly random: Random;
  #input: unknown;

  constructor(
    private readonly name: string,
    private readonly seed: number,
    readonly number: number,
    private readonly tally: Int32Array,
    private readonly onInput?: (shown: string) => void,
  ) {
    this.random = new Random(seed * 2 ** 32 + number);
  }

  /** Rejects with what repeats the fault, which is its cause. */
  async play(target: Target): Promise<void> {
    this.tally[Count.CASE] = this.number;
    logged.length = 0;
    try {
      await target.play(this);
      if (logged.length > 0) throw logged[0];
    } catch (cause) {
      const command = commandFor(this.name, this.seed, this.number);
      throw new Error(`${command}\nThe last input: ${shown(this.#input)}`, { cause });
    }
  }

  /** `input` is only for the report. Gives the result, or undefined if it was refused. */
  async feed<T>(
    input: unknown,
    parse: () => T | typeof REFUSED | Promise<T | typeof REFUSED>,
    clearError?: ClearError,
  ): Promise<T | undefined> {
    this.#input = input;
    this.onInput?.(shown(input));
    const before = getHeapStatistics().external_memory;
    let outcome: number = Count.FAILED;
    this.tally[Count.BEGUN]++;
    try {
      const result = await Promise.try(parse).catch((error): typeof REFUSED => {
        if (clearError && error instanceof clearError) return REFUSED;
        throw error;
      });
      const growth = getHeapStatistics().external_memory - before;
      if (growth > MAX_BUFFER_GROWTH) throw new Error(`It asked for ${growth >> 20} MB of buffers`);
      if (logged.length > 0) throw logged[0];
      outcome = result === REFUSED ? Count.REFUSED : Count.TAKEN;
      return result === REFUSED ? undefined : result as T;
    } finally {
      this.tally[outcome]++;
    }
  }
}

function shown(input: unknown): string {
  const text = input instanceof Uint8Array
    ? input.subarray(0, SHOWN_CHARACTERS).toHex()
    : Deno.inspect(input, {
      depth: 6,
      compact: true,
      breakLength: Infinity,
      strAbbreviateSize: SHOWN_CHARACTERS,
    });
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}
