/** Words for writing game objects. */
import { dataWith, type Figures, GameObjectType } from "../../client/game_objects.ts";
import type { ObjectShape } from "../../client/tables.ts";
import type { GameObjectTemplate } from "../../content/game_objects.ts";
import type { LootRow } from "../../content/loot.ts";
import type { Site } from "../land/sites.ts";
import { questDrop } from "./loot.ts";

/** A template, with its loot and the places where it stands. */
export interface Thing extends GameObjectTemplate {
  readonly sites: readonly Site[];
  /** Where it does not lie on the ground. */
  readonly height?: number;
  readonly respawnSeconds: number;
  /** On a battleground, the event that its spawns belong to. */
  readonly battleEvent?: number;
  readonly loot?: readonly LootRow[];
}

const Flag = { LOCKED: 0x2, FOR_QUESTS: 0x4, NO_INTERACTION: 0x10 } as const;
const Display = {
  POSTER: 17,
  CHAIR: 39,
  BRAZIER: 197,
  CHEST: 259,
  PLANT: 269,
  VEIN: 310,
  CRATE: 336,
  BOBBER: 668,
  BANNER: 787,
  MAILBOX: 1907,
  GATE: 3811,
  MEETING_STONE: 5491,
  POOL: 6291,
} as const;
const CLOSE_TIME_PER_SECOND = 65_536;
const DOOR_OPEN_SECONDS = 30;

/** It closes a passage one cell wide, that runs north and south. */
export const GATE_SHAPE: ObjectShape = {
  id: Display.GATE,
  min: { x: -0.25, y: -5, z: 0 },
  max: { x: 0.25, y: 5, z: 8 },
};

export type Look = keyof typeof Display;

export function chair(entry: number, name: string, sites: readonly Site[]): Thing {
  return thing(entry, name, GameObjectType.CHAIR, "CHAIR", sites, { seats: 1, seatHeight: 1 });
}

export function mailbox(entry: number, name: string, sites: readonly Site[]): Thing {
  return thing(entry, name, GameObjectType.MAILBOX, "MAILBOX", sites, {});
}

export function meetingStone(entry: number, name: string, site: Site, area: number): Thing {
  return thing(entry, name, GameObjectType.MEETING_STONE, "MEETING_STONE", [site], { area });
}

/** It stands nowhere until a duel puts it there. */
export function duelFlag(entry: number, name: string): Thing {
  return thing(entry, name, GameObjectType.DUEL_FLAG, "BANNER", [], {});
}

export function poster(entry: number, name: string, site: Site): Thing {
  return thing(entry, name, GameObjectType.QUEST_GIVER, "POSTER", [site], {});
}

export function chest(
  entry: number,
  name: string,
  look: Look,
  sites: readonly Site[],
  ...loot: LootRow[]
): Thing {
  return { ...thing(entry, name, GameObjectType.CHEST, look, sites, { loot: entry, isConsumed: 1 }), loot };
}

/** It holds one of the item, and opens only for those whose quest needs that. */
export function questChest(
  entry: number,
  name: string,
  look: Look,
  sites: readonly Site[],
  item: number,
): Thing {
  return { ...chest(entry, name, look, sites, questDrop(item, 100)), flags: Flag.FOR_QUESTS };
}

/** Using it counts for a quest. It is then busy for a while. */
export function fixture(
  entry: number,
  name: string,
  look: Look,
  sites: readonly Site[],
  quest: number,
  busySeconds: number,
): Thing {
  const figures = { quest, closeTime: busySeconds * CLOSE_TIME_PER_SECOND };
  return { ...thing(entry, name, GameObjectType.GOOBER, look, sites, figures), flags: Flag.FOR_QUESTS };
}

export function lockedDoor(entry: number, name: string, site: Site, lock: number): Thing {
  const figures = { lock, closeTime: DOOR_OPEN_SECONDS * CLOSE_TIME_PER_SECOND };
  return { ...thing(entry, name, GameObjectType.DOOR, "GATE", [site], figures), flags: Flag.LOCKED };
}

/** Only a script opens it. */
export function barredDoor(entry: number, name: string, site: Site): Thing {
  return { ...thing(entry, name, GameObjectType.DOOR, "GATE", [site], {}), flags: Flag.NO_INTERACTION };
}

export function lockedChest(
  entry: number,
  name: string,
  site: Site,
  lock: number,
  ...loot: LootRow[]
): Thing {
  const figures = { lock, loot: entry, isConsumed: 1 };
  return { ...thing(entry, name, GameObjectType.CHEST, "CHEST", [site], figures), loot };
}

export function thing(
  entry: number,
  name: string,
  type: number,
  look: Look,
  sites: readonly Site[],
  figures: Figures,
): Thing {
  const plain = { factionTemplate: 0, flags: 0, scale: 1, respawnSeconds: 45 };
  return { ...plain, entry, name, type, displayId: Display[look], data: dataWith(type, figures), sites };
}
