import type { ClientTables } from "../client/tables.ts";
import type {
  CreatureModel,
  CreatureSpawn,
  CreatureTemplate,
  LootRow,
  NpcText,
  VendorRow,
} from "./creatures.ts";
import type { ItemTemplate } from "./items.ts";
import type { Graveyard, PlayerStart } from "./players.ts";
import type { QuestTemplate } from "./quests.ts";

/** Everything that the world is made of. Game code never knows where it came from. */
export interface Content extends ClientTables {
  readonly creatures: ReadonlyMap<number, CreatureTemplate>;
  readonly creatureModels: ReadonlyMap<number, CreatureModel>;
  readonly creatureSpawns: readonly CreatureSpawn[];
  /** By loot id. */
  readonly creatureLoot: ReadonlyMap<number, readonly LootRow[]>;
  /** By creature entry. */
  readonly vendors: ReadonlyMap<number, readonly VendorRow[]>;
  readonly npcTexts: ReadonlyMap<number, NpcText>;
  readonly items: ReadonlyMap<number, ItemTemplate>;
  readonly quests: ReadonlyMap<number, QuestTemplate>;
  /** Quest ids by creature entry: those that it gives, and those that it takes back. */
  readonly questStarters: ReadonlyMap<number, readonly number[]>;
  readonly questEnders: ReadonlyMap<number, readonly number[]>;
  readonly playerStarts: readonly PlayerStart[];
  /** What it takes to leave each level, from level 1. The level after its last entry is the highest. */
  readonly experienceForLevel: readonly number[];
  readonly graveyards: readonly Graveyard[];
}

export function findPlayerStart(
  content: Content,
  who: { race: number; class: number },
): PlayerStart | undefined {
  return content.playerStarts.find((start) => start.race === who.race && start.class === who.class);
}
