/** A cast under way. `cast.ts` begins and ends it. */
import type { Spell } from "../../../data/client/tables.ts";
import type { ItemSpell } from "../../../data/content/items.ts";
import type { Point } from "../../../lib/geometry.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Entity, Player, Unit } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { Guid } from "../../protocol/guid.ts";

/** An item through which a spell is cast. */
export interface CastItem {
  readonly guid: Guid;
  readonly entry: number;
  readonly spell: ItemSpell;
  /** Called as the spell goes off. It takes a charge, or returns false where the item can no longer be used. */
  use(): boolean;
}

export interface Cast {
  readonly spell: Spell;
  readonly caster: Unit;
  /** The unit that it is aimed at, or else the caster. */
  readonly target: Unit;
  readonly objectTarget?: Entity;
  readonly itemTarget?: Guid;
  /** Whose that item is, where it is not the caster's. */
  readonly itemOwner?: Player;
  readonly destination?: Point;
  /** Where it goes out from, if not from the caster, as a trap's spell does. */
  readonly source?: Point;
  readonly item?: CastItem;
  /** It goes off at once, at no cost, and whatever the caster's state. */
  readonly isTriggered?: boolean;
  /** It is an aura's reaction, and causes no further ones. */
  readonly isProc?: boolean;
  /** The spell of the aura whose reaction it is. */
  readonly triggeredBy?: Spell;
  /** By effect index, amounts that a script gives in place of the spell's own. */
  readonly amounts?: readonly (number | undefined)[];
  /** It follows from a blow that has hit already. */
  readonly cannotMiss?: boolean;
}

/** A cast as it reaches one unit, which is its `target`. */
export interface Hit extends Cast {
  readonly comboPoints: number;
  readonly isCritical: boolean;
  /** What its effects have done so far. */
  readonly tally: { damage: number; outcome: number };
}

export interface Casting {
  readonly cast: Cast;
  /** Whether it has gone off, and is being channelled. */
  readonly isChannel: boolean;
  readonly fullMs: number;
  endsAt: number;
  timer: Timer;
  pushbacks: number;
}

export const casting = new Component<Casting>();
/** An ability that waits for the next swing of the main hand. */
export const queuedSwing = new Component<Cast>();
/** When a unit last paid mana for a spell. */
export const manaSpentAt = new Component<number>(() => -Infinity);

/** A spell has reached a unit, and has taken effect. */
export const spellLanded = new GameEvent<Cast>();
/** A channel has ended, early or not. */
export const channelEnded = new GameEvent<Cast>();

export function isCasting(unit: Unit): boolean {
  return casting.find(unit) !== undefined;
}

/** A player's cast is about to begin or to go off. A feature that has cause to refuse it sets a `CastFailure`. */
export const castConsidered = new GameEvent<
  { readonly cast: Cast; readonly player: Player; failure?: number }
>();

/** A player's own cast has passed every check, and is about to go off. It can still fail by chance. */
export const castAttempted = new GameEvent<
  { readonly cast: Cast; readonly player: Player; failure?: number }
>();

/** A player has aimed a spell at what lies in its trade window. */
export const castIntoTrade = new GameEvent<Cast & { readonly caster: Player }>();
