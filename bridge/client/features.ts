/** The client's features. The compiler checks that together they give every action of the contract. */
import { areaTriggers } from "./features/area_triggers.ts";
import { areas } from "./features/areas.ts";
import { auctions } from "./features/auctions.ts";
import { auras } from "./features/auras.ts";
import { bank } from "./features/bank.ts";
import { battlegrounds } from "./features/battlegrounds.ts";
import { channels } from "./features/channels.ts";
import { charters } from "./features/charters.ts";
import { chat } from "./features/chat.ts";
import { combat } from "./features/combat.ts";
import { cooldowns } from "./features/cooldowns.ts";
import { death } from "./features/death.ts";
import { duels } from "./features/duels.ts";
import { fishing } from "./features/fishing.ts";
import { flights } from "./features/flights.ts";
import { friends } from "./features/friends.ts";
import { reading } from "./features/game_objects.ts";
import { gifts } from "./features/gifts.ts";
import { gossip } from "./features/gossip.ts";
import { signals } from "./features/group_signals.ts";
import { groups } from "./features/groups.ts";
import { guilds } from "./features/guilds.ts";
import { instances } from "./features/instances.ts";
import { inventory } from "./features/inventory.ts";
import { loot } from "./features/loot.ts";
import { lootRolls } from "./features/loot_rolls.ts";
import { mail } from "./features/mail.ts";
import { meeting } from "./features/meeting.ts";
import { movement } from "./features/movement.ts";
import { orders } from "./features/orders.ts";
import { pets } from "./features/pets.ts";
import { possession } from "./features/possession.ts";
import { pvp } from "./features/pvp.ts";
import { questGivers } from "./features/quest_givers.ts";
import { questLog } from "./features/quest_log.ts";
import { raw } from "./features/raw.ts";
import { reputation } from "./features/reputation.ts";
import { session } from "./features/session.ts";
import { sharedQuests } from "./features/shared_quests.ts";
import { sight } from "./features/sight.ts";
import { skills } from "./features/skills.ts";
import { spells } from "./features/spells.ts";
import { talents } from "./features/talents.ts";
import { trade } from "./features/trade.ts";
import { trainers } from "./features/trainers.ts";
import { travel } from "./features/travel.ts";
import { vendors } from "./features/vendors.ts";
import { worldStates } from "./features/world_states.ts";
import type { Actions, Game } from "./game.ts";
import { Mover } from "./movement/mover.ts";

export function installFeatures(game: Game): Actions {
  const mover = new Mover(game);
  sight(game, mover);
  orders(game, mover);
  areas(game);
  cooldowns(game);
  fishing(game);
  worldStates(game);
  return {
    ...session(game),
    ...movement(game, mover),
    ...areaTriggers(game, mover),
    ...chat(game),
    ...channels(game),
    ...friends(game),
    ...guilds(game),
    ...charters(game),
    ...combat(game, mover),
    ...spells(game, mover),
    ...auras(game),
    ...gossip(game),
    ...questGivers(game),
    ...questLog(game),
    ...inventory(game, mover),
    ...loot(game, mover),
    ...groups(game),
    ...signals(game),
    ...sharedQuests(game),
    ...meeting(game),
    ...lootRolls(game),
    ...vendors(game),
    ...bank(game),
    ...trade(game),
    ...mail(game),
    ...gifts(game),
    ...auctions(game),
    ...reading(game),
    ...trainers(game),
    ...talents(game),
    ...skills(game),
    ...reputation(game),
    ...travel(game),
    ...instances(game),
    ...battlegrounds(game),
    ...flights(game),
    ...pets(game, mover),
    ...possession(game, mover),
    ...duels(game, mover),
    ...pvp(game),
    ...death(game),
    ...raw(game),
  };
}
