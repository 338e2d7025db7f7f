/** What stands on a match's map, and where its dead go. */
import type { Side } from "../../../data/client/sides.ts";
import type { BattleSpawn } from "../../../data/content/battlegrounds.ts";
import type { Place } from "../../../data/content/players.ts";
import { distance, type Point } from "../../../lib/geometry.ts";
import { type Entity, type GameMap, isUnit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { respawnNow, spawnedAs, spawnIdOf, withhold } from "../spawns/api.ts";

export class Ground {
  readonly #spawns: readonly BattleSpawn[];
  readonly #states = new Map<number, number>();
  readonly #graveyards = new Map<number, Side>();

  constructor(private readonly world: World, private readonly map: GameMap) {
    this.#spawns = world.content.battleSpawns.get(map.id) ?? [];
    for (const { kind, id } of this.#spawns) withhold(world, kind, id, true, map);
  }

  stateOf(event: number): number | undefined {
    return this.#states.get(event);
  }

  /** Takes away the spawns of the event's last state, and brings those of this one, if any. */
  setEvent(event: number, state: number | undefined): void {
    const { world, map } = this;
    if (this.stateOf(event) === state) return;
    for (const { kind, id } of this.#spawnsOf(event)) withhold(world, kind, id, true, map);
    if (state === undefined) this.#states.delete(event);
    else this.#states.set(event, state);
    for (const { kind, id } of this.#spawnsOf(event)) {
      withhold(world, kind, id, false, map);
      respawnNow(world, map, kind, id);
    }
  }

  /** What stands for the event in its present state. */
  entitiesOf(event: number): Entity[] {
    return this.#spawnsOf(event).flatMap(({ kind, id }) => spawnedAs(this.world, this.map, kind, id) ?? []);
  }

  spawnOf(entity: Entity): BattleSpawn | undefined {
    const kind = isUnit(entity) ? "creature" : "gameObject", id = spawnIdOf(entity);
    return this.#spawns.find((spawn) => spawn.id === id && spawn.kind === kind);
  }

  /** Gives a safe location to a side's dead, or to nobody's. */
  setGraveyard(id: number, side: Side | undefined): void {
    if (side) this.#graveyards.set(id, side);
    else this.#graveyards.delete(id);
  }

  nearestGraveyard(side: Side, to: Point): Place | undefined {
    const own = [...this.#graveyards].filter(([, owner]) => owner === side)
      .flatMap(([id]) => this.world.content.battlePlaces.get(id) ?? []);
    return own.sort((one, other) => distance(to, one) - distance(to, other))[0];
  }

  #spawnsOf(event: number): BattleSpawn[] {
    return this.#spawns.filter((spawn) => spawn.event === event && spawn.state === this.stateOf(event));
  }
}
