import { Resource } from "../../kernel/component.ts";
import type { Player, Unit } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { ChatType, Language, SMSG_MESSAGECHAT, SMSG_NOTIFICATION } from "../../protocol/messages/chat.ts";

export const emotedAt = new GameEvent<
  { readonly player: Player; readonly target: Unit; readonly textEmote: number }
>();

/**
 * A line, before it is checked or anyone hears it. A listener that takes it, as for a command, does its own
 * checking. `to` is a whisper's or a channel's name. What add-ons send to each other is not among them.
 */
export const lineTyped = new GameEvent<
  {
    readonly player: Player;
    readonly type: number;
    readonly to: string;
    readonly text: string;
    isTaken: boolean;
  }
>();

/** A typed line has passed every check, and is about to be heard. A listener that changes it keeps it safe to show. */
export const lineConsidered = new GameEvent<
  { readonly player: Player; readonly type: number; readonly to: string; text: string; isRefused: boolean }
>();

/**
 * Who hears a line, the speaker among them. Nobody does where the speaker has no right to say it. `to` is a
 * channel's name.
 */
export type Audience = (speaker: Player, to: string) => readonly Player[];

/** A feature adds the `ChatType`s that are its own. */
export const audiences = new Resource(() => new Map<number, Audience>());

/** Writes into the player's chat box, one message for each line. */
export function tellSystem(world: World, player: Player, text: string): void {
  for (const line of text.split(/\r?\n/)) {
    world.send(player, SMSG_MESSAGECHAT, {
      type: ChatType.SYSTEM,
      language: Language.UNIVERSAL,
      sender: NO_GUID,
      text: line,
      tag: 0,
    });
  }
}

/** Shows a refusal that the client has no code for, in the middle of the screen. */
export function notify(world: World, player: Player, text: string): void {
  world.send(player, SMSG_NOTIFICATION, { text });
}

/** Among those in the world, in any letter case. */
export function findPlayer(world: World, name: string): Player | undefined {
  return world.players.get(world.roster.named(name.normalize("NFC"))?.id ?? 0);
}

export { comeBack, wentAway } from "./absence.ts";
export { SAY_YARDS, YELL_YARDS } from "./earshot.ts";
export { Allowance, mute, mutedForMs } from "./limits.ts";
export { echoOf, isLabel, isSafeText } from "./links.ts";
