import { FactionTemplateFlag } from "../../client/reaction.ts";
import { FactionFlag } from "../../client/reputation.ts";
import type { ClientRow, FactionTemplate } from "../../client/tables.ts";
import { FACTIONS, MIDDLING_FACTION } from "../ids.ts";
import { SORE } from "../ids/sore_point.ts";

const PLAYERS = 1, ALLIANCE = 2, HORDE = 4, MONSTERS = 8;

const OF_THE_ALLIANCE = {
  groupMask: PLAYERS | ALLIANCE,
  friendGroupMask: ALLIANCE,
  enemyGroupMask: HORDE | MONSTERS,
};
const OF_THE_HORDE = {
  groupMask: PLAYERS | HORDE,
  friendGroupMask: HORDE,
  enemyGroupMask: ALLIANCE | MONSTERS,
};
const TOWNSFOLK = { groupMask: ALLIANCE, friendGroupMask: ALLIANCE, enemyGroupMask: HORDE };
const CLANSFOLK = { groupMask: HORDE, friendGroupMask: HORDE, enemyGroupMask: ALLIANCE };
const MONSTROUS = { groupMask: MONSTERS, enemyGroupMask: PLAYERS };

export const FACTION_ROWS: readonly FactionTemplate[] = [
  template(FACTIONS.human, 1, OF_THE_ALLIANCE),
  template(FACTIONS.dwarf, 3, OF_THE_ALLIANCE),
  template(FACTIONS.nightElf, 4, OF_THE_ALLIANCE),
  template(FACTIONS.gnome, 8, OF_THE_ALLIANCE),
  template(FACTIONS.orc, 2, OF_THE_HORDE),
  template(FACTIONS.undead, 5, OF_THE_HORDE),
  template(FACTIONS.tauren, 6, OF_THE_HORDE),
  template(FACTIONS.troll, 9, OF_THE_HORDE),
  template(FACTIONS.neutral, 7, {}),
  template(FACTIONS.townsfolk, 72, TOWNSFOLK),
  template(FACTIONS.clansfolk, 76, CLANSFOLK),
  template(FACTIONS.hostile, 14, MONSTROUS),
  template(FACTIONS.tollmen, 15, { ...MONSTROUS, friendFactions: [15] }),
  template(FACTIONS.slopkin, 19, { ...MONSTROUS, friendFactions: [19] }),
  template(FACTIONS.critter, 28, {}),
  template(FACTIONS.friendly, 31, { friendGroupMask: PLAYERS }),
  template(MIDDLING_FACTION, MIDDLING_FACTION, { friendGroupMask: PLAYERS }),
  template(SORE.factions.alliance, 72, { ...TOWNSFOLK, flags: FactionTemplateFlag.FLAGGED_FOR_PVP }),
  template(SORE.factions.horde, 76, { ...CLANSFOLK, flags: FactionTemplateFlag.FLAGGED_FOR_PVP }),
  template(SORE.factions.referees, 31, {
    friendGroupMask: PLAYERS,
    flags: FactionTemplateFlag.KEEPS_THE_PEACE,
  }),
];

const UNUSED = { raceMask: 0, classMask: 0, value: 0, flags: 0 };

export const REPUTATION_ROWS: readonly ClientRow<"factions">[] = [{
  id: MIDDLING_FACTION,
  name: "Middling",
  reputationIndex: 0,
  parent: 0,
  standings: [{ ...UNUSED, flags: FactionFlag.ALWAYS_AT_PEACE }, UNUSED, UNUSED, UNUSED],
}];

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
