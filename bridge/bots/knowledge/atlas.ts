/** The world as far as a bot has seen it. */
import { flatDistance } from "../../../lib/geometry.ts";
import type { GameObjectView, ItemStack, Lesson, Place, UnitView, View } from "../../sdk/mod.ts";
import type { Spot } from "./directions.ts";

export type Ware = ItemStack & { readonly price: number; readonly buyCount: number };

/** Someone who offers a service, or something that gives quests. */
export interface Acquaintance {
  seen: UnitView | GameObjectView;
  readonly guid: string;
  pos: Place;
  /** How many quests and levels the bot had behind it when it last looked. */
  seenAtStage: number;
  /** All that it offered has been done before. */
  onlyRepeats?: boolean;
  wares?: readonly Ware[];
  lessons?: readonly Lesson[];
}

/** A kind of creature or object, and where it is found. */
export interface Kind {
  readonly example: UnitView | GameObjectView;
  readonly haunts: Map<string, Place>;
  /** The ids of the items that it has yielded. */
  readonly yields: Set<number>;
  /** Killing it gave no experience. */
  isWorthless?: boolean;
}

const HAUNT_YARDS = 40;
const MAX_HAUNTS = 24;
const REGION_YARDS = 100;
const SHORE_YARDS = 8;
const MAX_DRY_PLACES = 20;

export class Atlas {
  readonly acquaintances = new Map<string, Acquaintance>();
  /** Where we lately had air. */
  dryPlaces: readonly Place[] = [];
  readonly #kinds = new Map<string, Kind>();
  readonly #regions = new Set<string>();

  observe({ self, objects }: View, stage: number): void {
    this.#regions.add(cellOf(self.pos, REGION_YARDS));
    this.#noteAir(self);
    for (const seen of Object.values(objects)) {
      if (seen.type !== "unit" && seen.type !== "gameObject") continue;
      if (seen.type === "unit" && (!seen.alive || seen.inCombat || seen.ownerGuid)) continue;
      const { haunts } = this.kindOf(seen);
      if (haunts.size < MAX_HAUNTS) haunts.set(cellOf(seen.pos, HAUNT_YARDS), seen.pos);
      if (!offersSomething(seen)) continue;
      const latest = { seen, guid: seen.guid, pos: seen.pos, seenAtStage: stage };
      this.acquaintances.set(seen.guid, Object.assign(this.acquaintances.get(seen.guid) ?? {}, latest));
    }
  }

  kindOf(example: UnitView | GameObjectView): Kind {
    const key = `${example.type} ${example.entry}`;
    const kind = this.#kinds.get(key) ?? { example, haunts: new Map(), yields: new Set() };
    this.#kinds.set(key, kind);
    return kind;
  }

  hauntsOf(test: (kind: Kind) => unknown): Place[] {
    return [...this.#kinds.values()].filter(test).flatMap(({ haunts }) => [...haunts.values()]);
  }

  known(test: (acquaintance: Acquaintance) => unknown): Acquaintance[] {
    return [...this.acquaintances.values()].filter(test);
  }

  hasVisited(spot: Spot): boolean {
    return this.#regions.has(cellOf(spot, REGION_YARDS));
  }

  /** Word of being under water comes late, so a place that seemed dry may have to be struck off. */
  #noteAir({ pos, drownsAt }: View["self"]): void {
    const others = this.dryPlaces.filter((place) => flatDistance(place, pos) > SHORE_YARDS);
    if (drownsAt !== undefined) this.dryPlaces = others;
    else if (others.length === this.dryPlaces.length) {
      this.dryPlaces = [...others.slice(-MAX_DRY_PLACES), pos];
    }
  }
}

export function hasRole({ seen }: Pick<Acquaintance, "seen">, role: UnitView["roles"][number]): boolean {
  return seen.type === "gameObject" ? seen.goType === role : seen.roles.includes(role);
}

function offersSomething(seen: UnitView | GameObjectView): boolean {
  if (seen.type === "gameObject") return seen.goType === "questGiver";
  return seen.roles.length > 0 && seen.reaction !== "hostile";
}

function cellOf({ x, y }: Spot, yards: number): string {
  return `${Math.floor(x / yards)} ${Math.floor(y / yards)}`;
}
