/** Battlegrounds, their battlemasters, and the events that their spawns belong to. */
import type { Battleground, BattlegroundTables, BattleSpawn } from "../battlegrounds.ts";
import type { Place } from "../players.ts";
import { isPlace, type Spawn, type SpawnKind } from "../spawns.ts";
import type { Row, Source } from "./source.ts";

/** A side is one raid. */
const MOST_ON_A_SIDE = 40;
const NO_EVENT = 255;

export async function loadBattlegrounds(
  source: Source,
  spawns: Readonly<Record<SpawnKind, readonly Spawn[]>>,
): Promise<BattlegroundTables> {
  const places = await source.byKey("world_safe_locs", "id", placeIn);
  const byId = await source.byKey(
    "battleground_template",
    "id",
    (row) => battlegroundIn(source, row, places),
  );
  const battlegrounds = new Map(byId.values().map((each) => [each.map, each]));
  return {
    battlegrounds,
    battlePlaces: new Map(places.entries().filter(([, { map }]) => battlegrounds.has(map))),
    battlemasters: await source.byKey(
      "battlemaster_entry",
      "entry",
      (row) =>
        byId.get(row.number("bg_template"))?.map ?? source.leaveOut("battlemaster without a battleground"),
    ),
    battleSpawns: await loadBattleSpawns(source, spawns),
  };
}

function placeIn(row: Row): Place | undefined {
  const [map, x, y, z, orientation] = ["map", "x", "y", "z", "o"].map((column) => row.number(column));
  return isPlace({ x, y, z }) ? { map, x, y, z, orientation } : undefined;
}

/** It lies on the map of its starts. */
function battlegroundIn(
  source: Source,
  row: Row,
  places: ReadonlyMap<number, Place>,
): Battleground | undefined {
  const starts = { alliance: row.number("AllianceStartLoc"), horde: row.number("HordeStartLoc") };
  const map = places.get(starts.alliance)?.map;
  if (map === undefined || places.get(starts.horde)?.map !== map) {
    return source.leaveOut("battleground without a start for each side");
  }
  const minPlayers = Math.max(1, row.number("MinPlayersPerTeam")),
    maxPlayers = row.number("MaxPlayersPerTeam");
  if (minPlayers > maxPlayers || maxPlayers > MOST_ON_A_SIDE) {
    return source.leaveOut("battleground with impossible numbers of players");
  }
  return {
    id: row.number("id"),
    map,
    minPlayers,
    maxPlayers,
    minLevel: row.number("MinLvl"),
    maxLevel: row.number("MaxLvl"),
    starts,
    startYards: row.number("StartMaxDist"),
    insigniaLoot: row.number("PlayerSkinReflootId"),
  };
}

/** A spawn whose event is not among `battleground_events` is always there, as in CMaNGOS. */
async function loadBattleSpawns(
  source: Source,
  spawns: Readonly<Record<SpawnKind, readonly Spawn[]>>,
): Promise<Map<number, BattleSpawn[]>> {
  const eventIn = (row: Row): Pick<BattleSpawn, "event" | "state"> => ({
    event: row.number("event1"),
    state: row.number("event2"),
  });
  const events = await source.grouped("battleground_events", "map", eventIn);
  const byMap = new Map<number, BattleSpawn[]>();
  for (const kind of ["creature", "gameObject"] as const) {
    const links = await source.byKey(`${kind.toLowerCase()}_battleground`, "guid", eventIn);
    for (const { id, map } of spawns[kind]) {
      const link = links.get(id);
      if (!link || link.event === NO_EVENT || link.state === NO_EVENT) continue;
      if (events.get(map)?.some(({ event, state }) => event === link.event && state === link.state)) {
        byMap.getOrInsertComputed(map, () => []).push({ kind, id, ...link });
      } else source.leaveOut("link of a spawn to an unknown battleground event");
    }
  }
  return byMap;
}
