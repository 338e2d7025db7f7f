import type { GossipMenu, NpcText } from "../../content/gossip.ts";
import { CREATURES } from "../ids.ts";
import { PLACES, where } from "../places.ts";

export const NPC_TEXT_ROWS: readonly NpcText[] = [
  {
    id: CREATURES.warden,
    text:
      "Welcome to Harrowdell, $N. Nothing on this side of the Old Wall will start a fight with you, save " +
      `Old Gnarlpaw on his knoll far to the west ${where(PLACES.den)}. Leave him be.`,
  },
  { id: CREATURES.trader, text: "Bread, water and a few sharp things. I buy hides too, however scuffed." },
  {
    id: CREATURES.scout,
    text:
      "Keep your voice down. The Mudwicks are digging north of the wall, and there are wolves in the hills " +
      "to either side of them.",
  },
  {
    id: CREATURES.spiritHealer,
    text: "Walk back to where you fell and take up your body, or I can return you to life here, at a price.",
  },
];

/** Each greeting is a menu of the same id, with no options but the creature's services. */
export const GOSSIP_MENUS: ReadonlyMap<number, GossipMenu> = new Map(
  NPC_TEXT_ROWS.map(({ id }) => [id, { texts: [{ textId: id, condition: 0 }], options: [] }]),
);
