/** Questions that a client asks by itself. Those about items, quests and game objects are answered by their features. */
import type { World } from "../../kernel/world.ts";
import type { ClientMessage, ServerMessage } from "../../protocol/message.ts";
import {
  CMSG_QUERY_TIME,
  CMSG_REQUEST_RAID_INFO,
  SMSG_QUERY_TIME_RESPONSE,
  SMSG_RAID_INSTANCE_INFO,
} from "../../protocol/messages/entering.ts";
import {
  CMSG_CREATURE_QUERY,
  SMSG_CREATURE_QUERY_RESPONSE,
  UNKNOWN_ENTRY_BIT,
} from "../../protocol/messages/queries.ts";

export function queries(world: World): void {
  const answer = <T>(question: ClientMessage, message: ServerMessage<T>, body: () => T): void =>
    world.handle(question, "any", (player) => world.send(player, message, body()));

  answer(CMSG_QUERY_TIME, SMSG_QUERY_TIME_RESPONSE, () => ({ unixSeconds: world.unixMs / 1000 }));
  // The realm has no raid lockouts, and a client wants to hear so.
  answer(CMSG_REQUEST_RAID_INFO, SMSG_RAID_INSTANCE_INFO, () => ({ raids: [] }));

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
            isCivilian: false,
            isRacialLeader: false,
          },
        }
        : { entry: entry | UNKNOWN_ENTRY_BIT },
    );
  });
}
