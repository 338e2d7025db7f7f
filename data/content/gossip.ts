/** `npc_text`, with its likeliest variant. */
export interface NpcText {
  readonly id: number;
  readonly text: string;
}

/** What choosing an option does. */
export const GossipService = {
  TALK: 1,
  QUESTS: 2,
  VENDOR: 3,
  FLIGHTS: 4,
  TRAINER: 5,
  SPIRIT_HEALER: 6,
  INNKEEPER: 8,
  BANKER: 9,
  GUILD_MASTER: 10,
  TABARD_DESIGNER: 11,
  BATTLEGROUND: 12,
  AUCTIONEER: 13,
  STABLE: 14,
  UNLEARN_TALENTS: 16,
  UNLEARN_PET_SKILLS: 17,
} as const;

/** `gossip_menu_option`. */
export interface GossipMenuOption {
  readonly icon: number;
  readonly text: string;
  /** A `GossipService`. */
  readonly service: number;
  /** The creature must have one of these. */
  readonly npcFlags: number;
  /** For talk: the menu that it leads to. With none, the window closes. */
  readonly nextMenu: number;
  readonly condition: number;
  /** The gossip script that runs when it is chosen. */
  readonly script?: number;
}

/** `gossip_menu`. */
export interface GossipMenu {
  /** Of those whose condition holds, the one with the highest condition id is shown. */
  readonly texts: readonly {
    readonly textId: number;
    readonly condition: number;
    readonly script?: number;
  }[];
  readonly options: readonly GossipMenuOption[];
}
