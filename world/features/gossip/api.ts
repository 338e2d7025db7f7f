import { figureOf } from "../../../data/client/game_objects.ts";
import type { GameObjectTemplate } from "../../../data/content/game_objects.ts";
import type { Entity, Player, Unit } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import type { BodyOf } from "../../protocol/message.ts";
import type { SMSG_GOSSIP_MESSAGE } from "../../protocol/messages/quests.ts";
import type { Choice, Page } from "./pages.ts";

export type { Page };

export interface GossipOption extends Choice {
  /** A `GossipService`. Where the content has options for it, their icons and texts are shown instead. */
  readonly service: number;
  /** A `GossipIcon`. */
  readonly icon: number;
}

export interface Menu<Speaker extends Entity = Unit> {
  readonly player: Player;
  readonly npc: Speaker;
  /** What the creature says. */
  readonly textId: number;
  /** The gossip script that runs when it says so. */
  readonly script?: number;
  readonly options: GossipOption[];
  /** These follow the others, whatever the content lists. */
  readonly extras: Choice[];
  /** In place of the content's text. */
  words?: string;
  quests?: {
    readonly listed: BodyOf<typeof SMSG_GOSSIP_MESSAGE>["quests"];
    /** Shows them with no gossip window. */
    open(): void;
  };
}

/** A creature is spoken to, and each feature adds what it offers there. */
export const menuOpening = new GameEvent<Menu>();
/** The same for a game object, which offers no service but quests. */
export const objectMenuOpening = new GameEvent<Menu<Entity>>();

export const gossipScriptDue = new GameEvent<
  { readonly id: number; readonly npc: Entity; readonly player: Player }
>();

/** A player has chosen an option that ends the talk, which a quest may have asked for. */
export const talkEnded = new GameEvent<{ readonly npc: Unit; readonly player: Player }>();

/** The menu that using the object opens; 0 for none. A page is shown in its stead. */
export function objectMenuOf(world: World, template: GameObjectTemplate): number {
  const id = figureOf(template, "gossipMenu");
  return world.content.gossipMenus.has(id) && !figureOf(template, "page") ? id : 0;
}

export { closeGossip, showPage } from "./pages.ts";
