import { flatDistance, type Point } from "../../lib/geometry.ts";
import { SMSG_DESTROY_OBJECT } from "../protocol/messages/objects.ts";
import { UpdateType } from "../protocol/update_block.ts";
import { type Entity, type GameMap, isPlayer, type Player } from "./entity.ts";
import { type EventBus, firstSighted, lookingAround } from "./events.ts";
import { type Grid, removeFrom } from "./grid.ts";
import type { Post } from "./post.ts";
import type { Replication } from "./replication.ts";

export const SIGHT_YARDS = 100;
/** Sight is worked out again once an entity has strayed this far. */
export const STRAY_YARDS = 5;
/** So that one block of leavers always fits into a packet. */
const LEAVERS_PER_BLOCK = 1000;

/** Keeps who sees what, and tells players as things come and go. */
export class Sight {
  /** Asked of entities that are hiding. */
  detects: (viewer: Entity, hiding: Entity) => boolean = () => false;
  readonly #stale = new Set<Entity>();
  readonly #justSpawned = new Set<Entity>();
  /** The players who look from elsewhere, whom no search of the grid would find there. */
  readonly #farSighted = new Set<Player>();
  #mark = 0;

  constructor(
    private readonly post: Post,
    private readonly replication: Replication,
    private readonly events: EventBus,
  ) {}

  /** A client fades in what `isNew`, and just draws what was there all along. */
  add(entity: Entity, isNew: boolean): void {
    this.#anchor(entity);
    this.#stale.add(entity);
    if (isNew) this.#justSpawned.add(entity);
  }

  moved(entity: Entity): void {
    const dx = entity.x - entity.anchorX, dy = entity.y - entity.anchorY;
    if (dx * dx + dy * dy > STRAY_YARDS * STRAY_YARDS) this.#stale.add(entity);
  }

  /** To be called when its layers, or those that it perceives, have changed. */
  reconsider(entity: Entity): void {
    if (!entity.session?.isBetweenMaps) this.#stale.add(entity);
  }

  /** Has a player see what is around a point on its map, or with none, around itself again. */
  lookFrom(player: Player, eye: Point | undefined): void {
    player.eye = eye;
    if (eye) this.#farSighted.add(player);
    else this.#farSighted.delete(player);
    this.reconsider(player);
  }

  remove(entity: Entity): void {
    if (isPlayer(entity)) this.lookFrom(entity, undefined);
    gridOf(entity).remove(entity, entity.anchorX, entity.anchorY);
    this.#stale.delete(entity);
    const destruction = this.post.packet(SMSG_DESTROY_OBJECT, { guid: entity.guid });
    for (const viewer of entity.viewers.splice(0)) {
      removeFrom(viewer.inSight, entity);
      viewer.session.enqueue(destruction);
    }
    for (const seen of entity.inSight.splice(0)) removeFrom<Entity>(seen.viewers, entity);
  }

  update(now: number): void {
    for (const entity of this.#stale) this.refresh(entity, now);
    this.#justSpawned.clear();
  }

  refresh(entity: Entity, now: number): void {
    this.#stale.delete(entity);
    if (isPlayer(entity)) this.events.emit(lookingAround, entity);
    gridOf(entity).remove(entity, entity.anchorX, entity.anchorY);
    this.#anchor(entity);
    this.#refreshViewers(entity, entity.map!, now);
    if (isPlayer(entity)) this.#refreshView(entity, now);
  }

  #anchor(entity: Entity): void {
    entity.anchorX = entity.x;
    entity.anchorY = entity.y;
    gridOf(entity).add(entity, entity.x, entity.y);
  }

  #refreshViewers(entity: Entity, map: GameMap, now: number): void {
    const { gained, lost } = this.#compare(entity.viewers, this.#playersInRange(entity, map), entity, false);
    if (lost.length > 0) {
      const leaving = this.post.block({ type: UpdateType.OUT_OF_RANGE, guids: [entity.guid] });
      for (const viewer of lost) {
        unlink(viewer, entity);
        viewer.session.enqueue(leaving);
      }
    }
    if (gained.length > 0) this.#reveal(entity, gained, now);
  }

  #playersInRange(entity: Entity, map: GameMap): Player[] {
    const near = map.players.within(entity.x, entity.y, SIGHT_YARDS);
    if (this.#farSighted.size === 0) return near;
    const looksNear = (player: Player): boolean =>
      player.map === map && flatDistance(player.eye!, entity) <= SIGHT_YARDS;
    return [...near.filter(({ eye }) => !eye), ...this.#farSighted.values().filter(looksNear)];
  }

  #refreshView(player: Player, now: number): void {
    const { map } = player, { x, y } = player.eye ?? player;
    const near = map.others.within(x, y, SIGHT_YARDS, map.players.within(x, y, SIGHT_YARDS));
    const { gained, lost } = this.#compare(player.inSight, near, player, true);
    for (const entity of lost) unlink(player, entity);
    while (lost.length > 0) {
      const guids = lost.splice(0, LEAVERS_PER_BLOCK).map((entity) => entity.guid);
      player.session.enqueue(this.post.block({ type: UpdateType.OUT_OF_RANGE, guids }));
    }
    for (const entity of gained) this.#reveal(entity, [player], now);
  }

  /** How those of `inRange` that `centre` sees (or is seen by) differ from `known`. Marks spare it any set. */
  #compare<T extends Entity>(
    known: readonly T[],
    inRange: readonly T[],
    centre: Entity,
    isCentreLooking: boolean,
  ): { gained: T[]; lost: T[] } {
    const wasKnown = ++this.#mark, isKnown = ++this.#mark, gained: T[] = [];
    for (const other of known) other.sightMark = wasKnown;
    for (const other of inRange) {
      const viewer = isCentreLooking ? centre : other, seen = isCentreLooking ? other : centre;
      if (other === centre || !(viewer.perceives & seen.layers)) continue;
      if (seen.isHiding && !this.detects(viewer, seen)) continue;
      if (other.sightMark !== wasKnown) gained.push(other);
      other.sightMark = isKnown;
    }
    return { gained, lost: known.filter((other) => other.sightMark === wasKnown) };
  }

  #reveal(entity: Entity, viewers: readonly Player[], now: number): void {
    const wasUnseen = entity.viewers.length === 0;
    for (const viewer of viewers) {
      entity.viewers.push(viewer);
      viewer.inSight.push(entity);
    }
    this.replication.show(
      entity,
      viewers,
      now,
      this.#justSpawned.has(entity) ? UpdateType.SPAWN : UpdateType.CREATE,
    );
    if (wasUnseen) this.events.emit(firstSighted, entity);
  }
}

function gridOf(entity: Entity): Grid<Entity> {
  return isPlayer(entity) ? entity.map.players : entity.map!.others;
}

function unlink(viewer: Player, entity: Entity): void {
  removeFrom(entity.viewers, viewer);
  removeFrom(viewer.inSight, entity);
}
