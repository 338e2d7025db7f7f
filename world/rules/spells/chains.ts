/** Keeps count of the spells that one cast sets off, so that those that trigger each other come to an end. */
import { Resource } from "../../kernel/component.ts";
import type { World } from "../../kernel/world.ts";

interface Link {
  readonly depth: number;
  /** Shared by the whole chain. */
  readonly total: { casts: number };
}

const MAX_DEPTH = 8;
/** Depth alone is not enough: an area spell that triggers itself multiplies by its targets at each step. */
const MAX_CASTS = 1000;

const underWay = new Resource<{ link?: Link }>(() => ({}));

export function mayGoOff(world: World): boolean {
  const { link } = underWay.of(world);
  return !link || (link.depth < MAX_DEPTH && link.total.casts < MAX_CASTS);
}

/** Whatever `goOff` casts counts as set off by it. */
export function withinChain(world: World, goOff: () => void): void {
  const { depth, total } = underWay.of(world).link ?? { depth: 0, total: { casts: 0 } };
  total.casts++;
  runAt(world, { depth: depth + 1, total }, goOff);
}

/** For what happens later but belongs to the same chain, as a missile's landing does. */
export function resumeChain(world: World, later: () => void): () => void {
  const { link } = underWay.of(world);
  return () => runAt(world, link, later);
}

function runAt(world: World, link: Link | undefined, run: () => void): void {
  const state = underWay.of(world), outer = state.link;
  state.link = link;
  try {
    run();
  } finally {
    state.link = outer;
  }
}
