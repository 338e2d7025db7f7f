/** What a creature says and offers when it is spoken to. */
import { NpcFlag } from "../../../data/content/creatures.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import type { Guid } from "../../protocol/guid.ts";
import {
  CMSG_GOSSIP_HELLO,
  CMSG_GOSSIP_SELECT_OPTION,
  CMSG_NPC_TEXT_QUERY,
  CMSG_QUESTGIVER_HELLO,
  MAX_GOSSIP_OPTIONS,
  SMSG_GOSSIP_MESSAGE,
  SMSG_NPC_TEXT_UPDATE,
} from "../../protocol/messages/quests.ts";
import { findNpc, templateOf } from "../creatures/api.ts";
import { closeGossip, type Menu, menuOpening } from "./api.ts";

const ANY_SERVICE = ~0;
/** The id under which a client asks for the words of a creature that has none. */
const DEFAULT_TEXT_ID = 0xff_ffff;
const DEFAULT_TEXT = "Greetings, $N.";

export function gossip(world: World): void {
  for (const hello of [CMSG_GOSSIP_HELLO, CMSG_QUESTGIVER_HELLO]) {
    world.handle(hello, "any", (player, { npc }) => {
      const menu = menuOf(world, player, npc);
      if (menu) show(world, menu);
    });
  }
  world.handle(CMSG_GOSSIP_SELECT_OPTION, "any", (player, { npc, option }) => {
    const chosen = menuOf(world, player, npc)?.options[option];
    if (chosen) chosen.choose();
    else closeGossip(world, player);
  });
  world.handle(CMSG_NPC_TEXT_QUERY, "any", (player, { textId }) => {
    const text = world.content.npcTexts.get(textId)?.text ?? DEFAULT_TEXT;
    world.send(player, SMSG_NPC_TEXT_UPDATE, {
      textId,
      variants: [{ probability: 1, maleText: text, femaleText: text, language: 0, emotes: [] }],
    });
  });
}

/** Built afresh for each request, so that a choice is checked against what holds now. */
function menuOf(world: World, player: Player, guid: Guid): Menu | undefined {
  const npc = findNpc(world, player, guid, ANY_SERVICE);
  return npc && world.emit(menuOpening, { player, npc, options: [] });
}

function show(world: World, { player, npc, options, quests }: Menu): void {
  // A creature with nothing to say goes straight to its business.
  if (!npc.fields.hasFlag(UnitField.NPC_FLAGS, NpcFlag.GOSSIP)) {
    if (quests && options.length === 0) return quests.open();
    if (!quests && options.length === 1) return options[0].choose();
  }
  world.send(player, SMSG_GOSSIP_MESSAGE, {
    npc: npc.guid,
    textId: templateOf(npc)?.gossipTextId || DEFAULT_TEXT_ID,
    options: options.slice(0, MAX_GOSSIP_OPTIONS).map(({ icon, text }, id) => ({
      id,
      icon,
      text,
      asksForText: false,
    })),
    quests: quests?.listed ?? [],
  });
}
