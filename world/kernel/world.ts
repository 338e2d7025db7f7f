import type { Geography } from "../../data/client/geography.ts";
import type { Content } from "../../data/content/content.ts";
import type { Pose } from "../../lib/geometry.ts";
import { Random } from "../../lib/random.ts";
import { type Timer, TimerQueue } from "../../lib/timer_queue.ts";
import type { ObjectType } from "../protocol/fields.ts";
import type { Guid } from "../protocol/guid.ts";
import type { ClientMessage, ServerMessage } from "../protocol/message.ts";
import { Effort } from "./effort.ts";
import { Entity, type GameMap, isPlayer, isUnit, type Player, type Unit } from "./entity.ts";
import { Errands } from "./errands.ts";
import { copyClosing, copyOpened, entityLeaving, EventBus } from "./events.ts";
import { Grid } from "./grid.ts";
import { Handlers, type Needs } from "./handlers.ts";
import { Parts } from "./parts.ts";
import type { Ports, StartState, WorldSettings } from "./ports.ts";
import { Post } from "./post.ts";
import { Archive } from "./records.ts";
import { Replication } from "./replication.ts";
import { Roster } from "./roster.ts";
import { Saving } from "./saving.ts";
import type { Departure } from "./session.ts";
import { Sight } from "./sight.ts";

export const TICK_MS = 50;

/** Wires one rule or feature into a world: its handlers, listeners and saved parts. */
export type Feature = (world: World) => void;

/** What rules and features work with. `Simulation` drives it. */
export class World extends EventBus {
  /** Game time in milliseconds. It stands still within a tick. */
  now = 0;
  /** The calendar when `now` was 0. */
  startUnixMs: number;
  readonly content: Content;
  readonly settings: WorldSettings;
  readonly random: Random;
  readonly counters: Record<string, number>;
  readonly records: Archive;
  readonly roster: Roster;
  /** How often something was met that the server has no code for, by what it was. */
  readonly unsupported = new Map<string, number>();

  /** Everything that is on a map. */
  readonly entities = new Map<Guid, Entity>();
  /** By character id. */
  readonly players = new Map<number, Player>();
  /** Players who leave at the end of this tick. */
  readonly departing = new Map<Player, Departure>();

  /** By number. */
  readonly copies = new Map<number, GameMap>();

  readonly timers = new TimerQueue();
  readonly handlers = new Handlers();
  readonly effort = new Effort();
  readonly parts = new Parts();
  readonly saving = new Saving();
  readonly errands = new Errands();
  readonly post = new Post();
  readonly replication: Replication = new Replication(this.post);
  readonly sight: Sight = new Sight(this.post, this.replication, this);
  readonly #geography: Geography;
  readonly #maps = new Map<number, GameMap>();

  constructor(start: StartState, private readonly fault: Ports["fault"]) {
    super();
    this.#geography = start.geography;
    this.content = start.content;
    this.settings = start.settings;
    this.random = new Random(start.seed);
    this.startUnixMs = start.unixMs;
    this.counters = { ...start.counters };
    this.records = new Archive(start.records);
    this.roster = new Roster(start.characters);
  }

  get unixMs(): number {
    return this.startUnixMs + this.now;
  }

  handle<T>(message: ClientMessage<T>, needs: Needs, handler: (player: Player, body: T) => void): void {
    this.handlers.add(message, needs, handler);
  }

  /** Runs `action` in a later tick, unless `owner` is gone by then. */
  after(ms: number, owner: Entity | GameMap | undefined, action: () => void): Timer {
    const run = (): void => this.guard(owner instanceof Entity ? owner : undefined, action);
    return this.timers.add(this.now + Math.max(ms, 1), run, owner);
  }

  /** Runs `action` every `ms` until it is cancelled or `owner` is gone. */
  every(ms: number, owner: Entity | GameMap | undefined, action: () => void): Timer {
    const run = (): void => {
      timer = this.after(ms, owner, run);
      action();
    };
    let timer = this.after(ms, owner, run);
    return { cancel: () => timer.cancel() };
  }

  /** A throw costs the player concerned its connection, and never the tick. */
  guard(concerned: Entity | undefined, action: () => void): void {
    try {
      action();
    } catch (error) {
      const player = concerned && isPlayer(concerned) ? concerned : undefined;
      this.fault(error, player?.session.character.name);
      if (player) this.dismiss(player, "faulted");
    }
  }

  /** The next number of a series that is saved with the realm, so that none is given out twice. */
  nextNumber(counter: string): number {
    return this.counters[counter] = (this.counters[counter] ?? 0) + 1;
  }

  countUnsupported(what: string): void {
    this.unsupported.set(what, (this.unsupported.get(what) ?? 0) + 1);
  }

  /** The one that everyone shares. */
  map(id: number): GameMap {
    return this.#maps.getOrInsertComputed(id, () => this.#newMap(id, 0));
  }

  /** The entity's own copy where it is on a map with that id, and otherwise the shared one. */
  mapFor(entity: Entity | undefined, id: number): GameMap {
    return entity?.map?.id === id ? entity.map : this.map(id);
  }

  /** Pass the number of an earlier copy to make that one again. `prepare` runs before anything spawns on it. */
  openCopy(
    id: number,
    copy: number = this.nextNumber("map copy"),
    prepare?: (map: GameMap) => void,
  ): GameMap {
    const map = this.#newMap(id, copy);
    this.copies.set(copy, map);
    prepare?.(map);
    return this.emit(copyOpened, map);
  }

  /** Send its players elsewhere first. */
  closeCopy(map: GameMap): void {
    if (this.playersOn(map).length > 0) throw new Error(`Copy ${map.copy} of map ${map.id} is not empty`);
    this.guard(undefined, () => this.emit(copyClosing, map));
    map.isGone = true;
    this.copies.delete(map.copy);
    for (const entity of map.others.all()) if (!entity.isGone) this.remove(entity);
  }

  /** With those whose clients are still loading it. */
  playersOn(map: GameMap): Player[] {
    return this.players.values().filter((player) => player.map === map).toArray();
  }

  #newMap(id: number, copy: number): GameMap {
    const geography = this.#geography.map(id);
    return { id, copy, isGone: false, geography, players: new Grid(), others: new Grid() };
  }

  /** An entity that is on no map yet, as an item never is. */
  create(type: ObjectType, guid: Guid): Entity {
    return new Entity(type, guid, (entity) => this.replication.noteChange(entity));
  }

  /** Puts a new entity on a map. Players see it at the end of the tick. */
  place(entity: Entity, map: GameMap, pose: Pose, isNew: boolean = false): void {
    entity.map = map;
    setPose(entity, pose);
    entity.fields.markClean();
    this.entities.set(entity.guid, entity);
    this.sight.add(entity, isNew);
  }

  /** Says where a player that is still loading will enter. The last word counts. */
  enterAt(player: Player, place: Pose & { readonly map: number }): void {
    player.map = this.map(place.map);
    setPose(player, place);
  }

  /** False while a player is still loading or is between maps, when there is nobody to tell of a change. */
  isPlaced(entity: Entity): boolean {
    return this.entities.get(entity.guid) === entity;
  }

  /** False only while a player is still loading. */
  hasEntered(player: Player): boolean {
    return this.isPlaced(player) || player.session.isBetweenMaps;
  }

  move(entity: Entity, pose: Pose): void {
    setPose(entity, pose);
    if (!entity.session?.isBetweenMaps) this.sight.moved(entity);
  }

  /** Takes an entity off its map until it is placed again. */
  lift(entity: Entity): void {
    if (!this.isPlaced(entity)) return;
    this.entities.delete(entity.guid);
    this.sight.remove(entity);
  }

  /** Takes an entity off its map for good. For a player, use `dismiss`. */
  remove(entity: Entity): void {
    this.guard(undefined, () => this.emit(entityLeaving, entity));
    entity.isGone = true;
    this.lift(entity);
  }

  /** Has a player saved and taken out of the world at the end of this tick. */
  dismiss(player: Player, how: Departure = "left"): void {
    if (!this.departing.has(player) || how !== "left") this.departing.set(player, how);
  }

  /** The player itself or something that it sees. A client can name nothing else. */
  findInSight(player: Player, guid: Guid): Entity | undefined {
    const entity = this.entities.get(guid);
    return entity === player || entity?.viewers.includes(player) ? entity : undefined;
  }

  findUnitInSight(player: Player, guid: Guid): Unit | undefined {
    const entity = this.findInSight(player, guid);
    return entity && isUnit(entity) ? entity : undefined;
  }

  send<T>(player: Player, message: ServerMessage<T>, body: T): void {
    const packet = this.post.packet(message, body);
    this.effort.noteSending(this.post.sizeOf(packet), 1);
    player.session.enqueue(packet);
  }

  sendToAll<T>(players: readonly Player[], message: ServerMessage<T>, body: T): void {
    if (players.length === 0) return;
    const packet = this.post.packet(message, body);
    this.effort.noteSending(this.post.sizeOf(packet), players.length);
    for (let i = 0; i < players.length; i++) players[i].session.enqueue(packet);
  }

  /** To everyone who sees the entity, and to the entity itself if it is a player. */
  broadcast<T>(entity: Entity, message: ServerMessage<T>, body: T): void {
    this.sendToAll(isPlayer(entity) ? [entity, ...entity.viewers] : entity.viewers, message, body);
  }
}

function setPose(entity: Entity, pose: Pose): void {
  entity.x = pose.x;
  entity.y = pose.y;
  entity.z = pose.z;
  entity.orientation = pose.orientation;
}
