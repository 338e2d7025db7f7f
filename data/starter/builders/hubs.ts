/** A place, with all that lives, stands and is asked for there. */
import type { Area, ClientRow, Spell } from "../../client/tables.ts";
import type { Condition } from "../../content/conditions.ts";
import type { Dungeon, Portal } from "../../content/character_tables.ts";
import type { Battleground } from "../../content/battlegrounds.ts";
import type { ItemTemplate } from "../../content/items.ts";
import type { Graveyard, Place } from "../../content/players.ts";
import { AREAS } from "../ids.ts";
import type { Site } from "../land/sites.ts";
import { onMap } from "../places.ts";
import type { Creature } from "./creatures.ts";
import type { Occasion } from "./events.ts";
import type { Thing } from "./objects.ts";
import type { Quest } from "./quests.ts";
import type { Placement } from "./spawns.ts";

export interface Hub {
  readonly creatures?: readonly Creature[];
  readonly spawns?: readonly Placement[];
  readonly objects?: readonly Thing[];
  readonly quests?: readonly Quest[];
  readonly events?: readonly Occasion[];
  readonly conditions?: readonly (Condition & { readonly id: number })[];
  readonly items?: readonly ItemTemplate[];
  readonly spells?: readonly Spell[];
  /** Those of a map other than the valley's. */
  readonly areas?: readonly ClientRow<"areas">[];
  readonly triggers?: readonly ClientRow<"areaTriggers">[];
  /** Where its triggers lead. */
  readonly portals?: readonly (readonly [trigger: number, portal: Portal])[];
  readonly abilities?: readonly ClientRow<"skillAbilities">[];
  readonly enchantments?: readonly ClientRow<"enchantments">[];
  readonly locks?: readonly ClientRow<"locks">[];
  readonly dungeons?: readonly (Dungeon & { readonly map: number; readonly script: string })[];
  /** Each with the entries of its battlemasters, and its starts and graveyards by id. */
  readonly battlegrounds?: readonly (Battleground & {
    readonly battlemasters: readonly number[];
    readonly places: ReadonlyMap<number, Place>;
  })[];
  /** Each gets a spirit healer. */
  readonly graveyards?: readonly Graveyard[];
}

/** By default a zone of its own, which gives no experience and belongs to no side. */
export function area(
  id: number,
  name: string,
  map: number,
  explorationBit: number,
  more: Partial<Area> = {},
): Area {
  return { id, name, map, parent: 0, explorationBit, level: 0, flags: 0, factionGroupMask: 0, ...more };
}

/** A client's tables hold 32-bit floats. */
export function trigger(id: number, site: Site, radius: number): ClientRow<"areaTriggers"> {
  const { map, x, y, z } = onMap(site);
  return {
    id,
    map,
    x,
    y,
    z: Math.fround(z),
    radius,
    length: 0,
    width: 0,
    height: 0,
    orientation: 0,
  };
}

export function portal(trigger: number, to: Site, terms: Partial<Portal> = {}): [number, Portal] {
  const destination = { ...onMap(to), orientation: 0 };
  return [trigger, { destination, level: 0, keys: [], quest: 0, condition: 0, refusal: "", ...terms }];
}

export function graveyard(id: number, name: string, site: Site): Graveyard {
  return { id, name, ...onMap(site), orientation: 0, zones: [AREAS.valley] };
}
