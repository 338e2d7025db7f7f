/** How creatures look, move and band together. */
import { distance } from "../../../lib/geometry.ts";
import { School } from "../../client/spell_codes.ts";
import {
  type Behaviour,
  type CreatureAddon,
  type CreatureDefences,
  type CreatureGroup,
  type CreatureLink,
  type CreatureTraits,
  type CreatureVariant,
  type MeleeStyle,
  pathKey,
  PLAIN_TRAITS,
} from "../behaviour.ts";
import { type CreatureSpawn, PATROLS } from "../creatures.ts";
import { loadEquipment } from "./creatures.ts";
import { loadScripts } from "./scripts.ts";
import { type Row, series, type Source } from "./source.ts";
import { loadWaypoints } from "./spawns.ts";

const ExtraFlag = {
  LOCKS_RAID: 0x1,
  NO_AGGRO_ON_SIGHT: 0x2,
  NO_PARRY: 0x4,
  NO_PARRY_HASTE: 0x8,
  NO_BLOCK: 0x10,
  GUARD: 0x400,
  NO_CALL_FOR_HELP: 0x800,
  NO_MELEE: 0x2_0000,
  DUAL_WIELD: 0x80_0000,
} as const;
const StaticFlag = { UNKILLABLE: 0x8, SESSILE: 0x100, NO_MELEE: 0x10_0000 } as const;
const StaticFlag2 = { NO_CRUSHING_BLOWS: 0x10 } as const;
const RESISTANCE_COLUMNS = ["Holy", "Fire", "Nature", "Frost", "Shadow", "Arcane"].map((school) =>
  `Resistance${school}`
);
const DEFENCE_COLUMNS = [...RESISTANCE_COLUMNS, "SchoolImmuneMask", "MechanicImmuneMask"];
const TEMPLATE_SPELLS = 10;
const TRAIT_COLUMNS = ["Entry", "ExtraFlags", "StaticFlags1", "CallForHelp", "SpellList", "MovementType"];
const MELEE_COLUMNS = ["StaticFlags2", "DamageSchool"];
const HONOR_COLUMNS = ["Civilian", "RacialLeader"];
const RUNS_AT_SPAWN = 0x1;

export async function loadBehaviour(source: Source, spawns: readonly CreatureSpawn[]): Promise<Behaviour> {
  const variants = await loadVariants(source);
  return {
    ...await loadScripts(source),
    creatureTraits: await source.byKey("creature_template", "Entry", readTraits, [
      ...TRAIT_COLUMNS,
      ...DEFENCE_COLUMNS,
      ...MELEE_COLUMNS,
      ...HONOR_COLUMNS,
    ]),
    templateSpells: await source.byKey(
      "creature_template_spells",
      "entry",
      (row) =>
        row.number("setId") === 0 ? series(TEMPLATE_SPELLS, (n) => row.number(`spell${n}`)) : undefined,
    ),
    creatureImmunities: await source.grouped(
      "creature_immunities",
      "Entry",
      (row) =>
        row.number("SetId") === 0 ? { type: row.number("Type"), value: row.number("Value") } : undefined,
    ),
    spawnAddons: await source.byKey("creature_addon", "guid", readAddon),
    templateAddons: await source.byKey("creature_template_addon", "entry", readAddon),
    variants,
    spawnVariants: await source.byKey("creature_spawn_data", "Guid", (row) => variants.get(row.number("Id"))),
    furtherPaths: await loadWaypoints(
      source,
      "creature_movement_template",
      (row) => row.number("PathId") === 0 ? undefined : pathKey(row.number("Entry"), row.number("PathId")),
    ),
    sharedPaths: await loadWaypoints(source, "waypoint_path", (row) => row.number("PathId")),
    scriptPaths: await loadWaypoints(
      source,
      "script_waypoint",
      (row) => pathKey(row.number("Entry"), row.number("PathId")),
    ),
    creatureLinks: await loadLinks(source, spawns),
    creatureGroups: await loadGroups(source),
  };
}

function readTraits(row: Row): CreatureTraits | undefined {
  const extra = row.number("ExtraFlags"), fixed = row.number("StaticFlags1");
  const traits: CreatureTraits = {
    isDefensive: (extra & ExtraFlag.NO_AGGRO_ON_SIGHT) !== 0,
    isGuard: (extra & ExtraFlag.GUARD) !== 0,
    ...row.number("Civilian") !== 0 && { isCivilian: true },
    ...row.number("RacialLeader") !== 0 && { isRacialLeader: true },
    callsForHelp: !(extra & ExtraFlag.NO_CALL_FOR_HELP),
    helpYards: row.number("CallForHelp"),
    swings: !(extra & ExtraFlag.NO_MELEE || fixed & StaticFlag.NO_MELEE),
    isSessile: (fixed & StaticFlag.SESSILE) !== 0,
    cannotDie: (fixed & StaticFlag.UNKILLABLE) !== 0,
    locksRaid: extra & ExtraFlag.LOCKS_RAID ? true : undefined,
    spellList: row.number("SpellList"),
    defences: readDefences(row),
    melee: readMeleeStyle(row),
    patrol: PATROLS[row.number("MovementType")],
  };
  const names = Object.keys(traits) as (keyof CreatureTraits)[];
  return names.some((name) => traits[name] !== PLAIN_TRAITS[name]) ? traits : undefined;
}

function readDefences(row: Row): CreatureDefences | undefined {
  if (DEFENCE_COLUMNS.every((column) => row.number(column) === 0)) return undefined;
  return {
    resistances: RESISTANCE_COLUMNS.map((column) => row.number(column)),
    immuneSchools: row.number("SchoolImmuneMask"),
    immuneMechanics: row.number("MechanicImmuneMask"),
  };
}

function readMeleeStyle(row: Row): MeleeStyle | undefined {
  const has = (flag: number): boolean => (row.number("ExtraFlags") & flag) !== 0;
  const style: MeleeStyle = {
    school: Object.values(School).find((each) => each === row.number("DamageSchool")),
    cannotParry: has(ExtraFlag.NO_PARRY),
    cannotBlock: has(ExtraFlag.NO_BLOCK),
    cannotCrush: (row.number("StaticFlags2") & StaticFlag2.NO_CRUSHING_BLOWS) !== 0,
    parriesWithoutHaste: has(ExtraFlag.NO_PARRY_HASTE),
    swingsBothHands: has(ExtraFlag.DUAL_WIELD),
  };
  return Object.values(style).some(Boolean) ? style : undefined;
}

function readAddon(row: Row): CreatureAddon {
  return {
    mount: row.number("mount"),
    standState: row.number("stand_state"),
    sheath: row.number("sheath_state"),
    emote: row.number("emote"),
    auras: row.text("auras").match(/\d+/g)?.map(Number) ?? [],
  };
}

async function loadVariants(source: Source): Promise<Map<number, CreatureVariant>> {
  const equipment = await loadEquipment(source);
  return source.byKey("creature_spawn_data_template", "Entry", (row) => {
    const stated = (column: string): number | undefined =>
      row.number(column) < 0 ? undefined : row.number(column);
    return {
      npcFlags: stated("NpcFlags"),
      unitFlags: stated("UnitFlags"),
      factionTemplate: row.number("Faction") || undefined,
      displayId: row.number("ModelId") || undefined,
      equipment: row.number("EquipmentId") === 0 ? [] : equipment.get(row.number("EquipmentId")),
      health: row.number("CurHealth") || undefined,
      runs: (row.number("SpawnFlags") & RUNS_AT_SPAWN) !== 0,
      relay: row.number("RelayId"),
    };
  });
}

/** A link between entries joins each spawn of the one to the nearest spawn of the other. */
async function loadLinks(
  source: Source,
  spawns: readonly CreatureSpawn[],
): Promise<Map<number, CreatureLink>> {
  const links = await source.byKey(
    "creature_linking",
    "guid",
    (row) => ({ master: row.number("master_guid"), flags: row.number("flag") }),
  );
  const byEntry = Map.groupBy(spawns, ({ entry }) => entry);
  await source.each("creature_linking_template", (row) => {
    const onMap = (column: string): CreatureSpawn[] =>
      byEntry.get(row.number(column))?.filter(({ map }) => map === row.number("map")) ?? [];
    const masters = onMap("master_entry"),
      followers = onMap("entry"),
      reach = row.number("search_range") || Infinity;
    if (masters.length === 0 || followers.length === 0) {
      return source.leaveOut("link to a creature with no spawn");
    }
    for (const spawn of followers) {
      const [master] = masters.filter((each) => each !== spawn && distance(spawn, each) <= reach)
        .sort((one, other) => distance(spawn, one) - distance(spawn, other));
      if (master) links.getOrInsert(spawn.id, { master: master.id, flags: row.number("flag") });
    }
  });
  return links;
}

async function loadGroups(source: Source): Promise<CreatureGroup[]> {
  const spawns = await source.grouped(
    "spawn_group_spawn",
    "Id",
    (row) => ({ id: row.number("Guid"), slot: row.number("SlotId") }),
  );
  const formations = await source.byKey("spawn_group_formation", "Id", (row) => ({
    shape: row.number("FormationType"),
    spread: row.number("FormationSpread"),
    path: row.number("PathId"),
    patrol: PATROLS[row.number("MovementType")],
  }));
  return source.list("spawn_group", (row) => {
    if (row.number("Type") !== 0) return undefined;
    const id = row.number("Id"), members = (spawns.get(id) ?? []).sort((one, other) => one.slot - other.slot);
    return {
      id,
      flags: row.number("Flags"),
      members: members.map(({ id }) => id),
      ranks: members.filter(({ slot }) => slot >= 0).map(({ id }) => id),
      formation: formations.get(id),
    };
  });
}
