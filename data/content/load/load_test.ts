import assert from "node:assert/strict";
import { starterTables } from "../../starter/client_tables.ts";
import { pathKey } from "../behaviour.ts";
import { loadContent } from "./load.ts";

const HUMAN_WARRIOR = { race: 1, class: 1 };
const NEEDED = {
  playercreateinfo: [{ ...HUMAN_WARRIOR, map: 0, zone: 12 }],
  player_levelstats: [1, 2, 4].map((level) => ({ ...HUMAN_WARRIOR, level, str: 20 + level })),
  player_classlevelstats: [1, 2, 3, 4].map((level) => ({ class: 1, level, basehp: 10 * level })),
  player_xp_for_level: [{ lvl: 1, xp_for_next_level: 400 }],
};

/** Loads rows that name only the columns that matter. Gaps in the schema are kept out of `leftOut`. */
async function load(more, client = {}) {
  const rows = { ...NEEDED, ...more }, namesOf = (table) => [...new Set(rows[table].flatMap(Object.keys))];
  const { content, leftOut } = await loadContent({
    table: (table) =>
      rows[table] && { columns: namesOf(table).map((name) => ({ name })), rowCount: rows[table].length },
    read(table, columns, visit) {
      const names = columns.map((column) => namesOf(table).find((name) => name.toLowerCase() === column));
      for (const row of rows[table]) visit(names.map((name) => row[name] ?? null));
      return Promise.resolve();
    },
  }, { ...starterTables(), ...client });
  return {
    content,
    leftOut: Object.fromEntries([...leftOut].filter(([cause]) => !cause.startsWith("missing"))),
    gaps: [...leftOut.keys()],
  };
}

const wolf = { Entry: 1, DisplayId2: 604, MinLevel: 10, MaxLevel: 11, UnitClass: 1 };

Deno.test("content that no character could start in is refused, and gaps in the schema are named", async () => {
  await assert.rejects(load({ player_levelstats: [] }), /no rows in player_levelstats.*--classic-db/);
  const { gaps } = await load({});
  assert.ok(
    gaps.includes("missing table creature") && gaps.includes("missing column playercreateinfo.position_x"),
  );
});

Deno.test("a start joins its tables, with the client's outfit and CMaNGOS's rations", async () => {
  const item = (entry, more) => ({ entry, stackable: 20, BuyCount: 5, ...more });
  const { content: { playerStarts: [start, ...others] }, leftOut } = await load({
    item_template: [
      item(1, { spellid_1: 7, spellcategory_1: 11 }),
      item(2, { spellid_2: 7, spellcategory_2: 59 }),
      item(3),
    ],
    playercreateinfo: [HUMAN_WARRIOR, { race: 9, class: 1 }],
    playercreateinfo_item: [{ ...HUMAN_WARRIOR, itemid: 4, amount: 1 }],
    playercreateinfo_skills: [{ raceMask: 0, classMask: 0, skill: 95 }, {
      raceMask: 1,
      classMask: 128,
      skill: 136,
    }, { raceMask: 3, classMask: 1, skill: 43 }],
  }, { startOutfits: new Map([[1, { ...HUMAN_WARRIOR, items: [1, 2, 3] }]]) });
  assert.deepEqual(start.items, [{ item: 1, count: 4 }, { item: 2, count: 2 }, { item: 3, count: 5 }]);
  assert.deepEqual([
    start.skills,
    start.levels.map(({ stats, baseHealth }) => [stats[0], baseHealth]),
    others,
  ], [[95, 43], [[21, 10], [22, 20]], []]);
  assert.deepEqual(leftOut, {
    "start for a race or class that the client lacks": 1,
    "starting item without a template": 1,
  });
});

Deno.test("a creature's figures come from its class and level, or else from its template", async () => {
  const multipliers = {
    HealthMultiplier: 1.5,
    DamageMultiplier: 2,
    DamageVariance: 0.4,
    ArmorMultiplier: 0.5,
  };
  const stated = { MinLevelHealth: 7, MaxLevelHealth: 9, MinMeleeDmg: 1, MaxMeleeDmg: 2, Armor: 3 };
  const { content: { creatures }, leftOut } = await load({
    creature_template_classlevelstats: [10, 11].map((Level) => ({
      Class: 1,
      Level,
      BaseHealthExp0: 10 * Level,
      BaseDamageExp0: 10,
      BaseMeleeAttackPower: 28,
      BaseArmor: 500,
    })),
    creature_template: [{ ...wolf, ...multipliers, ...stated }, {
      ...wolf,
      ...stated,
      Entry: 2,
      UnitClass: 8,
    }, { Entry: 3 }],
  });
  const figures = ({ health, meleeDamage, armor, displayIds }) => [health, meleeDamage, armor, displayIds];
  assert.deepEqual([...creatures.values()].map(figures), [[[150, 165], [20, 28], 250, [604]], [
    [7, 9],
    [1, 2],
    3,
    [604],
  ]]);
  assert.deepEqual(leftOut, { "creature template without a display": 1 });
});

Deno.test("spawns that cannot appear are counted, and the rest find their pools", async () => {
  const { content, leftOut } = await load({
    creature_template: [wolf],
    creature: [...[1, 2, 3, 4, 5, 6, 7].map((guid) => ({ guid, id: guid === 5 ? 0 : 1 })), {
      guid: 8,
      id: 99,
    }, { guid: 9, id: 1, position_x: 1e6 }],
    creature_spawn_entry: [{ guid: 1, entry: 99 }],
    game_event: [{ entry: 1, description: "Fair" }],
    game_event_creature: [{ guid: 7, event: 1 }, { guid: 6, event: -1 }],
    spawn_group: [{ Id: 1, Type: 0, MaxCount: 0 }],
    spawn_group_spawn: [{ Id: 1, Guid: 5 }, { Id: 1, Guid: 6, Chance: 30 }, { Id: 1, Guid: 8 }],
    spawn_group_entry: [{ Id: 1, Entry: 1, MaxCount: 2 }, { Id: 1, Entry: 99 }],
    pool_template: [1, 2, 3].map((entry) => ({ entry, max_limit: 1 })),
    pool_pool: [{ pool_id: 2, mother_pool: 1, chance: 25 }, { pool_id: 3, mother_pool: 1 }],
    pool_creature: [{ guid: 1, pool_entry: 2 }],
    pool_creature_template: [{ id: 1, pool_entry: 3 }],
  });
  assert.deepEqual(leftOut, {
    "creature spawn without a template": 1,
    "creature spawn with an impossible place or id": 1,
    "creature spawn choice without a template": 1,
    "spawn group entry without a template": 1,
  });
  assert.deepEqual(content.eventSpawns.creature.map(({ id }) => id), [7]);
  assert.deepEqual(content.worldEvents.get(1), {
    id: 1,
    name: "Fair",
    brings: { creature: [7], gameObject: [] },
    removes: { creature: [6], gameObject: [] },
  });
  const outline = (
    { limit, members },
  ) => [
    limit,
    ...members.map(({ what, chance }) => [typeof what === "number" ? what : outline(what), chance]),
  ];
  assert.deepEqual(content.spawnPools.map(outline), [[2, [5, 0], [6, 30]], [1, [[1, [1, 0]], 25], [[
    1,
    [2, 0],
    [3, 0],
    [4, 0],
    [7, 0],
  ], 0]]]);
  assert.deepEqual(content.spawnPools[0].entries, [{ entry: 1, count: [0, 2], chance: 0 }]);
});

Deno.test("an event has its schedule, link, quests, changes and letters, and what cannot be used is counted", async () => {
  const daily = { schedule_type: 1, occurence: 1440, length: 60 };
  const { content, leftOut } = await load({
    creature_template: [wolf],
    creature_equip_template: [{ entry: 4, equipentry1: 25 }],
    quest_template: [{ entry: 1 }, { entry: 2 }],
    game_event: [
      { entry: 1, ...daily, holiday: 141, linkedTo: 2 },
      { entry: 2, ...daily, linkedTo: 99 },
      { entry: 3, ...daily },
      { entry: 4, ...daily, length: 1441 },
      { entry: 5, ...daily, schedule_type: 4 },
      { entry: 6, ...daily, occurence: 0 },
    ],
    game_event_time: [
      { entry: 1, start_time: "1970-01-02 01:00:00", end_time: "1970-01-03 00:00:00" },
      { entry: 2, start_time: "0000-00-00 00:00:00", end_time: "2037-12-31 22:59:59" },
    ],
    game_event_quest: [{ quest: 1, event: 1 }, { quest: 2, event: 12 }],
    game_event_creature_data: [{ guid: 7, event: 1, entry_id: 1, equipment_id: 4, spell_start: 5 }],
    game_event_mail: [1, 9].map((senderEntry) => ({
      event: -1,
      raceMask: 2,
      mailTemplateId: 171,
      senderEntry,
    })),
  });
  const { brings: _, removes: __, ...first } = content.worldEvents.get(1);
  assert.deepEqual(first, {
    id: 1,
    name: "",
    holiday: 141,
    linkedTo: 2,
    schedule: { type: 1, everyMinutes: 1440, lengthMinutes: 60, dates: [90_000_000, 172_800_000] },
    quests: [1],
    changes: [{ spawn: 7, entry: 1, displayId: 0, equipment: [25, 0, 0], startSpell: 0, endSpell: 0 }],
    letters: [{ isForEnd: true, races: 2, quest: 0, template: 171, sender: 1 }],
  });
  assert.deepEqual([...content.worldEvents.values()].filter(({ schedule }) => schedule).length, 1);
  assert.deepEqual([...content.quests.keys()], [1]);
  assert.deepEqual(leftOut, {
    "quest of a missing world event": 1,
    "link to a missing world event": 1,
    "event schedule without dates": 1,
    "event schedule with an impossible length": 1,
    "event schedule of an unknown type": 1,
    "game_event_creature_data.spell_start that names nothing": 1,
    "event letter without its sender or quest": 1,
  });
});

Deno.test("a graveyard serves zones, and whole maps", async () => {
  const { content, leftOut } = await load({
    world_safe_locs: [{ id: 1 }],
    game_graveyard_zone: [{ id: 1, ghost_loc: 12 }, { id: 1, ghost_loc: 36, link_kind: 1 }],
  });
  assert.deepEqual([content.graveyards[0].zones, content.graveyards[0].maps, leftOut], [[12], [36], {}]);
});

Deno.test("portals, and reputation for kills that depends on the team", async () => {
  const { content, leftOut } = await load({
    areatrigger_teleport: [
      { id: 1, target_map: 36, required_level: 10, required_item2: 5, status_failed_text: "No." },
      { id: 2, target_position_x: 1e6 },
    ],
    creature_onkill_reputation: [
      {
        creature_id: 7,
        RewOnKillRepFaction2: 76,
        RewOnKillRepValue2: 5,
        MaxStanding2: 4,
        IsTeamAward2: 1,
        TeamDependent: 1,
      },
    ],
    reputation_spillover_template: [{ faction: 72, faction2: 47, rate_2: 0.25, rank_2: 7 }],
  });
  const { destination, level, keys, refusal } = content.portals.get(1);
  assert.deepEqual([destination.map, level, keys, refusal], [36, 10, [5], "No."]);
  assert.deepEqual(leftOut, { "portal that leads off the map": 1 });
  assert.deepEqual(content.killReputation.get(7), [{
    faction: 76,
    amount: 5,
    lastRank: 4,
    reachesParent: true,
    team: 67,
  }]);
  assert.deepEqual(content.spillovers.get(72), [{ faction: 47, share: 0.25, lastRank: 7 }]);
});

Deno.test("loot rows, shared wares, quoted texts and graveyards", async () => {
  const { content } = await load({
    item_template: [{ entry: 1 }, { entry: 2 }],
    creature_template: [{ ...wolf, VendorTemplateId: 9 }],
    creature_loot_template: [{
      entry: 1,
      item: 1,
      ChanceOrQuestChance: -40,
      mincountOrRef: 2,
      maxcount: 3,
      groupid: 1,
    }, { entry: 1, item: 50, ChanceOrQuestChance: 5, mincountOrRef: -50, maxcount: 2 }],
    npc_vendor_template: [{ entry: 9, item: 1, slot: 2 }, { entry: 9, item: 2, slot: 1 }, {
      entry: 9,
      item: 3,
    }],
    broadcast_text: [{ Id: 5, Text1: "Hail." }, { Id: 6, Text: "Rare." }],
    npc_text_broadcast_text: [{ Id: 70, Prob0: 10, Prob1: 90, BroadcastTextId0: 6, BroadcastTextId1: 5 }],
    world_safe_locs: [{ id: 1 }, { id: 2 }],
    game_graveyard_zone: [{ id: 1, ghost_loc: 12, faction: 469 }, { id: 1, ghost_loc: 40, faction: 0 }],
  });
  assert.deepEqual(
    content.creatureLoot.get(1).map((
      { chance, isQuestOnly, count, group, reference },
    ) => [chance, isQuestOnly, count, group, reference]),
    [[40, true, [2, 3], 1, undefined], [5, false, [2, 2], undefined, 50]],
  );
  assert.deepEqual(content.vendors.get(1).map(({ item }) => item), [2, 1]);
  assert.deepEqual(content.npcTexts.get(70), { id: 70, text: "Hail." });
  assert.deepEqual(content.graveyards.map(({ id, zones, team }) => [id, zones, team]), [[1, [12], 469], [1, [
    40,
  ], undefined]]);
});

Deno.test("a creature's flags say how it fights, and what it yields", async () => {
  const { content } = await load({
    creature_template: [
      { ...wolf, ExtraFlags: 0x80_001c, StaticFlags1: 0x276, StaticFlags2: 0x10, DamageSchool: 2, LootId: 5 },
      { ...wolf, Entry: 2, ExtraFlags: 0x40, DamageSchool: 9, ExperienceMultiplier: 1, LootId: 5 },
    ],
  });
  assert.deepEqual([...content.creatureTraits.values()].map(({ melee }) => melee), [{
    school: 2,
    cannotParry: true,
    cannotBlock: true,
    cannotCrush: true,
    parriesWithoutHaste: true,
    swingsBothHands: true,
  }]);
  assert.partialDeepStrictEqual([...content.creatures.values()], [
    { experienceMultiplier: 0, lootId: 0, typeFlags: 1, unitFlags: 0x200_0300 },
    { experienceMultiplier: 1, lootId: 5, unitFlags: 0 },
  ]);
});

Deno.test("scripts, paths, links and groups are read as CMaNGOS's tables state them", async () => {
  const spawn = (guid, id, x) => ({ guid, id, position_x: x });
  const { content } = await load({
    creature_template: [{ ...wolf, ExtraFlags: 0x402, SpellList: 9 }, { ...wolf, Entry: 2 }],
    creature: [spawn(1, 1, 0), spawn(2, 1, 50), spawn(3, 2, 45)],
    creature_linking_template: [{ entry: 2, master_entry: 1, flag: 3, search_range: 60 }],
    creature_ai_scripts: [
      { id: 1, creature_id: -3, event_type: 2, event_param1: 15, action2_type: 11, action2_param1: 133 },
      { id: 2, creature_id: -3, event_flags: 0x80 },
    ],
    dbscripts_on_relay: [
      { id: 1, delay: 5, command: 1 },
      { id: 1, priority: 1, command: 2 },
      { id: 1, command: 3, datalong2: 7, dataint4: 8 },
    ],
    creature_movement_template: [{ Entry: 1, PathId: 2, Point: 1, ScriptId: 6 }],
    creature_addon: [{ guid: 1, auras: "12  34 " }],
    spawn_group: [{ Id: 4, Flags: 1 }],
    spawn_group_spawn: [1, 0, -1].map((SlotId, index) => ({ Id: 4, Guid: index + 1, SlotId })),
  });
  assert.partialDeepStrictEqual([...content.creatureTraits], [[1, {
    isGuard: true,
    isDefensive: true,
    spellList: 9,
  }]]);
  assert.deepEqual([content.creatureTraits.size, [...content.creatureLinks]], [1, [[3, {
    master: 2,
    flags: 3,
  }]]]);
  assert.deepEqual(content.aiEvents.get(-3).map(({ values, actions }) => [values[0], actions]), [[15, [{
    type: 11,
    values: [133, 0, 0],
  }]]]);
  const steps = content.dbScripts.relay.get(1);
  assert.deepEqual([steps.map(({ command }) => command), steps[0].values, steps[0].extras], [[3, 2, 1], [
    0,
    7,
    0,
  ], [0, 0, 0, 8]]);
  assert.deepEqual([content.templateWaypoints.size, content.furtherPaths.get(pathKey(1, 2))[0].script], [
    0,
    6,
  ]);
  assert.deepEqual([content.spawnAddons.get(1).auras, content.creatureGroups[0].ranks], [[12, 34], [2, 1]]);
});
