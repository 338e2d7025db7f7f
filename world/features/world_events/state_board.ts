import type { World } from "../../kernel/world.ts";
import { zoneOf } from "../../rules/places.ts";
import { sendWorldState, worldStatesAsked } from "../../rules/world_states.ts";

/** World states that are shown in some zones, or in all. Players there are told of each change. */
export class StateBoard {
  #shown: ReadonlyMap<number, number> = new Map();

  constructor(private readonly world: World, private readonly zones?: readonly number[]) {
    world.on(worldStatesAsked, ({ zone, states }) => {
      if (zones && !zones.includes(zone)) return;
      for (const [state, value] of this.#shown) states.set(state, value);
    });
  }

  /** A state that is no longer among them goes to 0. */
  show(states: ReadonlyMap<number, number>): void {
    const { world, zones } = this, before = this.#shown;
    this.#shown = states;
    const changed = [...new Set([...before.keys(), ...states.keys()])]
      .filter((state) => before.get(state) !== states.get(state));
    if (changed.length === 0) return;
    const players = world.players.values()
      .filter((player) => world.isPlaced(player) && (!zones || zones.includes(zoneOf(world, player))))
      .toArray();
    for (const state of changed) sendWorldState(world, players, state, states.get(state) ?? 0);
  }
}
