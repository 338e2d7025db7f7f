/** A cast under way. `cast.ts` begins and ends it. */
import type { Spell } from "../../../data/client/tables.ts";
import type { ItemSpell } from "../../../data/content/items.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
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
  readonly target: Unit;
  readonly item?: CastItem;
}

export const casting = new Component<{ readonly cast: Cast; readonly timer: Timer }>();
/** When a unit last paid mana for a spell. */
export const manaSpentAt = new Component<number>(() => -Infinity);

export function isCasting(unit: Unit): boolean {
  return casting.find(unit) !== undefined;
}
