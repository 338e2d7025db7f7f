/** Each export of these files is a method of `sdk`, less its first parameter. All must be `async`. */
import * as auctions from "./auctions.ts";
import * as banners from "./banners.ts";
import * as battlegrounds from "./battlegrounds.ts";
import * as channels from "./channels.ts";
import * as charters from "./charters.ts";
import * as chat from "./chat.ts";
import * as combat from "./combat.ts";
import * as death from "./death.ts";
import * as flights from "./flights.ts";
import * as friends from "./friends.ts";
import * as gifts from "./gifts.ts";
import * as duels from "./duels.ts";
import * as gossip from "./gossip.ts";
import * as groups from "./groups.ts";
import * as guilds from "./guilds.ts";
import * as instances from "./instances.ts";
import * as items from "./items.ts";
import * as loot from "./loot.ts";
import * as mail from "./mail.ts";
import * as movement from "./movement.ts";
import * as objects from "./objects.ts";
import * as professions from "./professions.ts";
import * as pets from "./pets.ts";
import * as pvp from "./pvp.ts";
import * as quests from "./quests.ts";
import * as raw from "./raw.ts";
import * as session from "./session.ts";
import * as sharing from "./sharing.ts";
import * as sheet from "./sheet.ts";
import * as spells from "./spells.ts";
import * as talents from "./talents.ts";
import * as trade from "./trade.ts";
import * as trainers from "./trainers.ts";
import * as vendors from "./vendors.ts";

export const FEATURES = {
  ...movement,
  ...flights,
  ...combat,
  ...spells,
  ...pets,
  ...duels,
  ...pvp,
  ...loot,
  ...quests,
  ...gossip,
  ...objects,
  ...vendors,
  ...groups,
  ...sharing,
  ...instances,
  ...banners,
  ...battlegrounds,
  ...trade,
  ...mail,
  ...gifts,
  ...auctions,
  ...trainers,
  ...professions,
  ...talents,
  ...sheet,
  ...items,
  ...death,
  ...chat,
  ...channels,
  ...friends,
  ...guilds,
  ...charters,
  ...session,
  ...raw,
};
