/** Herbs, ore, hides, fish and locks, and the one who teaches them all. */
import { GameObjectType, KeyType } from "../../client/game_objects.ts";
import { SpellEffectType, SpellTarget } from "../../client/spell_codes.ts";
import type { ClientRow, Spell, SpellEffect } from "../../client/tables.ts";
import type { LootRow } from "../../content/loot.ts";
import { person, selling } from "../builders/creatures.ts";
import type { Hub } from "../builders/hubs.ts";
import { item } from "../builders/items.ts";
import { drop } from "../builders/loot.ts";
import { lockedChest, type Thing, thing } from "../builders/objects.ts";
import { ring, standing } from "../builders/spawns.ts";
import { castIn, CHANNELLED, effect, lasting, spell, type Trait } from "../builders/spells.ts";
import { apprenticeship, lesson, partOf, teaching } from "../builders/trades.ts";
import { CLASSES, ITEMS } from "../ids.ts";
import {
  TRADE_CREATURES,
  TRADE_ITEMS as I,
  TRADE_LOCKS as LOCKS,
  TRADE_OBJECTS as OBJECTS,
  TRADE_SPELLS as S,
  TRADES,
} from "../ids/trades.ts";
import { offset, SITES } from "../land/sites.ts";
import { LAKE_LEVEL } from "../land/surface.ts";
import { MODELS } from "../tables/models.ts";

const LockKind = { PICKED: 1, HERB: 2, VEIN: 3 } as const;
const FEE = 10;
const AT_HAND: Trait = { maxRange: 5, ...castIn(3) };
const STACKED = { stackSize: 20 } as const;
const GREETING =
  "Tattlewort grows round both camps, and pewter lies a little further out. Boars and wolves " +
  "have hides. For fish, face the lake. Bring the right tool: I sell them.";

export const HIDE: readonly LootRow[] = [drop(I.leather, 100, 2)];
/** A beginner lands three fish in four. */
export const EASY_FISHING = -70;
export const LAKE_CATCH: readonly LootRow[] = [drop(I.minnow, 100)];

const SPELLS: readonly Spell[] = [
  spell(S.herbalism, "Herb Picking", {
    says: "Picks a herb.",
    is: [AT_HAND],
    does: [opening(LockKind.HERB), apprenticeship(TRADES.herbalism)],
  }),
  spell(S.mining, "Mining", {
    says: "Works a vein, with a pick in your bags.",
    is: [AT_HAND, { totems: [I.pick] }],
    does: [opening(LockKind.VEIN), apprenticeship(TRADES.mining)],
  }),
  spell(S.skinning, "Skinning", {
    says: "Skins a beast that has been looted, with a knife in your bags.",
    is: [AT_HAND, { totems: [I.knife] }],
    does: [effect(SpellEffectType.SKINNING, SpellTarget.ANY_UNIT), apprenticeship(TRADES.skinning)],
  }),
  spell(S.fishing, "Fishing", {
    says: "Casts into the water ahead, with a rod in your bags. Use the bobber when it dips.",
    is: [CHANNELLED, lasting(30), { totems: [I.rod], minRange: 10, maxRange: 20 }],
    does: [
      { ...effect(SpellEffectType.TRANS_DOOR, SpellTarget.FISHING_SPOT), miscValue: OBJECTS.bobber },
      apprenticeship(TRADES.fishing),
    ],
  }),
  spell(S.lockpicking, "Tickle Lock", {
    says: "Opens a lock that was not meant for you.",
    is: [AT_HAND],
    does: [opening(LockKind.PICKED)],
  }),
];

export const GATHERING: Hub = {
  creatures: [
    person(
      TRADE_CREATURES.forager,
      "Maud Gleaning",
      "Gathering Trainer",
      MODELS.dwarfWoman,
      GREETING,
      selling(I.pick, I.knife, I.rod),
      teaching(GREETING, ...SPELLS.map(({ id }) => lesson(id, FEE))),
    ),
  ],
  spawns: [standing(TRADE_CREATURES.forager, offset(SITES.town, 24, -26), SITES.town)],
  spells: SPELLS,
  abilities: [
    partOf(TRADES.herbalism, S.herbalism),
    partOf(TRADES.mining, S.mining),
    partOf(TRADES.skinning, S.skinning),
    partOf(TRADES.fishing, S.fishing),
    { ...partOf(TRADES.lockpicking, S.lockpicking), classMask: 1 << CLASSES.rogue - 1 },
  ],
  locks: [
    lock(LOCKS.herb, LockKind.HERB),
    lock(LOCKS.vein, LockKind.VEIN),
    lock(LOCKS.footlocker, LockKind.PICKED),
  ],
  items: [
    item(I.pick, "Blunt Pick", 4),
    item(I.knife, "Flaying Knife", 4),
    item(I.rod, "Hopeful Rod", 4),
    item(I.herb, "Tattlewort", 2, STACKED),
    item(I.ore, "Pewter Ore", 3, STACKED),
    item(I.leather, "Scraped Leather", 4, STACKED),
    item(I.minnow, "Lackadaisical Minnow", 2, STACKED),
    item(I.perch, "Gregarious Perch", 8, STACKED),
  ],
  objects: [
    {
      ...thing(OBJECTS.herb, "Tattlewort Patch", GameObjectType.CHEST, "PLANT", aroundCamps(42), {
        lock: LOCKS.herb,
        loot: OBJECTS.herb,
        isConsumed: 1,
      }),
      loot: [drop(I.herb, 100, 3)],
    },
    {
      ...thing(OBJECTS.vein, "Pewter Vein", GameObjectType.CHEST, "VEIN", aroundCamps(62), {
        lock: LOCKS.vein,
        loot: OBJECTS.vein,
        isConsumed: 1,
        leastOpenings: 2,
        mostOpenings: 4,
      }),
      loot: [drop(I.ore, 100)],
    },
    lockedChest(
      OBJECTS.footlocker,
      "Practice Footlocker",
      offset(SITES.town, 28, -26),
      LOCKS.footlocker,
      drop(ITEMS.meat, 100),
    ),
    thing(OBJECTS.bobber, "Bobber", GameObjectType.BOBBER, "BOBBER", [], {}),
    perchPool(),
  ],
};

function opening(kind: number): SpellEffect {
  return { ...effect(SpellEffectType.OPEN_LOCK, SpellTarget.LOCKED), miscValue: kind };
}

function lock(id: number, kind: number): ClientRow<"locks"> {
  return { id, keys: [{ type: KeyType.KIND_OF_LOCK, index: kind, skillValue: 1 }] };
}

function aroundCamps(radius: number): Thing["sites"] {
  return [SITES.camp, SITES.ashfoot].flatMap((camp) => ring(5, camp, radius));
}

function perchPool(): Thing {
  const figures = { poolYards: 6, loot: OBJECTS.pool, leastOpenings: 3, mostOpenings: 5 };
  const sites = [offset(SITES.island, 50, 0)];
  const pool = thing(OBJECTS.pool, "Shoal of Perch", GameObjectType.FISHING_POOL, "POOL", sites, figures);
  return { ...pool, height: LAKE_LEVEL, loot: [drop(I.perch, 100)] };
}
