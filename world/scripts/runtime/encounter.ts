/** A boss or an event on one copy of a map. A wipe puts it back to waiting, and once done it is saved. */
import { evade } from "../../features/creatures/api.ts";
import { progressOf, setEncounterUnderWay, setProgress } from "../../features/instances/api.ts";
import { Component } from "../../kernel/component.ts";
import type { GameMap, Unit } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { owned } from "./faults.ts";
import { Span } from "./span.ts";

export type EncounterState = "waiting" | "under way" | "done";

export const encounterChanged = new GameEvent<Encounter>();
/** The encounter of which a creature is a boss. */
export const encounterLedBy = new Component<Encounter>();

const DONE = 1;

export class Encounter {
  #attempt: Span | undefined;
  #bosses: Unit[] = [];
  readonly #listeners: Record<EncounterState, (() => void)[]> = {
    "waiting": [],
    "under way": [],
    "done": [],
  };

  /** The name is its key in the instance's progress, so it must never change. */
  constructor(readonly world: World, readonly map: GameMap, readonly name: string) {}

  get state(): EncounterState {
    if (progressOf(this.world, this.map, this.name) === DONE) return "done";
    return this.#attempt ? "under way" : "waiting";
  }

  get isDone(): boolean {
    return this.state === "done";
  }

  get isUnderWay(): boolean {
    return this.state === "under way";
  }

  /** The attempt, with timers and adds of its own. Undefined unless it was waiting. */
  begin(): Span | undefined {
    if (this.state !== "waiting") return undefined;
    const attempt = this.#attempt = new Span(this.world, this.map);
    attempt.when(() => this.#isLost(), () => this.reset());
    this.#announce();
    return attempt;
  }

  /** A wipe: its adds go, and its bosses run home. */
  reset(): void {
    const attempt = this.#attempt;
    if (!attempt) return;
    this.#attempt = undefined;
    attempt.end();
    attempt.dismissAdds();
    for (const boss of this.#bosses) if (isInCombat(boss)) evade(this.world, boss);
    this.#announce();
  }

  finish(): void {
    if (this.isDone) return;
    const attempt = this.#attempt;
    this.#attempt = undefined;
    setProgress(this.world, this.map, this.name, DONE);
    attempt?.end();
    this.#announce();
  }

  onBegin(listener: (attempt: Span) => void): void {
    this.#listen("under way", () => this.#attempt && listener(this.#attempt));
  }

  onReset(listener: () => void): void {
    this.#listen("waiting", listener);
  }

  /** Not called for one that was done before its copy was loaded. */
  onDone(listener: () => void): void {
    this.#listen("done", listener);
  }

  /** It begins with the fight of any of its bosses, is reset when one gives up, and is done when all are dead. */
  addBoss(boss: Unit): void {
    this.#bosses = [...this.#bosses.filter(({ isGone }) => !isGone), boss];
    encounterLedBy.set(boss, this);
  }

  get hasLivingBoss(): boolean {
    return this.#bosses.some((boss) => !boss.isGone && isAlive(boss));
  }

  #isLost(): boolean {
    const bosses = this.#bosses;
    return bosses.length > 0 ? !bosses.some(isInCombat) : !this.map.players.all().some(isAlive);
  }

  #listen(state: EncounterState, listener: () => void): void {
    this.#listeners[state].push(owned(this.world, listener));
  }

  #announce(): void {
    const { state } = this;
    setEncounterUnderWay(this.map, this.name, state === "under way");
    this.world.emit(encounterChanged, this);
    for (const listener of this.#listeners[state]) listener();
  }
}
