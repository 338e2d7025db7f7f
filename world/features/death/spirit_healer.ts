import { NpcFlag } from "../../../data/content/creatures.ts";
import { GossipService } from "../../../data/content/gossip.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { SMSG_SPIRIT_HEALER_CONFIRM } from "../../protocol/messages/combat.ts";
import { GossipIcon } from "../../protocol/messages/quests.ts";
import { closeGossip, menuOpening } from "../gossip/api.ts";

/** The client asks whether the player is sure, and then sends `CMSG_SPIRIT_HEALER_ACTIVATE`. */
export function spiritHealerGossip(world: World): void {
  world.on(menuOpening, ({ player, npc, options }) => {
    if (!npc.fields.hasFlag(UnitField.NPC_FLAGS, NpcFlag.SPIRIT_HEALER)) return;
    options.push({
      service: GossipService.SPIRIT_HEALER,
      icon: GossipIcon.SPIRIT_HEALER,
      text: "Bring me back to life.",
      choose(): void {
        closeGossip(world, player);
        world.send(player, SMSG_SPIRIT_HEALER_CONFIRM, { guid: npc.guid });
      },
    });
  });
}
