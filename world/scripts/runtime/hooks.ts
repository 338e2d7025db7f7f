/** What scripts are told of. */
import type { Spell } from "../../../data/client/tables.ts";
import type { Waypoint } from "../../../data/content/creatures.ts";
import type { Entity, Player, Unit } from "../../kernel/entity.ts";

export interface CreatureHooks {
  onFight?(enemy: Unit): void;
  onHurt?(attacker: Unit, amount: number): void;
  onKill?(victim: Unit): void;
  /** Its fight is over, its phase and its adds are gone, and it sets out for home. */
  onEvade?(): void;
  onHome?(): void;
  onDeath?(killer: Unit): void;
  onWaypoint?(waypoint: Waypoint): void;
  onSignal?(type: number, sender: Unit): void;
  /** A spell has reached it. */
  onSpellHit?(spell: Spell, caster: Unit): void;
  /** A spell of its own has reached a unit. */
  onSpellLanded?(spell: Spell, target: Unit): void;
  /** Called again as an option is chosen, so that only what is still on offer can be. */
  onGossip?(talk: Talk): void;
  onQuestAccepted?(quest: number, player: Player): void;
  onQuestRewarded?(quest: number, player: Player): void;
  /** Its script has thrown, and its encounter has been reset. */
  onFault?(): void;
}

/** A gossip window as it opens. */
export interface Talk {
  readonly player: Player;
  /** An `npc_text`, or words of the script's own, in place of the creature's usual greeting. */
  greet(line: number | string): void;
  /** Choosing it closes the window. */
  offer(text: string, choose: () => void): void;
}

export interface InstanceHooks {
  onCreatureAppeared?(creature: Unit): void;
  onCreatureDied?(creature: Unit): void;
  onObjectAppeared?(object: Entity): void;
  onObjectUsed?(object: Entity, player: Player): void;
  onPlayerEntered?(player: Player): void;
  onTrigger?(trigger: number, player: Player): void;
  /** From EventAI's action 34. */
  onData?(field: number, value: number): void;
  /** Whether one of its own conditions holds, which a row of `conditions` names by number. */
  meets?(condition: number): boolean;
}
