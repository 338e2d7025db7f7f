import type { FactionTemplate } from "../../client/tables.ts";
import { FACTIONS } from "../ids.ts";

const PLAYERS = 1, ALLIANCE = 2, HORDE = 4, MONSTERS = 8;

export const FACTION_ROWS: readonly FactionTemplate[] = [
  template(FACTIONS.human, 1, {
    groupMask: PLAYERS | ALLIANCE,
    friendGroupMask: ALLIANCE,
    enemyGroupMask: HORDE | MONSTERS,
  }),
  template(FACTIONS.neutral, 7, {}),
  template(FACTIONS.townsfolk, 72, { groupMask: ALLIANCE, friendGroupMask: ALLIANCE, enemyGroupMask: HORDE }),
  template(FACTIONS.hostile, 14, { groupMask: MONSTERS, enemyGroupMask: PLAYERS }),
  template(FACTIONS.critter, 28, {}),
  template(FACTIONS.friendly, 31, { friendGroupMask: PLAYERS }),
];

function template(id: number, faction: number, rest: Partial<FactionTemplate>): FactionTemplate {
  return {
    id,
    faction,
    flags: 0,
    groupMask: 0,
    friendGroupMask: 0,
    enemyGroupMask: 0,
    friendFactions: [],
    enemyFactions: [],
    ...rest,
  };
}
