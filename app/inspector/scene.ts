/** What has been seen of one world, from which a frame is made for any time. */
import { keepWithin } from "../../lib/maps.ts";
import { changesBetween } from "./changes.ts";
import type { Decisions, Entry, Frame, SceneInfo, Sighting, Spot, ToolCall } from "./page/contract.ts";
import { Series } from "./series.ts";

const KEPT = { steps: 2000, events: 5000, milestones: 500, calls: 2000, characters: 2000 } as const;
const SHOWN = { trail: 40, events: 100, calls: 30, characters: 4000 } as const;
const STEP_YARDS = 2;
const MILESTONES: readonly Entry["kind"][] = ["level", "quest", "death"];

class Story {
  readonly path = new Series<Spot & { readonly t: number; readonly map: number }>(KEPT.steps, "thin");
  readonly events: Series<Entry>;
  readonly milestones = new Series<Entry>(KEPT.milestones);
  readonly calls = new Series<ToolCall>(KEPT.calls);

  constructor(keptEvents: number) {
    this.events = new Series(keptEvents);
  }

  pathOf({ map }: Sighting, t: number, count?: number): Spot[] {
    return this.path.upTo(t, count).filter((step) => step.map === map).map(({ x, y }) => ({ x, y }));
  }
}

export class Scene {
  readonly #moments: Series<{ readonly t: number; readonly sightings: readonly Sighting[] }>;
  readonly #stories = new Map<string, Story>();

  /** With room for one moment, it has no past to show but paths and the latest events. */
  constructor(public info: SceneInfo, private readonly keptMoments: number) {
    this.#moments = new Series(keptMoments, keptMoments > 1 ? "thin" : "drop");
  }

  see(t: number, sightings: readonly Sighting[]): void {
    const earlier = new Map(this.#moments.last?.sightings.map((each) => [each.name, each]));
    for (const sighting of sightings) {
      const { name, map, x, y } = sighting, { path } = this.#storyOf(name), before = earlier.get(name);
      if (!path.last || Math.hypot(x - path.last.x, y - path.last.y) >= STEP_YARDS) {
        path.add({ t, map, x, y });
      }
      for (const change of before ? changesBetween(before, sighting) : []) this.tell(name, { t, ...change });
    }
    this.#moments.add({ t, sightings });
  }

  tell(name: string, entry: Entry): void {
    const { events, milestones } = this.#storyOf(name);
    events.add({ ...entry, text: shortened(entry.text) });
    if (MILESTONES.includes(entry.kind)) milestones.add(entry);
  }

  noteCall(name: string, call: ToolCall): void {
    this.#storyOf(name).calls.add({ ...call, given: shortened(call.given), result: shortened(call.result) });
  }

  /** At its last moment, it holds all that has been told since. */
  frame(wanted: number = Infinity, name?: string): Frame {
    const first = this.#moments.first?.t ?? 0, last = this.#moments.last?.t ?? 0;
    const t = Math.min(Math.max(wanted, first), last), until = t === last ? Infinity : t;
    const { sightings = [] } = this.#moments.upTo(t, 1)[0] ?? {};
    const characters = sightings.map((sighting) => {
      const { details: _, ...outline } = sighting;
      return { ...outline, path: this.#storyOf(outline.name).pathOf(sighting, t, SHOWN.trail) };
    });
    const chosen = sightings.find((each) => each.name === name) ?? sightings.at(0);
    return { scene: this.info, t, first, last, characters, chosen: chosen && this.#closeUp(chosen, until) };
  }

  #closeUp(sighting: Sighting, t: number): Frame["chosen"] {
    const story = this.#storyOf(sighting.name);
    return {
      ...sighting.details,
      name: sighting.name,
      path: story.pathOf(sighting, t),
      events: story.events.upTo(t, SHOWN.events),
      calls: story.calls.upTo(t, SHOWN.calls),
      milestones: story.milestones.upTo(Infinity),
    };
  }

  #storyOf(name: string): Story {
    const story = this.#stories.get(name) ?? new Story(this.keptMoments > 1 ? KEPT.events : 2 * SHOWN.events);
    // The map stays in the order of use, so whoever has been away longest is forgotten first.
    this.#stories.delete(name);
    this.#stories.set(name, story);
    keepWithin(this.#stories, KEPT.characters);
    return story;
  }
}

function shortened(text: string): string {
  return text.length > SHOWN.characters ? `${text.slice(0, SHOWN.characters)}…` : text;
}

/** To a tenth of a yard, which keeps frames short. */
export function spotOf({ x, y }: Spot): Spot {
  return { x: Math.round(10 * x) / 10, y: Math.round(10 * y) / 10 };
}

/** A bot dates its decisions in milliseconds since 1970, and a scene in seconds since its start. */
export function decisionsSince(startUnixMs: number, decisions: Decisions): Decisions {
  return Object.fromEntries(
    Object.entries(decisions).map(([layer, decided]) => [
      layer,
      decided && { ...decided, since: (decided.since - startUnixMs) / 1000 },
    ]),
  );
}
