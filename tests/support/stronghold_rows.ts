/** Stand-ins for the rows of Arathi Basin and Alterac Valley. Ids and layouts are CMaNGOS's; all else is made up. */
import { dataWith, GameObjectType, KeyType } from "../../data/client/game_objects.ts";
import { CastInterrupt, SpellEffectType, SpellTarget } from "../../data/client/spell_codes.ts";
import { ALTERAC_VALLEY, ARATHI_BASIN } from "../../data/client/strongholds.ts";
import { byId } from "../../data/client/tables_file.ts";
import type { BattleSpawn } from "../../data/content/battlegrounds.ts";
import type { Content } from "../../data/content/content.ts";
import { NpcFlag } from "../../data/content/creatures.ts";
import { QuestSpecialFlag } from "../../data/content/quests.ts";
import { beast, person } from "../../data/starter/builders/creatures.ts";
import { item } from "../../data/starter/builders/items.ts";
import { quest } from "../../data/starter/builders/quests.ts";
import { effect, SELF, spell } from "../../data/starter/builders/spells.ts";
import { FACTIONS } from "../../data/starter/ids.ts";
import { START } from "../../data/starter/places.ts";
import { MODELS } from "../../data/starter/tables/models.ts";
import type { Point } from "../../lib/geometry.ts";
import { SIXTY_LEVELS } from "./characters.ts";
import { knowing } from "./objects.ts";
import { eventsOf } from "./world_events.ts";

export const BASIN = 529, VALLEY = 30;
export const OPENING = 21651;
export const MARKS = { [BASIN]: 20559, [VALLEY]: 20560 };
export const BATTLEMASTERS = { [BASIN]: 1, [VALLEY]: 2 };
/** It gives and takes every quest, at the battlemasters' side and in the valley. */
export const QUARTERMASTER = 3;
export const HOLIDAY_EVENTS = { [BASIN]: 20, [VALLEY]: 18 };
/** In the order of their reputation slots, from 1. */
export const REPUTATIONS = [509, 510, 730, 729];
export const BANNERS = {
  goobers: [180087, 180088, 180089, 180090, 180091, 180418],
  buttons: [180058, 180059, 180060, 180061, 178365, 178364, 179286, 179287, 178925, 178943, 178940, 179435],
};
export const Quest = {
  FOUR_BASES: 8114,
  FIVE_BASES: 8115,
  GENERAL: 7141,
  MINE: 7122,
  GRAVEYARD: 7081,
  TOWER: 7102,
};
export const TURN_INS = [6781, 6741, 6942, 6941, 6943, 6881, 7386, 5892, 6982, 7026, 7027];
export const GUIDES = { alliance: 13116, horde: 13117 };
export const BOONS = [179871, 179904, 179905];
export const GLOW = 180100;
export const BOON_SPELLS = [23451, 23493, 23505];

const BANNER_LOCK = 1479, KIND_OF_LOCK = 17;
const GATES = [180255, 180256, 180424],
  BIG_BANNERS = [178927, 178955, 179436, 179446],
  SUPPLIES = [178784, 178785];

/** By the id of the safe location. A graveyard lies a little north of its banner. */
export const PLACES = new Map([
  ...[ARATHI_BASIN, ALTERAC_VALLEY].flatMap(({ map, strongholds }) =>
    strongholds.flatMap(({ graveyard, at }) => graveyard ? [[graveyard, map, at.x + 30, at.y, at.z]] : [])
  ),
  [890, BASIN, 1320, 1320, 0],
  [898, BASIN, 1350, 1280, 0],
  [889, BASIN, 680, 680, 0],
  [899, BASIN, 710, 650, 0],
  [611, VALLEY, 870, -490, 100],
  [610, VALLEY, -820, -620, 50],
].map(([id, map, x, y, z]) => [id, { map, x, y, z, orientation: 0 }]));

export type FieldRows =
  & Pick<Content, "battlegrounds" | "battleSpawns" | "creatureSpawns" | "gameObjectSpawns">
  & Partial<Content>;

/** A few of the spawns of each event, and battlegrounds that one a side can play from level 1. */
export function madeUpRows(): FieldRows {
  const spawns = { creature: [] as object[], gameObject: [] as object[] };
  const battleSpawns = new Map<number, BattleSpawn[]>([[BASIN, []], [VALLEY, []]]);
  const put = (map: number, entry: number, at: Point, event?: number, state = 0) => {
    const kind = entry < 100_000 ? "creature" : "gameObject", id = spawns[kind].length + 1;
    spawns[kind].push({ ...standingAt(map, id, entry, at), rotation: [0, 0, 0, 0] });
    if (event !== undefined) battleSpawns.get(map)!.push({ kind, id, event, state });
  };
  ARATHI_BASIN.strongholds.forEach(({ at, graveyard }, event) => {
    [180087 + event, 180059, 180061, 180058, 180060].forEach((entry, state) =>
      put(BASIN, entry, at, event, state)
    );
    put(BASIN, GUIDES.alliance, PLACES.get(graveyard!)!, event, 3);
    put(BASIN, GUIDES.horde, PLACES.get(graveyard!)!, event, 4);
  });
  ALTERAC_VALLEY.strongholds.forEach(({ at, kind, graveyard }, event) => {
    if (kind === "graveyard") {
      [179286, 178365, 179287, 178364].forEach((entry, state) => put(VALLEY, entry, at, event, state));
      [12050, 13326, 13331, 13422, 12053, 13328, 13332, 13421]
        .forEach((entry, state) => put(VALLEY, entry, at, 15 + event, state));
      put(VALLEY, GUIDES.alliance, PLACES.get(graveyard!)!, event, 1);
      put(VALLEY, GUIDES.horde, PLACES.get(graveyard!)!, event, 3);
    } else if (kind === "tower") {
      // A ruin gets a banner here too, which must do nothing.
      [178940, 178925, 179435, 178943].forEach((entry, state) => put(VALLEY, entry, at, event, state));
      put(VALLEY, 178955, at, event, 3);
      put(VALLEY, 14773, at, 45 + event);
    } else {
      const mine = event - 15;
      [[13078, 13079, 11657], [13086, 13088, 11677]][mine].forEach((entry, state) =>
        put(VALLEY, entry, at, 46 + mine, state)
      );
      [13080, 13099, 11600].forEach((entry, state) => put(VALLEY, entry, at, 50 + mine, state));
      put(VALLEY, [178785, 178784][mine], at);
    }
  });
  const snowfall = ALTERAC_VALLEY.strongholds[3].at;
  put(VALLEY, 180418, snowfall, 3, 5);
  for (
    const [entry, event] of [[11949, 48], [11947, 49], [11948, 61], [11946, 62], [11997, 60], [11998, 60]]
  ) {
    put(VALLEY, entry, snowfall, event);
  }
  put(VALLEY, 179066, snowfall, 64);
  for (const entry of [14848, 13137, 13140]) put(VALLEY, entry, snowfall);
  for (
    const [place, side] of [[898, "alliance"], [899, "horde"], [611, "alliance"], [610, "horde"]] as const
  ) {
    put(PLACES.get(place)!.map, GUIDES[side], PLACES.get(place)!);
  }
  const terms = { minPlayers: 1, maxPlayers: 10, minLevel: 1, maxLevel: 60, startYards: 0, insigniaLoot: 0 };
  return {
    battlegrounds: new Map([
      [BASIN, { ...terms, id: 3, map: BASIN, starts: { alliance: 890, horde: 889 } }],
      [VALLEY, { ...terms, id: 1, map: VALLEY, starts: { alliance: 611, horde: 610 } }],
    ]),
    battleSpawns,
    creatureSpawns: spawns.creature as Content["creatureSpawns"],
    gameObjectSpawns: spawns.gameObject as Content["gameObjectSpawns"],
  };
}

/** The rows, with the templates that they lack and the client's tables that they need. */
export function withStandIns(starter: Content, rows: FieldRows): Partial<Content> {
  const hosts = [
    ...[1, 2, QUARTERMASTER].map((entry) => standingAt(0, entry, entry, START)),
    standingAt(VALLEY, 4, QUARTERMASTER, PLACES.get(611)!),
  ].map((spawn) => ({ ...spawn, id: 900_000 + spawn.id }));
  const creatureSpawns = [...rows.creatureSpawns, ...hosts], quests = standInQuests();
  const entriesOf = (spawns: FieldRows["creatureSpawns" | "gameObjectSpawns"]) =>
    [...new Set(spawns.flatMap(({ entry, entryChoices }) => entryChoices ?? [entry]))].filter(Boolean);
  const [[, likeMap]] = starter.maps, [[, likeFaction]] = starter.factions;
  const givers = new Map([[QUARTERMASTER, quests.map(({ id }) => id)]]);
  const { spells, playerStarts } = knowing(starter, [OPENING, opening()]);
  const line = (
    id: number,
  ) => [id, { text: `Text ${id}`, femaleText: "", manner: 1, language: 0, sound: 0, emote: 0 }];
  return {
    spawnPools: [],
    creatureLinks: new Map(),
    ...rows,
    ...SIXTY_LEVELS,
    creatureSpawns,
    playerStarts,
    spells: new Map([...spells, ...byId(standInSpells())]),
    maps: new Map([
      ...starter.maps,
      ...byId(
        [[BASIN, "Basin"], [VALLEY, "Valley"]].map(([id, name]) => ({
          ...likeMap,
          id: +id,
          name: `${name}`,
          kind: 3,
        })),
      ),
    ]),
    factions: new Map([
      ...starter.factions,
      ...byId(
        REPUTATIONS.map((id, i) => ({ ...likeFaction, id, name: `Faction ${id}`, reputationIndex: i + 1 })),
      ),
    ]),
    locks: byId([{
      id: BANNER_LOCK,
      keys: [{ type: KeyType.KIND_OF_LOCK, index: KIND_OF_LOCK, skillValue: 0 }],
    }]),
    items: new Map([
      ...starter.items,
      ...Object.values(MARKS).map((entry) => [entry, item(entry, "Mark", 0, { stackSize: 20 })] as const),
    ]),
    creatures: new Map([
      ...starter.creatures,
      ...entriesOf(creatureSpawns).map((entry) => [entry, creature(entry)] as const),
    ]),
    gameObjects: rows.gameObjects ??
      new Map([GLOW, ...entriesOf(rows.gameObjectSpawns)].map((entry) => [entry, object(entry)])),
    battlemasters: new Map([[BATTLEMASTERS[BASIN], BASIN], [BATTLEMASTERS[VALLEY], VALLEY]]),
    battlePlaces: PLACES,
    quests: byId(quests),
    questStarters: givers,
    questEnders: givers,
    broadcastTexts: new Map([7296, 7297, 7335, 7336, 10024, 10025].map(line) as never),
    worldEvents: eventsOf({ id: HOLIDAY_EVENTS[BASIN], holiday: 285 }, {
      id: HOLIDAY_EVENTS[VALLEY],
      holiday: 283,
    }),
  };
}

function standingAt(map: number, id: number, entry: number, { x, y, z }: Point) {
  return { id, entry, map, x, y, z, orientation: 0, wanderDistance: 0, respawnSeconds: [120, 120] as const };
}

function creature(entry: number) {
  const host = (npcFlags: number, more = {}) =>
    person(entry, `Host ${entry}`, "", MODELS.officer, "", { npcFlags, ...more });
  if (entry === GUIDES.alliance) return host(NpcFlag.SPIRIT_GUIDE, { factionTemplate: FACTIONS.townsfolk });
  if (entry === GUIDES.horde) return host(NpcFlag.SPIRIT_GUIDE, { factionTemplate: FACTIONS.clansfolk });
  if (entry <= QUARTERMASTER) {
    return host(entry === QUARTERMASTER ? NpcFlag.QUEST_GIVER : NpcFlag.BATTLEMASTER);
  }
  return beast(entry, `Creature ${entry}`, MODELS.officer, [1, 1], { experienceMultiplier: 0 });
}

function object(entry: number) {
  const { GOOBER, BUTTON, DOOR, TRAP, CHEST, GENERIC } = GameObjectType, lock = BANNER_LOCK;
  const kinds = [
    [BANNERS.goobers, GOOBER, { lock, closeTime: 196_608 }],
    [BANNERS.buttons, BUTTON, { lock, linkedTrap: GLOW }],
    [[GLOW], TRAP, {}],
    [BIG_BANNERS, BUTTON, { closeTime: 196_608 }],
    [GATES, DOOR, {}],
    [SUPPLIES, CHEST, { lock }],
    [BOONS, TRAP, { spell: BOON_SPELLS[0], cooldownSeconds: 3 }],
  ] as const;
  const [, type, figures] = kinds.find(([entries]) => (entries as readonly number[]).includes(entry)) ??
    [[], GENERIC, {}];
  // A real template of this one is marked as in use.
  const flags = entry === 179286 ? 1 : 0;
  return {
    entry,
    type,
    flags,
    name: `Object ${entry}`,
    displayId: 1,
    factionTemplate: 0,
    scale: 1,
    data: dataWith(type, figures),
  };
}

function opening() {
  const interruptFlags = CastInterrupt.MOVEMENT | CastInterrupt.DAMAGE;
  return spell(OPENING, "Opening", {
    says: "",
    is: [{ castTimeMs: 10_000, maxRange: 5, interruptFlags }],
    does: [{ ...effect(SpellEffectType.OPEN_LOCK, SpellTarget.LOCKED), miscValue: KIND_OF_LOCK }],
  });
}

function standInSpells() {
  const doing = (id: number, type: number, amount: number, more: object) =>
    spell(id, `Spell ${id}`, { says: "", does: [{ ...effect(type, SELF, amount), ...more }] });
  const { CREATE_ITEM, QUEST_COMPLETE, HEAL } = SpellEffectType;
  return [
    ...[[24953, BASIN, 3], [24952, BASIN, 1], [24955, VALLEY, 3], [24954, VALLEY, 1]]
      .map(([id, map, count]) => doing(id, CREATE_ITEM, count, { itemType: MARKS[map as 30] })),
    ...[[24061, Quest.FOUR_BASES], [24064, Quest.FIVE_BASES], [23658, Quest.GENERAL]]
      .map(([id, miscValue]) => doing(id, QUEST_COMPLETE, 0, { miscValue })),
    ...BOON_SPELLS.map((id) => doing(id, HEAL, 1, {})),
  ];
}

function standInQuests() {
  const plain = {
    from: QUARTERMASTER,
    level: 1,
    experience: 0,
    details: "",
    offerRewardText: "",
    rewardReputation: [],
  };
  return [
    ...[Quest.FOUR_BASES, Quest.FIVE_BASES, Quest.GENERAL].map((id) =>
      quest(id, `Quest ${id}`, { ...plain, endText: "" })
    ),
    ...[[Quest.MINE, 13796], [Quest.GRAVEYARD, 13756], [Quest.TOWER, 13778]]
      .map(([id, creature]) =>
        quest(id, `Quest ${id}`, { ...plain, requiredKills: [{ creature, count: 1 }] })
      ),
    ...TURN_INS.map((id) =>
      quest(id, `Quest ${id}`, { ...plain, specialFlags: QuestSpecialFlag.REPEATABLE })
    ),
  ];
}
