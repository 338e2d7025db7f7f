/** A command line in pieces: plain words, quoted texts and shift-clicked links. */

export interface Word {
  /** Without its quotes; of a link, what stands in its brackets. */
  readonly text: string;
  /** Such as `item` and `2589`. */
  readonly link?: { readonly kind: string; readonly key: string };
  /** The line from this word on, as it was typed. */
  readonly rest: string;
}

const LINK =
  /(?:\|c\p{AHex}{8})?\|H(?<kind>\w+):(?<key>[^|:]*)[^|]*\|h\[(?<label>[^|]*)\]\|h(?:\|r)?/u.source;
const QUOTED = /"(?<double>[^"]*)"|'(?<single>[^']*)'(?!\S)|\[(?<square>[^\]]*)\]/u.source;
const WORD = new RegExp(`${LINK}|${QUOTED}|\\S+`, "gu");

/** It starts with a dot or an exclamation mark, but neither alone nor a row of them. */
export function isCommandLine(text: string): boolean {
  return /^([.!])(?!\1)./.test(text);
}

export function wordsOf(line: string): Word[] {
  return [...line.matchAll(WORD)].map(({ 0: whole, index, groups }) => {
    const { kind, key, label, double, single, square } = groups!;
    return {
      text: label ?? double ?? single ?? square ?? whole,
      link: kind ? { kind, key } : undefined,
      rest: line.slice(index).trimEnd(),
    };
  });
}

/** What can be shift-clicked into another command. */
export function link(kind: string, key: number | string, label: string): string {
  return `|cffffffff|H${kind}:${key}|h[${label.replace(/[|\p{Cc}]/gu, "")}]|h|r`;
}

/** For a terminal or a log, where a link is its label in brackets. */
export function plainText(text: string): string {
  return text.replace(new RegExp(LINK, "gu"), "[$<label>]").replaceAll("||", "|").replace(/\p{Cc}/gu, " ");
}
