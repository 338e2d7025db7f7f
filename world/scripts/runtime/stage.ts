/** One copy of a map, as its scripts see it. Its own timers and adds last as long as it does. */
import type { Spawn, SpawnKind } from "../../../data/content/spawns.ts";
import { despawn, isCreature } from "../../features/creatures/api.ts";
import { progressOf, setProgress } from "../../features/instances/api.ts";
import { absentSpawns, allSpawns, respawnNow, spawnedAs, withhold } from "../../features/spawns/api.ts";
import type { Entity, GameMap, Player, Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { ObjectType } from "../../protocol/fields.ts";
import { type DoorRule, setDoor, verdictOf } from "./doors.ts";
import { Encounter } from "./encounter.ts";
import { owned } from "./faults.ts";
import { Puppet } from "./puppet.ts";
import { Span } from "./span.ts";

const REVIVAL_MS = 30_000;

const stages = new WeakMap<GameMap, Stage>();

export function stageOf(world: World, map: GameMap): Stage {
  return stages.getOrInsertComputed(map, () => new Stage(world, map));
}

/** Undefined where no script has had to do with the map. */
export function findStage(map: GameMap): Stage | undefined {
  return stages.get(map);
}

export class Stage extends Span {
  readonly #encounters = new Map<string, Encounter>();
  /** Each is run when progress or an encounter changes. */
  readonly #rules: (() => void)[] = [];
  /** By entry. */
  readonly #bosses = new Map<number, Encounter>();
  readonly #doors = new Map<number, (door: Entity) => void>();

  /** Living or not. */
  get players(): Player[] {
    return this.map.players.all();
  }

  encounter(name: string): Encounter {
    return this.#encounters.getOrInsertComputed(name, () => new Encounter(this.world, this.map, name));
  }

  /** An encounter whose bosses are the creatures with these entries. They keep their own AI. */
  boss(name: string, ...entries: readonly number[]): Encounter {
    const encounter = this.encounter(name);
    for (const entry of entries) this.#bosses.set(entry, encounter);
    return encounter;
  }

  /** A number that is saved with the instance, and is 0 at first. Encounters keep theirs under their names. */
  progress(key: string): number {
    return progressOf(this.world, this.map, key);
  }

  setProgress(key: string, value: number): void {
    setProgress(this.world, this.map, key, value);
  }

  /** The rule holds for every game object with that entry, and is asked whenever progress or an encounter changes. */
  door(entry: number, rule: DoorRule): void {
    const { world } = this;
    this.#follow(() => verdictOf(rule), (verdict) => {
      const isFirst = !this.#doors.has(entry);
      this.#doors.set(entry, (door) => verdict !== "left alone" && setDoor(world, door, verdict));
      if (isFirst && verdict === "left alone") return;
      for (const door of this.objects(entry)) setDoor(world, door, verdict);
    });
  }

  /** The map's spawns that pass the test are there only while the condition holds. It is asked as a door's rule is. */
  spawnsWhen(kind: SpawnKind, test: (spawn: Spawn) => boolean, condition: () => boolean): void {
    const { world, map } = this, ids = this.spawns(kind).filter(test).map(({ id }) => id);
    this.#follow(condition, (holds) => ids.forEach((id) => withhold(world, kind, id, !holds, map)));
  }

  /** While the condition holds, a spawn with that entry that has died or left is soon back, as an event needs. */
  revives(entry: number, condition: () => boolean): void {
    this.every(REVIVAL_MS, REVIVAL_MS, () => void (condition() && this.respawn("creature", entry)));
  }

  /** Brings back the spawns with that entry that are used up or wait for a script, and returns them. */
  respawn(kind: SpawnKind, entry: number): Entity[] {
    const { world, map } = this;
    return absentSpawns(world, map, kind).filter((spawn) => spawn.entry === entry).flatMap(({ id }) => {
      respawnNow(world, map, kind, id);
      return spawnedAs(world, map, kind, id) ?? [];
    });
  }

  spawns(kind: SpawnKind): Spawn[] {
    return allSpawns(this.world, kind).filter(({ map }) => map === this.map.id);
  }

  /** The living ones. This looks through the whole map, so on a continent use `creaturesNear`. */
  creatures(entry: number): Puppet[] {
    return this.map.others.all().filter((each): each is Unit => each.entry === entry && isCreature(each))
      .filter(isAlive).map((unit) => new Puppet(this.world, unit));
  }

  creature(entry: number): Puppet | undefined {
    return this.creatures(entry)[0];
  }

  objects(entry: number): Entity[] {
    return this.map.others.all().filter((each) =>
      each.entry === entry && each.type === ObjectType.GAME_OBJECT
    );
  }

  resetEncounters(): void {
    for (const encounter of this.#encounters.values()) encounter.reset();
  }

  /** For `bind_maps.ts`, as are the next three. */
  applyRules(): void {
    for (const rule of this.#rules) rule();
  }

  welcomeCreature(creature: Unit): void {
    this.#bosses.get(creature.entry)?.addBoss(creature);
  }

  /** A pool draws afresh as a copy is loaded, and may give a dead boss's part to another of its spawns. */
  turnAwayIfBeaten(creature: Unit): void {
    if (this.map.copy && this.#bosses.get(creature.entry)?.isDone) despawn(this.world, creature);
  }

  welcomeObject(object: Entity): void {
    const obey = (): void => this.#doors.get(object.entry)?.(object);
    obey();
    // Again, once its instance has put it as players left it.
    if (this.#doors.has(object.entry)) this.world.after(0, object, obey);
  }

  /** `act` is given the first answer, and then each that differs from the last. */
  #follow<T>(ask: () => T, act: (answer: T) => void): void {
    let last: T | undefined;
    const rule = owned(this.world, () => {
      const answer = ask();
      if (answer !== last) act(last = answer);
    });
    this.#rules.push(rule);
    rule();
  }
}
