import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { flatDistance } from "../../lib/geometry.ts";
import { needsShared, sharedPath } from "../../tests/support/needs.ts";
import { unsupportedIn } from "../../world/unsupported.ts";
import { figureOf } from "../client/game_objects.ts";
import { reactionOf } from "../client/reaction.ts";
import { AuraType, SpellEffectType } from "../client/spell_codes.ts";
import { CreatureType, NpcFlag } from "../content/creatures.ts";
import { QuestSpecialFlag } from "../content/quests.ts";
import { gather } from "./assembly/gather.ts";
import { CLASS_SPELLS } from "./classes/mod.ts";
import { starterContent } from "./content.ts";
import { AREAS, CREATURES, FACTIONS, ITEMS, OBJECTS, QUESTS, RACES, SPELLS } from "./ids.ts";
import { MALTINGS_CREATURES } from "./ids/maltings.ts";
import { PLACES } from "./places.ts";
import { COMMON_SPELLS } from "./tables/spells.ts";

const content = starterContent();
const { creatures, items, spells, quests, areas, factionTemplates, gameObjects, creatureSpawns } = content;
const SIGHT = 100, WIDEST_NOTICE = 30;
const AI_CAST = 11, AI_SUMMON = 12, SCRIPT_SUMMON = 10;

function assertAllIn(table: ReadonlyMap<number, unknown>, what: string, ids: Iterable<number | undefined>) {
  for (const id of ids) assert(!id || table.has(id), `there is no ${what} ${id}`);
}

const templateOf = ({ entry }: { entry: number }) => creatures.get(entry)!;
const regard = (entry: number, faction: number = FACTIONS.human) =>
  reactionOf(factionTemplates.get(templateOf({ entry }).factionTemplate), factionTemplates.get(faction));
const rowsOf = <T>(...tables: ReadonlyMap<number, readonly T[]>[]) =>
  tables.flatMap((table) => [...table.values()].flat());
const keysWith = (table: ReadonlyMap<number, readonly number[]>, id: number) =>
  [...table.keys()].filter((key) => table.get(key)!.includes(id));
/** Below zero, a game object's. */
const spawnsOf = (entry: number) =>
  (entry > 0 ? [...creatureSpawns, ...content.eventSpawns.creature] : content.gameObjectSpawns).filter((
    spawn,
  ) => spawn.entry === Math.abs(entry));
const sourcesOf = (item: number) => [
  ...[...content.creatureLoot].filter(([, rows]) => rows.some((row) => row.item === item)).map(([entry]) =>
    entry
  ),
  ...[...content.gameObjectLoot].filter(([, rows]) => rows.some((row) => row.item === item)).map(([entry]) =>
    -entry
  ),
];
const effects = [...spells.values()].flatMap((spell) => spell.effects);
const actions = rowsOf(content.aiEvents).flatMap((event) => event.actions);
const steps = rowsOf(...Object.values(content.dbScripts));
const { herald, camps, raid, cities } = content.invasion;
const invaders = [
  ...[
    herald.entry,
    camps.shard,
    camps.crackedShard,
    camps.cultist,
    camps.shadow,
    raid.escort,
    ...raid.leaders,
  ],
  ...camps.garrisons.flatMap(({ common, rare }) => [...common, ...rare]),
  ...cities.map(({ prize }) => prize),
];
const questsOfEvents = [...content.worldEvents.values()].flatMap(({ quests = [] }) => quests);
const summoned = [
  ...invaders,
  // By the bosses' scripts.
  MALTINGS_CREATURES.apprentice,
  MALTINGS_CREATURES.dreg,
  MALTINGS_CREATURES.regular,
  ...actions.filter(({ type }) => type === AI_SUMMON).map(({ values }) => values[0]),
  ...steps.filter(({ command }) => command === SCRIPT_SUMMON).map(({ values }) => values[0]),
  ...effects.filter(({ type }) =>
    type === SpellEffectType.SUMMON_PET ||
    (type >= SpellEffectType.SUMMON_TOTEM_SLOT1 && type <= SpellEffectType.SUMMON_TOTEM_SLOT4)
  ).map(({ miscValue }) => miscValue),
];

Deno.test("the game has code for all that the valley uses", () => {
  assert.deepEqual([...unsupportedIn(content)], []);
});

Deno.test("each named id is its own, and has a row", () => {
  const named = [[SPELLS, spells], [ITEMS, items], [QUESTS, quests], [CREATURES, creatures], [
    OBJECTS,
    gameObjects,
  ], [AREAS, areas]] as const;
  for (const [ids, table] of named) {
    for (const [name, id] of Object.entries(ids)) assert(table.has(id), `there is no ${name}`);
    assert.equal(new Set(Object.values(ids)).size, Object.keys(ids).length);
  }
});

Deno.test("no row takes the place of another with the same id", () => {
  const kinds = ["creatures", "objects", "quests", "items", "areas", "triggers", "graveyards"].map(gather);
  for (const rows of [...kinds, [...COMMON_SPELLS, ...CLASS_SPELLS, ...gather("spells")]]) {
    const sharing = Map.groupBy(rows, ({ id, entry }) => entry ?? id).values().filter(({ length }) =>
      length > 1
    );
    assert.deepEqual(sharing.flatMap((each) => each.map(({ name, title }) => name ?? title)).toArray(), []);
  }
});

Deno.test("every reference in the content resolves", () => {
  assertAllIn(creatures, "creature", [
    ...creatureSpawns.map(({ entry }) => entry),
    ...summoned,
    ...effects.filter(({ aura }) => aura === AuraType.TRANSFORM).map(({ miscValue }) => miscValue),
  ]);
  assertAllIn(spells, "spell", [
    ...effects.map(({ triggerSpell }) => triggerSpell),
    ...[...items.values()].flatMap((item) => item.spells.map(({ spell }) => spell)),
    ...actions.filter(({ type }) => type === AI_CAST).map(({ values }) => values[0]),
    ...[...content.spellLists.values()].flatMap((list) => list.spells.map(({ spell }) => spell)),
    ...rowsOf(content.templateSpells),
  ]);
  assertAllIn(items, "item", [
    ...rowsOf<{ item: number }>(content.creatureLoot, content.gameObjectLoot, content.vendors).map((
      { item },
    ) => item),
    ...[...spells.values()].flatMap(({ reagents }) => reagents.map(({ item }) => item)),
    ...effects.filter(({ type }) => type === SpellEffectType.CREATE_ITEM).map(({ itemType }) => itemType),
  ]);
  for (const creature of creatures.values()) {
    assertAllIn(content.creatureModels, "model", creature.displayIds);
    assertAllIn(factionTemplates, "faction template", [creature.factionTemplate]);
    assert(
      spawnsOf(creature.entry).length > 0 || summoned.includes(creature.entry),
      `${creature.name} never appears`,
    );
  }
  for (const object of gameObjects.values()) {
    assertAllIn(content.locks, "lock", [figureOf(object, "lock")]);
    assertAllIn(content.gameObjectLoot, "loot", [figureOf(object, "loot")]);
    assertAllIn(quests, "quest", [figureOf(object, "quest")]);
  }
  for (const race of content.races.values()) {
    assertAllIn(content.creatureModels, "model", [race.maleDisplayId, race.femaleDisplayId]);
    assertAllIn(factionTemplates, "faction template", [race.factionTemplate]);
  }
  for (const start of content.playerStarts) {
    assertAllIn(items, "item", start.items.map(({ item }) => item));
    assertAllIn(spells, "spell", start.spells);
    assert.equal(start.levels.length, content.experienceForLevel.length + 1);
  }
  for (const quest of quests.values()) {
    assertAllIn(quests, "quest", [quest.previousQuest, quest.nextInChain, quest.breadcrumbFor]);
    assertAllIn(
      items,
      "item",
      [...quest.requiredItems, ...quest.rewardItems, ...quest.rewardChoices].map(({ item }) => item),
    );
  }
});

Deno.test("the races and classes are vanilla's forty pairs", () => {
  const classesOf = (race: number) =>
    content.playerStarts.filter((start) => start.race === race).map((start) => start.class);
  assert.deepEqual(Object.values(RACES).map(classesOf), [
    [1, 2, 4, 5, 8, 9],
    [1, 3, 4, 7, 9],
    [1, 2, 3, 4, 5],
    [1, 3, 4, 5, 11],
    [1, 4, 5, 8, 9],
    [1, 3, 7, 11],
    [1, 4, 8, 9],
    [1, 3, 4, 5, 7, 8],
  ]);
});

Deno.test("each quest has one beginning, and its objectives say where its goals and its end are", () => {
  for (const quest of quests.values()) {
    const { id, title, objectives, sourceItem } = quest;
    const beginnings = [
      ...keysWith(content.questStarters, id),
      ...keysWith(content.objectQuestStarters, id),
      ...items.values().filter(({ startsQuest }) => startsQuest === id),
    ];
    assert.equal(beginnings.length, 1, title);

    const places = [...objectives.matchAll(/\(x (-?\d+), y (-?\d+)\)/g)].map(([, x, y]) => ({
      x: Number(x),
      y: Number(y),
      z: 0,
    }));
    const [ender] = keysWith(content.questEnders, id);
    assert.equal(flatDistance(places.pop()!, spawnsOf(ender)[0]), 0, title);
    assert(!quest.nextInChain || content.questStarters.get(ender)!.includes(quest.nextInChain), title);

    const goals = [
      ...quest.requiredKills.map(({ creature, count }) => ({ sources: [creature], count })),
      ...quest.requiredItems.filter(({ item }) => item !== sourceItem?.item).map(({ item, count }) => ({
        sources: sourcesOf(item),
        count,
      })),
    ];
    // An invasion's camps raise their minions without end.
    for (const { sources, count } of goals.filter(({ sources }) => !invaders.includes(sources[0]))) {
      const isNamed = (entry: number) =>
        objectives.includes((entry > 0 ? creatures.get(entry) : gameObjects.get(-entry))!.name.slice(0, -1));
      const inSight = sources.filter(isNamed).flatMap(spawnsOf).filter((spawn) =>
        places.some((place) => flatDistance(place, spawn) < SIGHT)
      );
      assert(inSight.length >= count, `${title} needs ${count}, and points to ${inSight.length}`);
    }
    for (const trigger of keysWith(content.explorationQuests, id)) {
      assert.equal(flatDistance(places[0], content.areaTriggers.get(trigger)!), 0, title);
    }
  }
});

for (const race of ["human", "orc"] as const) {
  Deno.test(`the quests and their kills alone take ${race}s to level 10, with none too hard on the way`, () => {
    const open = [...quests.values()].filter(({ id, requiredRaces, specialFlags }) =>
      (requiredRaces || -1) & 1 << RACES[race] - 1 && specialFlags !== QuestSpecialFlag.REPEATABLE &&
      id !== QUESTS.voteLeeks && !questsOfEvents.includes(id)
    ).sort((one, other) => one.level - other.level);
    let level = 1, experience = 0;
    for (const quest of open) {
      assert(level >= quest.minLevel && level >= quest.level - 2, `${quest.title} comes at level ${level}`);
      const prey = [
        ...quest.requiredKills.filter(({ spell }) => !spell),
        ...quest.requiredItems.map(({ item, count }) => ({ creature: sourcesOf(item)[0], count })),
      ];
      for (const { creature, count } of prey.filter(({ creature }) => creature > 0)) {
        experience += count * (45 + 5 * Math.min(level, creatures.get(creature)!.level[0]));
      }
      experience += quest.rewardMoneyAtMaxLevel / 0.6;
      while (experience >= content.experienceForLevel[level - 1]) {
        experience -= content.experienceForLevel[level++ - 1];
      }
    }
    assert.equal(level, 10);
  });
}

Deno.test("buying and selling back never makes money", () => {
  for (const item of items.values()) assert(item.sellPrice * item.buyCount <= item.buyPrice, item.name);
});

for (
  const [side, start, faction, quest, vendor, prey] of [
    ["Alliance", PLACES.start, FACTIONS.human, QUESTS.kill, CREATURES.trader, CREATURES.shoat],
    ["Horde", PLACES.hordeStart, FACTIONS.orc, QUESTS.beetles, CREATURES.sutler, CREATURES.cinderBeetle],
  ] as const
) {
  Deno.test(`a newcomer of the ${side} sees the first giver, a vendor and peaceable prey`, () => {
    const inSight = creatureSpawns.filter((spawn) =>
      spawn.map === 0 && flatDistance(spawn, start) + spawn.wanderDistance < SIGHT
    )
      .sort((a, b) => flatDistance(a, start) - flatDistance(b, start)).map(templateOf);
    const nearestWith = (flag: number) => inSight.find(({ npcFlags }) => npcFlags & flag)!.entry;
    assert(content.questStarters.get(nearestWith(NpcFlag.QUEST_GIVER))!.includes(quest));
    assert.equal(nearestWith(NpcFlag.VENDOR), vendor);
    const weakest = inSight.filter(({ level, npcFlags, type }) =>
      level[0] === 1 && !npcFlags && type !== CreatureType.CRITTER
    );
    assert(weakest.length >= 10 && weakest.every(({ entry }) => entry === prey));
    assert.deepEqual(
      [vendor, CREATURES.reeve, CREATURES.spiritHealer, prey, CREATURES.grubber, CREATURES.collector].map((
        entry,
      ) => regard(entry, faction)),
      ["friendly", "friendly", "friendly", "neutral", "hostile", "hostile"],
    );
  });
}

Deno.test("nothing hostile comes near a friend, the first prey, a thing to fetch in peace or the wall's middle", () => {
  const safe = [
    PLACES.northOfWall,
    ...creatureSpawns.filter((spawn) => templateOf(spawn).npcFlags),
    ...[CREATURES.shoat, CREATURES.cinderBeetle, -OBJECTS.thistle, -OBJECTS.brazier].flatMap(spawnsOf),
  ];
  for (
    const enemy of creatureSpawns.filter((spawn) =>
      !templateOf(spawn).npcFlags && regard(spawn.entry) === "hostile"
    )
  ) {
    for (const place of safe.filter(({ map = 0 }) => map === enemy.map)) {
      assert(
        flatDistance(enemy, place) - enemy.wanderDistance > WIDEST_NOTICE,
        `${templateOf(enemy).name} at ${place.x}, ${place.y}`,
      );
    }
  }
});

Deno.test("creature displays are retail's", needsShared, () => {
  const dump = sharedPath("corpus/mangoszero-database/World/Setup/FullDB/creature_model_info.sql.gz");
  const rows = gunzipSync(readFileSync(dump)).toString().matchAll(/^\((\d+),[^,]+,[^,]+,(\d)/gm);
  const genders = new Map(rows.map(([, id, gender]) => [Number(id), Number(gender)] as const));
  for (const { displayId, gender } of content.creatureModels.values()) {
    assert.equal(genders.get(displayId), gender);
  }
});
