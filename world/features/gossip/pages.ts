/** Menus and words that code makes up, where the content has none. */
import { sha256 } from "../../../lib/crypto.ts";
import { Component } from "../../kernel/component.ts";
import type { Player, Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import type { Guid } from "../../protocol/guid.ts";
import {
  GossipIcon,
  MAX_GOSSIP_OPTIONS,
  SMSG_GOSSIP_COMPLETE,
  SMSG_GOSSIP_MESSAGE,
} from "../../protocol/messages/quests.ts";

export interface Choice {
  readonly text: string;
  choose(): void;
}

export interface Page {
  readonly words?: string;
  readonly choices: readonly Choice[];
}

/** The id under which a client asks for the words of a creature that has none. */
export const DEFAULT_TEXT_ID = 0xff_ffff;
/** Above every id of the content's. */
const FIRST_MADE_UP_ID = 0x4000_0000;

/** The page that a player has open. */
export const openPage = new Component<{ readonly npc: Guid; readonly choices: readonly Choice[] }>();
export const lastWords = new Component<{ readonly id: number; readonly text: string }>();

export function showPage(world: World, player: Player, npc: Unit, { words, choices: all }: Page): void {
  const choices = paged(world, player, npc, words, all, MAX_GOSSIP_OPTIONS);
  openPage.set(player, { npc: npc.guid, choices });
  world.send(player, SMSG_GOSSIP_MESSAGE, {
    npc: npc.guid,
    textId: words ? idOfWords(player, words) : DEFAULT_TEXT_ID,
    options: choices.map(({ text }, id) => ({ id, text, icon: GossipIcon.CHAT, asksForText: false })),
    quests: [],
  });
}

/** As many as there is room for, of which the last leads to the rest. */
export function paged(
  world: World,
  player: Player,
  npc: Unit,
  words: string | undefined,
  choices: readonly Choice[],
  room: number,
): readonly Choice[] {
  if (choices.length <= room) return choices;
  const choose = (): void => showPage(world, player, npc, { words, choices: choices.slice(room - 1) });
  return [...choices.slice(0, room - 1), { text: "More", choose }];
}

/** A client keeps a text by its id for good, so the id follows from the text. */
export function idOfWords(player: Player, text: string): number {
  const id = FIRST_MADE_UP_ID + new DataView(sha256(text).buffer).getUint32(0) % FIRST_MADE_UP_ID;
  lastWords.set(player, { id, text });
  return id;
}

export function closeGossip(world: World, player: Player): void {
  openPage.set(player, undefined);
  world.send(player, SMSG_GOSSIP_COMPLETE, {});
}
