/** Portals, inns, dungeons, reputation, and spells that come with others. */
import type {
  CharacterTables,
  DungeonEncounter,
  KillReputation,
  Portal,
  Spillover,
} from "../character_tables.ts";
import { Team } from "../players.ts";
import { isPlace } from "../spawns.ts";
import { type Row, series, type Source } from "./source.ts";

/** Whom each half of a row is for, where the row depends on the team. */
const TEAMS = [Team.ALLIANCE, Team.HORDE];

const Credit = { KILL: 0, CAST: 1 } as const;

export async function loadCharacterTables(source: Source): Promise<CharacterTables> {
  return {
    portals: await source.byKey("areatrigger_teleport", "id", (row) => readPortal(source, row)),
    inns: await source.byKey("areatrigger_tavern", "id", (row) => row.text("name")),
    dungeons: await source.byKey("instance_template", "map", (row) => ({
      parent: row.number("parent"),
      entrance: {
        map: row.number("ghostEntranceMap"),
        x: row.number("ghostEntranceX"),
        y: row.number("ghostEntranceY"),
      },
      allowsMounts: row.number("mountAllowed") !== 0,
      maxPlayers: row.number("maxPlayers"),
      resetDays: row.number("reset_delay"),
    })),
    dungeonEncounters: await loadEncounters(source),
    killReputation: await source.byKey("creature_onkill_reputation", "creature_id", readKillReputation),
    spillovers: await source.byKey("reputation_spillover_template", "faction", readSpillovers),
    reputationRates: await source.byKey("reputation_reward_rate", "faction", (row) => ({
      kill: row.number("creature_rate"),
      quest: row.number("quest_rate"),
      spell: row.number("spell_rate"),
    })),
    spellCompanions: await source.grouped("spell_learn_spell", "entry", (row) => row.number("SpellID")),
  };
}

function readPortal(source: Source, row: Row): Portal | undefined {
  const destination = {
    map: row.number("target_map"),
    x: row.number("target_position_x"),
    y: row.number("target_position_y"),
    z: row.number("target_position_z"),
    orientation: row.number("target_orientation"),
  };
  if (!isPlace(destination)) return source.leaveOut("portal that leads off the map");
  return {
    destination,
    level: row.number("required_level"),
    keys: [row.number("required_item"), row.number("required_item2")].filter(Boolean),
    quest: row.number("required_quest_done"),
    condition: row.number("condition_id"),
    refusal: row.text("status_failed_text"),
  };
}

function readKillReputation(row: Row): readonly KillReputation[] {
  return series(TEAMS.length, (n) =>
    row.number(`RewOnKillRepFaction${n}`) && {
      faction: row.number(`RewOnKillRepFaction${n}`),
      amount: row.number(`RewOnKillRepValue${n}`),
      lastRank: row.number(`MaxStanding${n}`),
      reachesParent: row.number(`IsTeamAward${n}`) !== 0,
      team: row.number("TeamDependent") ? TEAMS[n - 1] : undefined,
    });
}

function readSpillovers(row: Row): readonly Spillover[] {
  return series(4, (n) =>
    row.number(`faction${n}`) &&
    {
      faction: row.number(`faction${n}`),
      share: row.number(`rate_${n}`),
      lastRank: row.number(`rank_${n}`),
    });
}

/** The second table comes with CMaNGOS itself, so a dump of classic-db alone has no encounters. */
async function loadEncounters(source: Source): Promise<Map<number, DungeonEncounter[]>> {
  if (!source.has("instance_dungeon_encounters")) return new Map();
  const credits = await source.byKey("instance_encounters", "entry", (row) => ({
    creature: row.number("creditType") === Credit.KILL ? row.number("creditEntry") : 0,
    spell: row.number("creditType") === Credit.CAST ? row.number("creditEntry") : 0,
  }));
  return source.grouped("instance_dungeon_encounters", "MapId", (row) => {
    const id = row.number("Id"), credit = credits.get(id);
    return credit && { id, ...credit, variable: row.number("CompleteWorldStateID") };
  });
}
