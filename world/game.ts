import { areaTriggers } from "./features/area_triggers/mod.ts";
import { auctions } from "./features/auctions/mod.ts";
import { bank } from "./features/bank/mod.ts";
import { battlegrounds } from "./features/battlegrounds/mod.ts";
import { channels } from "./features/channels/mod.ts";
import { characters } from "./features/characters/mod.ts";
import { savedVitals } from "./features/characters/vitals.ts";
import { charm } from "./features/charm/mod.ts";
import { chat } from "./features/chat/mod.ts";
import { cinematics } from "./features/cinematics/mod.ts";
import { creatureGroups } from "./features/creature_groups/mod.ts";
import { creatureSpells } from "./features/creature_spells/mod.ts";
import { creatures } from "./features/creatures/mod.ts";
import { dbScripts } from "./features/db_scripts/mod.ts";
import { death } from "./features/death/mod.ts";
import { spiritHealerGossip } from "./features/death/spirit_healer.ts";
import { drink } from "./features/drink/mod.ts";
import { duels } from "./features/duels/mod.ts";
import { durability } from "./features/durability/mod.ts";
import { eventAi } from "./features/event_ai/mod.ts";
import { exploration } from "./features/exploration/mod.ts";
import { farSight } from "./features/far_sight/mod.ts";
import { flights } from "./features/flights/mod.ts";
import { friends } from "./features/friends/mod.ts";
import { gameObjects } from "./features/game_objects/mod.ts";
import { gifts } from "./features/gifts/mod.ts";
import { gm } from "./features/gm/mod.ts";
import { gmCommands } from "./features/gm_commands/mod.ts";
import { gossip } from "./features/gossip/mod.ts";
import { groups } from "./features/groups/mod.ts";
import { guilds } from "./features/guilds/mod.ts";
import { hazards } from "./features/hazards/mod.ts";
import { honor } from "./features/honor/mod.ts";
import { clientInterface } from "./features/interface/mod.ts";
import { instances } from "./features/instances/mod.ts";
import { itemExpiry } from "./features/item_expiry/mod.ts";
import { items } from "./features/items/mod.ts";
import { logout } from "./features/logout/mod.ts";
import { loot } from "./features/loot/mod.ts";
import { mail } from "./features/mail/mod.ts";
import { meetingStones } from "./features/meeting_stones/mod.ts";
import { melee } from "./features/melee/mod.ts";
import { mounts } from "./features/mounts/mod.ts";
import { movement } from "./features/movement/mod.ts";
import { outdoorPvp } from "./features/outdoor_pvp/mod.ts";
import { pets } from "./features/pets/mod.ts";
import { professions } from "./features/professions/mod.ts";
import { progress } from "./features/progress/mod.ts";
import { pvp } from "./features/pvp/mod.ts";
import { queries } from "./features/queries/mod.ts";
import { quests } from "./features/quests/mod.ts";
import { reputation } from "./features/reputation/mod.ts";
import { rest } from "./features/rest/mod.ts";
import { scourgeInvasion } from "./features/scourge_invasion/mod.ts";
import { skills } from "./features/skills/mod.ts";
import { spawning } from "./features/spawns/mod.ts";
import { spellbook } from "./features/spellbook/mod.ts";
import { summoning } from "./features/summoning/mod.ts";
import { talents } from "./features/talents/mod.ts";
import { tickets } from "./features/tickets/mod.ts";
import { totems } from "./features/totems/mod.ts";
import { trade } from "./features/trade/mod.ts";
import { trainers } from "./features/trainers/mod.ts";
import { transports } from "./features/transports/mod.ts";
import { travel } from "./features/travel/mod.ts";
import { vendors } from "./features/vendors/mod.ts";
import { warEffort } from "./features/war_effort/mod.ts";
import { weather } from "./features/weather/mod.ts";
import { who } from "./features/who/mod.ts";
import { worldEvents } from "./features/world_events/mod.ts";
import type { Feature } from "./kernel/world.ts";
import { RULES } from "./rules/rules.ts";
import { importedScripts } from "./scripts/imported/mod.ts";
import { scripts } from "./scripts/mod.ts";
import { classSpells } from "./scripts/spells/mod.ts";
import { worldEventScripts } from "./scripts/world_events.ts";
import { maltings } from "./scripts/starter/maltings.ts";

/** The whole game. Saved parts load, and listeners hear events, in this order. */
export const GAME: readonly Feature[] = [
  ...RULES,
  characters,
  weather,
  transports,
  progress,
  skills,
  reputation,
  items,
  spellbook,
  savedVitals,
  death,
  clientInterface,
  movement,
  hazards,
  mounts,
  chat,
  channels,
  friends,
  who,
  groups,
  queries,
  melee,
  spawning,
  creatures,
  creatureGroups,
  totems,
  charm,
  pets,
  duels,
  pvp,
  honor,
  scripts,
  classSpells,
  worldEventScripts,
  maltings,
  importedScripts,
  eventAi,
  creatureSpells,
  dbScripts,
  gameObjects,
  instances,
  worldEvents,
  outdoorPvp,
  warEffort,
  scourgeInvasion,
  summoning,
  meetingStones,
  battlegrounds,
  trainers,
  talents,
  exploration,
  areaTriggers,
  rest,
  travel,
  flights,
  cinematics,
  farSight,
  gossip,
  spiritHealerGossip,
  quests,
  loot,
  professions,
  vendors,
  bank,
  trade,
  mail,
  auctions,
  gifts,
  guilds,
  durability,
  itemExpiry,
  drink,
  logout,
  gm,
  tickets,
  gmCommands,
];
