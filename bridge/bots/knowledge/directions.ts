/** Reading a quest's text for places and names. */

export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly z?: number;
}

export interface Direction extends Spot {
  /** What the text says between the place before and this one. */
  readonly words: string;
}

const COORDINATES = /([^]*?)\(x (-?\d+(?:\.\d+)?), y (-?\d+(?:\.\d+)?)\)/g;
/** What a plural may change at a name's end: wolf, wolves; bully, bullies; watchman, watchmen. */
const INFLECTED_END = /(fe?|y|(?<=m)an)$/;

export function directionsIn(text: string = ""): Direction[] {
  return [...text.matchAll(COORDINATES)].map(([, words, x, y]) => ({ x: Number(x), y: Number(y), words }));
}

/** Where a text last names something, in the singular or the plural; -1 if it does not. */
export function mentionOf(name: string | undefined, text: string = ""): number {
  return name ? text.toLowerCase().lastIndexOf(name.toLowerCase().replace(INFLECTED_END, "")) : -1;
}

export function mentions(text: string | undefined, name: string | undefined): boolean {
  return mentionOf(name, text) >= 0;
}

export function inWords({ x, y }: Spot): string {
  return `(${Math.round(x)}, ${Math.round(y)})`;
}
