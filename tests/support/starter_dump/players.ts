import type { Content } from "../../../data/content/content.ts";
import { type Row, type Tables } from "./cells.ts";

export function playerTables(content: Content): Tables {
  const { playerStarts, experienceForLevel, explorationExperience, graveyards } = content;
  const perStart = (rowsOf: (start: Content["playerStarts"][number]) => readonly Row[]): Row[] =>
    playerStarts.flatMap((start) =>
      rowsOf(start).map((row) => ({ race: start.race, class: start.class, ...row }))
    );
  const oneForEachClass = new Map(playerStarts.map((start) => [start.class, start])).values();
  return {
    playercreateinfo: perStart(({ place: { map, x, y, z, orientation }, zone }) => [
      { map, zone, position_x: x, position_y: y, position_z: z, orientation },
    ]),
    playercreateinfo_action: perStart(({ actionButtons }) => actionButtons),
    playercreateinfo_item: perStart(({ items }) =>
      items.map(({ item, count }) => ({ itemid: item, amount: count }))
    ),
    playercreateinfo_spell: perStart(({ spells }) => spells.map((Spell) => ({ Spell }))),
    playercreateinfo_skills: playerStarts.flatMap((start) =>
      start.skills.map((skill) => ({
        raceMask: 1 << start.race - 1,
        classMask: 1 << start.class - 1,
        skill,
        step: 0,
      }))
    ),
    player_levelstats: perStart(({ levels }) =>
      levels.map(({ stats: [str, agi, sta, inte, spi] }, index) => ({
        level: index + 1,
        str,
        agi,
        sta,
        inte,
        spi,
      }))
    ),
    player_classlevelstats: [...oneForEachClass].flatMap((start) =>
      start.levels.map((each, index) => ({
        class: start.class,
        level: index + 1,
        basehp: each.baseHealth,
        basemana: each.baseMana,
      }))
    ),
    areatrigger_tavern: [...content.inns].map(([id, name]) => ({ id, name })),
    areatrigger_teleport: [...content.portals].map(([id, { destination, keys, ...terms }]) => ({
      id,
      required_level: terms.level,
      required_item: keys[0] ?? 0,
      required_item2: keys[1] ?? 0,
      required_quest_done: terms.quest,
      condition_id: terms.condition,
      status_failed_text: terms.refusal,
      target_map: destination.map,
      target_position_x: destination.x,
      target_position_y: destination.y,
      target_position_z: destination.z,
      target_orientation: destination.orientation,
    })),
    player_xp_for_level: experienceForLevel.map((xp, index) => ({ lvl: index + 1, xp_for_next_level: xp })),
    exploration_basexp: explorationExperience.map((basexp, level) => ({ level, basexp })),
    world_safe_locs: [
      ...graveyards,
      ...[...content.battlePlaces].map(([id, place]) => ({ id, name: "", ...place })),
    ].map(({ id, map, x, y, z, orientation, name }) => ({
      id,
      map,
      x,
      y,
      z,
      o: orientation,
      name,
    })),
    game_graveyard_zone: graveyards.flatMap(({ id, zones, team = 0 }) =>
      zones.map((zone) => ({ id, ghost_loc: zone, link_kind: 0, faction: team }))
    ),
  };
}
