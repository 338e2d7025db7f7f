/** Questions that a client asks by itself. Those about items, quests and game objects are answered by their features. */
import type { World } from "../../kernel/world.ts";
import { CMSG_QUERY_TIME, SMSG_QUERY_TIME_RESPONSE } from "../../protocol/messages/entering.ts";
import {
  CMSG_CREATURE_QUERY,
  SMSG_CREATURE_QUERY_RESPONSE,
  UNKNOWN_ENTRY_BIT,
} from "../../protocol/messages/queries.ts";

export function queries(world: World): void {
  world.handle(CMSG_QUERY_TIME, "any", (player) => {
    world.send(player, SMSG_QUERY_TIME_RESPONSE, { unixSeconds: world.unixMs / 1000 });
  });

  world.handle(CMSG_CREATURE_QUERY, "any", (player, { entry }) => {
    const template = world.content.creatures.get(entry);
    world.send(
      player,
      SMSG_CREATURE_QUERY_RESPONSE,
      template
        ? {
          entry,
          creature: {
            ...template,
            typeFlags: template.typeFlags ?? 0,
            petSpellData: template.petSpellData ?? 0,
            displayId: template.displayIds[0],
            isCivilian: world.content.creatureTraits.get(entry)?.isCivilian ?? false,
            isRacialLeader: world.content.creatureTraits.get(entry)?.isRacialLeader ?? false,
          },
        }
        : { entry: entry | UNKNOWN_ENTRY_BIT },
    );
  });
}
