/** Content for a scenario: the corpus's rows where there are any, and made-up ones for the rest. */
import { AuraType, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import { pathKey } from "../../../data/content/behaviour.ts";
import type { Content } from "../../../data/content/content.ts";
import { NpcFlag } from "../../../data/content/creatures.ts";
import { QuestSpecialFlag } from "../../../data/content/quests.ts";
import type { Spawn } from "../../../data/content/spawns.ts";
import { CREATURES, FACTIONS, ITEMS } from "../../../data/starter/ids.ts";
import { aura, effect, spell, SURE } from "../arena.ts";
import { trigger } from "../characters.ts";
import { traits } from "../stage.ts";

export type Spot = readonly [x: number, y: number, z: number];

/** A creature or a game object. With `at` it is spawned there, unless the corpus spawns it on that map. */
export interface StandIn {
  readonly entry: number;
  readonly at?: Spot;
  readonly script?: string;
  readonly spawn?: Partial<Spawn>;
  /** Of its template. */
  readonly more?: object;
  readonly isFriend?: boolean;
  /** It gives and takes back these. */
  readonly quests?: readonly number[];
  /** A `waypoint_path` by its id, or else its own. It starts where the creature stands. */
  readonly path?: { readonly id?: number; readonly points: number; readonly lastWaitMs?: number };
}

export interface Setting {
  readonly map: number;
  readonly instance?: string;
  readonly isRaid?: boolean;
  readonly creatures: readonly StandIn[];
  readonly objects?: readonly StandIn[];
  /** Spells that leave an aura, and others that must do more than be seen. */
  readonly auras?: readonly number[];
  readonly spells?: readonly Spell[];
  readonly spellScripts?: Readonly<Record<number, string>>;
  /** What differs from a quest that waits for its event, by id. */
  readonly quests?: Readonly<Record<number, object>>;
  readonly trigger?: { readonly id: number; readonly at: Spot; readonly script: string };
}

export type CorpusRows = Partial<Content> & {
  readonly scriptNames: Readonly<Record<"creature" | "gameObject", ReadonlyMap<number, string>>>;
};

export const HEALTH = 10_000;
export const REWARD = 77;
const FRIENDLY_FACTIONS = [35, 79, 231, 232, 250, 290, 637, 774];
const HOSTILE_FACTIONS = [168];
const FIRST_SPAWN = 9_000_000;

/** It makes up whatever it is asked for and does not have. */
export class Obliging<T> extends Map<number, T> {
  constructor(private readonly make: (id: number) => T, known: Iterable<readonly [number, T]> = []) {
    super(known);
  }

  override get(id: number): T | undefined {
    return super.get(id) ?? (id ? super.getOrInsertComputed(id, this.make) : undefined);
  }

  override has(id: number): boolean {
    return id !== 0;
  }
}

export const pointAt = ([x, y, z]: Spot) => ({ x, y, z, orientation: 0 });

export function contentFor(starter: Content, setting: Setting, corpus?: CorpusRows): Partial<Content> {
  const { map, instance, creatures, objects = [] } = setting;
  const paths = pathsOf(setting, corpus), quests = creatures.flatMap((each) => each.quests ?? []);
  const givers = new Map(creatures.map(({ entry, quests = [] }) => [entry, quests]));
  const spawnsOf = (
    standIns: readonly StandIn[],
    real: readonly Spawn[] = [],
  ) => {
    const onMap = real.filter((spawn) => spawn.map === map),
      entries = onMap.flatMap((each) => each.entryChoices ?? each.entry);
    for (const pool of corpus?.spawnPools ?? []) {
      if (onMap.some(({ id }) => id === pool.members[0].what)) {
        entries.push(...pool.entries.map(({ entry }) => entry));
      }
    }
    const isLacking = ({ entry, at, spawn }: StandIn) =>
      at && !(spawn?.id ? onMap.some(({ id }) => id === spawn.id) : entries.includes(entry));
    return [
      ...onMap,
      ...standIns.filter(isLacking).map((each, i) => ({
        ...pointAt(each.at!),
        ...paths.starts.get(each.entry),
        id: FIRST_SPAWN + i,
        entry: each.entry,
        map,
        respawnSeconds: [7200, 7200],
        wanderDistance: 0,
        rotation: [0, 0, 0, 0],
        ...each.spawn,
      })),
    ];
  };
  const like = (id: number) => starter.factionTemplates.get(id)!;
  const monsters = { ...like(FACTIONS.hostile), friendGroupMask: like(FACTIONS.hostile).groupMask };
  return {
    broadcastTexts: new Obliging((id) => ({
      text: `${id}`,
      femaleText: "",
      manner: 1,
      language: 0,
      emote: 0,
      sound: 0,
    })),
    instanceScripts: new Map(instance ? [[map, instance]] : []),
    triggerScripts: new Map(setting.trigger ? [[setting.trigger.id, setting.trigger.script]] : []),
    spellRules: new Map(
      Object.entries(setting.spellScripts ?? {}).map(([id, scriptName]) => [Number(id), { scriptName }]),
    ),
    creatureLinks: new Map(),
    creatureGroups: [],
    spawnPools: [],
    ...corpus,
    ...paths.tables,
    ...templatesOf(starter, setting, corpus),
    creatureSpawns: spawnsOf(creatures, corpus?.creatureSpawns),
    gameObjectSpawns: spawnsOf(objects, corpus?.gameObjectSpawns),
    creatureTraits: new Obliging(() => traits({ callsForHelp: false })),
    factionTemplates: new Map([
      ...starter.factionTemplates,
      ...FRIENDLY_FACTIONS.map((id) => [id, { ...like(FACTIONS.townsfolk), id }] as const),
      ...[...HOSTILE_FACTIONS, FACTIONS.hostile].map((id) => [id, { ...monsters, id }] as const),
    ]),
    maps: new Map(starter.maps).set(map, {
      id: map,
      name: "",
      directory: "",
      kind: kindOf(setting),
      area: 0,
    }),
    dungeons: new Map(
      kindOf(setting)
        ? [[map, { parent: 0, allowsMounts: false, maxPlayers: 5, resetDays: setting.isRaid ? 5 : 0 }]]
        : [],
    ),
    areaTriggers: new Map(
      setting.trigger
        ? [[setting.trigger.id, trigger(setting.trigger.id, { ...pointAt(setting.trigger.at), map })]]
        : [],
    ),
    quests: new Map(quests.map((id) => [id, { ...questLike(starter, id), ...setting.quests?.[id] }])),
    questStarters: givers,
    questEnders: givers,
  } as unknown as Partial<Content>;
}

function kindOf({ map, isRaid }: Setting): number {
  return isRaid ? 2 : Number(map > 1);
}

/** Creatures are hostile, blind and harmless. An item's display is its entry, and a spell is only seen. */
function templatesOf(starter: Content, setting: Setting, corpus?: CorpusRows) {
  const sure = (id: number, first: SpellEffect) => spell(id, [first], { ...SURE, maxRange: 200 });
  const standIn = (entry: number, among: readonly StandIn[] = []) =>
    among.find((each) => each.entry === entry);
  return {
    creatures: new Obliging((entry) => {
      const { script = "", isFriend, more } = standIn(entry, setting.creatures) ?? {};
      return {
        ...starter.creatures.get(CREATURES.grubber)!,
        entry,
        name: `Creature ${entry}`,
        level: [1, 1],
        health: [HEALTH, HEALTH],
        meleeDamage: [0, 0],
        detection: 0,
        equipment: [],
        factionTemplate: isFriend ? FACTIONS.townsfolk : FACTIONS.hostile,
        npcFlags: isFriend ? NpcFlag.GOSSIP | NpcFlag.QUEST_GIVER : 0,
        scriptName: corpus ? corpus.scriptNames.creature.get(entry) ?? "" : script,
        ...more,
      };
    }),
    gameObjects: new Obliging((entry) => {
      const { script, more } = standIn(entry, setting.objects) ?? {};
      const scriptName = corpus ? corpus.scriptNames.gameObject.get(entry) : script;
      return {
        entry,
        type: 0,
        name: "",
        displayId: 1,
        factionTemplate: 0,
        flags: 0,
        scale: 1,
        data: [],
        scriptName,
        ...more,
      };
    }),
    items: new Obliging(
      (entry) => ({ ...starter.items.get(Object.values(ITEMS)[0])!, entry, displayId: entry }),
      starter.items,
    ),
    spells: new Obliging((id) => sure(id, effect(SpellEffectType.DUMMY)), [
      ...starter.spells,
      ...(setting.auras ?? []).map((id) => [id, sure(id, aura(AuraType.DUMMY))] as const),
      ...(setting.spells ?? []).map((each) => [each.id, each] as const),
    ]),
  };
}

function questLike({ quests }: Content, id: number) {
  const { title, details, objectives, requestItemsText, offerRewardText } = quests.values().next().value!;
  return {
    ...{ id, title, details, objectives, requestItemsText, offerRewardText, zone: 0, level: 1, minLevel: 1 },
    ...{
      requiredClasses: 0,
      requiredRaces: 0,
      previousQuest: 0,
      nextInChain: 0,
      requiredKills: [],
      requiredItems: [],
    },
    ...{ rewardItems: [], rewardChoices: [], rewardMoney: REWARD, rewardMoneyAtMaxLevel: 0 },
    specialFlags: QuestSpecialFlag.NEEDS_EVENT,
  };
}

/** A made-up path goes to and fro on the spot. */
function pathsOf({ creatures }: Setting, corpus?: CorpusRows) {
  const tables = { sharedPaths: new Map(corpus?.sharedPaths), scriptPaths: new Map(corpus?.scriptPaths) };
  const starts = new Map();
  for (const { entry, at, path } of creatures.filter((each) => each.path)) {
    const made = Array.from({ length: path!.points }, (_, i) => ({
      ...pointAt([at![0] + 2 * (i % 2), at![1], at![2]]),
      order: i + 1,
      waitMs: i + 1 === path!.points ? path!.lastWaitMs ?? 0 : 0,
    }));
    const [table, key] = path!.id ? [tables.sharedPaths, path!.id] : [tables.scriptPaths, pathKey(entry, 0)];
    if (corpus && !table.has(key)) throw new Error(`The corpus has no path for ${entry}`);
    const [{ x, y, z }] = table.getOrInsert(key, made);
    starts.set(entry, { x, y, z });
  }
  return { tables, starts };
}
