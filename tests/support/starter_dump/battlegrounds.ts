import type { Content } from "../../../data/content/content.ts";
import { keyed, type Tables } from "./cells.ts";

export function battlegroundTables({ battlegrounds, battlemasters, battleSpawns }: Content): Tables {
  const links = [...battleSpawns].flatMap(([map, spawns]) => spawns.map((spawn) => ({ map, ...spawn })));
  const linksOf = (kind: string) =>
    links.filter((link) => link.kind === kind).map(({ id, event, state }) => ({
      guid: id,
      event1: event,
      event2: state,
    }));
  const events = Map.groupBy(links, ({ map, event, state }) => `${map} ${event} ${state}`);
  return {
    battleground_template: keyed(battlegrounds, (_, row) => ({
      id: row.id,
      MinPlayersPerTeam: row.minPlayers,
      MaxPlayersPerTeam: row.maxPlayers,
      MinLvl: row.minLevel,
      MaxLvl: row.maxLevel,
      AllianceStartLoc: row.starts.alliance,
      HordeStartLoc: row.starts.horde,
      StartMaxDist: row.startYards,
      PlayerSkinReflootId: row.insigniaLoot,
    })),
    battlemaster_entry: keyed(
      battlemasters,
      (entry, map) => ({ entry, bg_template: battlegrounds.get(map)!.id }),
    ),
    battleground_events: [...events.values()].map(([{ map, event, state }]) => ({
      map,
      event1: event,
      event2: state,
    })),
    creature_battleground: linksOf("creature"),
    gameobject_battleground: linksOf("gameObject"),
  };
}
