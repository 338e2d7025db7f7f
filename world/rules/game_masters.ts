/** What sets a game master apart, as far as rules need to know. Its commands set it. */
import { Level } from "../kernel/operators.ts";
import { Component } from "../kernel/component.ts";
import type { Player, Unit } from "../kernel/entity.ts";

export interface Guise {
  /** Nothing attacks it, no hazard hurts it, and it sees through stealth. */
  readonly isOnDuty?: boolean;
  /** Only game masters of its level or above can see it, or find it with a search. */
  readonly isUnseen?: boolean;
  readonly hasChatBadge?: boolean;
  /** To players' whispers it is not there. */
  readonly refusesWhispers?: boolean;
  /** Damage leaves it one point of health. */
  readonly cannotDie?: boolean;
}

export const guises = new Component<Guise>();

export function isOnDuty(unit: Unit): boolean {
  return guises.find(unit)?.isOnDuty === true;
}

export function isUnseenBy(viewer: Unit, target: Unit): boolean {
  return guises.find(target)?.isUnseen === true &&
    (viewer.session?.account.level ?? Level.PLAYER) < target.session!.account.level;
}

export function isStaff({ session }: Player): boolean {
  return session.account.level > Level.PLAYER;
}
