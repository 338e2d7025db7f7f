/** The kinds of argument that know nothing of the game. */
import { isSafeText } from "../chat/api.ts";
import { type Call, echo, refuse } from "./call.ts";
import type { Word } from "./words.ts";

export interface Arg<T> {
  /** Takes its words off the front. There is at least one. `name` is for messages. */
  read(words: Word[], call: Call, name: string): T;
  /** The value where it is left out. Without this it is required. */
  absent?(call: Call): T;
  /** Whether an argument that may be left out is what this word means. */
  fits?(word: Word): boolean;
  /** What the usage shows, where that is not its name. */
  readonly label?: string;
  /** It is never typed, as a selection is not. */
  readonly isHidden?: boolean;
  /** What a hidden one stands for, in the help. */
  readonly note?: string;
}

export type Args = Readonly<Record<string, Arg<unknown>>>;
export type ValuesOf<A extends Args> = {
  readonly [Name in keyof A]: A[Name] extends Arg<infer T> ? T : never;
};

export const MAX_INT = 0x7fff_ffff;

export function isNumeric({ text }: Word): boolean {
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(text);
}

/** An argument of one word. */
export function single<T>(parse: (word: Word, call: Call, name: string) => T): Arg<T> {
  return { read: (words, call, name) => parse(words.shift()!, call, name) };
}

export function optional<T>(arg: Arg<T>): Arg<T | undefined>;
export function optional<T>(arg: Arg<T>, fallback: T): Arg<T>;
export function optional<T>(arg: Arg<T>, fallback?: T): Arg<T | undefined> {
  return { ...arg, absent: () => fallback };
}

function numeric(kind: string, isOfKind: (value: number) => boolean, min: number, max: number): Arg<number> {
  return {
    ...single((word, _, name) => {
      const value = isNumeric(word) ? Number(word.text) : NaN;
      if (isOfKind(value) && value >= min && value <= max) return value;
      return refuse(`${name} must be ${kind} from ${min} to ${max}, not ${echo(word.text)}.`);
    }),
    fits: isNumeric,
  };
}

export function whole(min: number = 0, max: number = MAX_INT): Arg<number> {
  return numeric("a whole number", Number.isInteger, min, max);
}

export function decimal(min: number, max: number): Arg<number> {
  return numeric("a number", Number.isFinite, min, max);
}

/** One of the keys, or the start of one, in any letter case. */
export function oneOf<T>(choices: Readonly<Record<string, T>>): Arg<T> {
  const keys = Object.keys(choices);
  const keyOf = ({ text }: Word): string | undefined => {
    const matches = keys.filter((key) => key.startsWith(text.toLowerCase()));
    return matches.length === 1 ? matches[0] : matches.find((key) => key === text.toLowerCase());
  };
  return {
    ...single((word) => choices[keyOf(word) ?? refuse(`Give ${keys.join(" or ")}, not ${echo(word.text)}.`)]),
    fits: (word) => keyOf(word) !== undefined,
    label: keys.join("/"),
  };
}

export const onOff: Arg<boolean> = oneOf({ on: true, off: false });

function safe(call: Call, text: string): string {
  return isSafeText(call.world.content, text)
    ? text
    : refuse("That text holds a broken link or a control character.");
}

/** One word, or a text in quotes. */
export const word: Arg<string> = single(({ text }, call) => safe(call, text));

/** The rest of the line, which is safe to show in chat. */
export const text: Arg<string> = {
  read(words: Word[], call: Call): string {
    const [first, ...others] = words.splice(0);
    return safe(call, others.length === 0 && first.rest.startsWith('"') ? first.text : first.rest);
  },
};

/** The rest of the line as plain words, for a search. */
export const phrase: Arg<string> = { read: (words) => words.splice(0).map(({ text }) => text).join(" ") };

export function usageOf(args: Args): string {
  return Object.entries(args).filter(([, arg]) => !arg.isHidden).map(([name, arg]) => {
    const label = arg.label ?? name.toUpperCase();
    return arg.absent ? `[${label}]` : label;
  }).join(" ");
}

/** An argument that may be left out is, where the required ones after it need all the words. */
export function readArgs<A extends Args>(args: A, words: Word[], call: Call, usage: string): ValuesOf<A> {
  const entries = Object.entries(args), values: Record<string, unknown> = {};
  entries.forEach(([name, arg], index) => {
    const needed = entries.slice(index + 1).filter(([, later]) => !later.absent).length;
    const isLast = entries.slice(index + 1).every(([, later]) => later.isHidden);
    if (
      arg.absent && (arg.isHidden || words.length <= needed || (!isLast && arg.fits?.(words[0]) === false))
    ) return;
    if (words.length === 0) refuse(`${name.toUpperCase()} is missing. Use: ${usage}`);
    values[name] = arg.read(words, call, name.toUpperCase());
  });
  if (words.length > 0) refuse(`${echo(words[0].rest)} is more than it takes. Use: ${usage}`);
  for (const [name, arg] of entries) if (!(name in values)) values[name] = arg.absent!(call);
  return values as ValuesOf<A>;
}
