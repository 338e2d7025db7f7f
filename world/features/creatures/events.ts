/** What happens to a creature, for scripts of every kind to hear. */
import type { Spell } from "../../../data/client/tables.ts";
import type { CreatureTemplate, Waypoint } from "../../../data/content/creatures.ts";
import type { Entity, Player, Unit } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { Group } from "../groups/api.ts";

/** A tick after it is placed, when players see it, or as its first fight begins. */
export const creatureAppeared = new GameEvent<Unit>();
/** Several times a second, while it is awake. */
export const creatureThinking = new GameEvent<Unit>();
export const fightBegan = new GameEvent<{ readonly creature: Unit; readonly enemy: Unit }>();
/** It has given up, or has no enemy left, and sets out for home. */
export const creatureEvaded = new GameEvent<Unit>();
export const reachedHome = new GameEvent<Unit>();
export const waypointReached = new GameEvent<
  { readonly creature: Unit; readonly waypoint: Waypoint; readonly target: Entity }
>();
export const deathPrevented = new GameEvent<{ readonly creature: Unit; readonly attacker: Unit }>();
export const creatureSummoned = new GameEvent<{ readonly creature: Unit; readonly summoner: Entity }>();
/** One creature tells another of something: CMaNGOS's AI event. */
export const signalled = new GameEvent<
  {
    readonly creature: Unit;
    readonly type: number;
    readonly sender: Unit;
    readonly invoker: Unit | undefined;
  }
>();
/** It has begun a cast, or made one that takes no time. */
export const creatureCast = new GameEvent<
  { readonly creature: Unit; readonly spell: Spell; readonly target: Unit }
>();

export interface Kill {
  readonly creature: Unit;
  readonly template: CreatureTemplate;
  readonly player: Player;
  /** The group whose kill it is, if any. */
  readonly group: Group | undefined;
  /** The player alone, or those of the group who are near, living or dead. */
  readonly sharers: readonly Player[];
}

/** A creature died, and the kill is this player's. */
export const creatureKilled = new GameEvent<Kill>();
