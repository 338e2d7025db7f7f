import type { CreatureTraits, CreatureVariant } from "../../../data/content/behaviour.ts";
import type { CreatureTemplate, Waypoint } from "../../../data/content/creatures.ts";
import type { Point, Pose } from "../../../lib/geometry.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Entity, Unit } from "../../kernel/entity.ts";

export type Pace = "walk" | "run";

/** What a creature does at peace. */
export type Routine = { readonly kind: "stand" } | Wandering | Walking | Following;

export interface Wandering {
  readonly kind: "wander";
  readonly centre: Point;
  readonly yards: number;
  readonly pace?: Pace;
  /** When it stops, and what it does then. */
  readonly end?: { readonly at: number; readonly next: Routine };
}

export interface Walking {
  readonly kind: "path";
  /** A whole round. */
  readonly points: readonly Waypoint[];
  next: number;
  readonly pace?: Pace;
  /** Whom the points' scripts are aimed at, if not the creature itself. */
  readonly target?: Entity;
  /** With this, the path is walked once. */
  readonly afterwards?: Routine;
}

export interface Following {
  readonly kind: "follow";
  readonly leader: Unit;
  /** From the way that the leader faces. */
  readonly angle: number;
  readonly yards: number;
}

/** One trip, which comes before the routine or the chase. */
export interface Errand {
  readonly goal: Point;
  readonly facing?: number;
  readonly pace?: Pace;
  onArrival?(): void;
}

/** Passive never fights, defensive fights back, aggressive attacks on sight. */
export const Temper = { PASSIVE: 0, DEFENSIVE: 1, AGGRESSIVE: 2 } as const;
/** All but the first keep their distance while they can pay for their main spell. */
export const RangedMode = { NONE: 0, CASTER: 1, UNTIL_CLOSE: 2, NEVER_MELEE: 3, DISTANCER: 4 } as const;

/** The switches that any script may set. */
export interface Conduct {
  temper: number;
  /** At peace, and after a victim. */
  pace: Pace;
  chasePace: Pace;
  swings: boolean;
  chases: boolean;
  /** It does not move at all. */
  rooted: "no" | "always" | "for this fight";
  follows: boolean;
  isPathPaused: boolean;
  /** It stays awake when nobody sees it. */
  isActive: boolean;
  /** Damage leaves it one point of health. */
  cannotDie: boolean;
  rangedMode: number;
  rangedYards: number;
  mainSpell: number;
  spellList: number;
  gossipMenu: number;
  /** Code is bound to it, which takes the place of its EventAI. */
  isScripted: boolean;
}

export interface Summoning {
  readonly summoner: Entity | undefined;

  /** All that stem from the same first summoner. */
  readonly brood: Set<Unit>;
  readonly idleMs: number | undefined;
  readonly corpseMs: number | undefined;
  idleTimer?: Timer;
}

export interface Creature {
  template: CreatureTemplate;
  traits: CreatureTraits;
  readonly variant: CreatureVariant | undefined;
  readonly summoning: Summoning | undefined;
  readonly conduct: Conduct;
  /** Where it appeared. */
  readonly origin: Pose;
  /** Whether `creatureAppeared` has been heard. */
  hasAppeared: boolean;
  mode: "idle" | "fighting" | "returning";
  /** Where it goes back to after a fight: its spawn, or where it left its round. */
  home: Pose;
  routine: Routine;
  errand: Errand | undefined;
  /** The number of the waypoint that it reached last. */
  lastWaypoint: number;
  /** How a faction that a script gave it ends: `FactionChange` bits. */
  factionChange: number;
  /** In game time, as are the others. Infinity while it sleeps. */
  thinksAt: number;
  movesOnAt: number;
  /** 0 while it does not flee. */
  fleesUntil: number;
  /** It leaves players alone for a moment after it appears. */
  readonly noticesFrom: number;
  /** When and where it was last provoked. */
  provokedAt: number;
  provokedWhere: Point;
  /** Since when it has found no way to its victim. */
  blockedSince: number | undefined;
}

export const creatureState = new Component<Creature>();

export function isCreature(entity: Entity | undefined): entity is Unit {
  return entity !== undefined && creatureState.find(entity) !== undefined;
}

export function conductOf(creature: Unit): Conduct {
  return creatureState.of(creature).conduct;
}
