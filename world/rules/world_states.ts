/** The numbers behind the scores, flags and towers that a client draws over its screen and its map. */
import type { Player } from "../kernel/entity.ts";
import { GameEvent } from "../kernel/events.ts";
import type { World } from "../kernel/world.ts";
import { SMSG_INIT_WORLD_STATES, SMSG_UPDATE_WORLD_STATE } from "../protocol/messages/entering.ts";

/** A player has come into a zone. A feature adds, by id, the states that it shows there. */
export const worldStatesAsked = new GameEvent<
  { readonly player: Player; readonly zone: number; readonly states: Map<number, number> }
>();

export function sendAllWorldStates(world: World, player: Player, zone: number): void {
  const asked = world.emit(worldStatesAsked, { player, zone, states: new Map() });
  const states = [...asked.states].map(([state, value]) => ({ state, value }));
  world.send(player, SMSG_INIT_WORLD_STATES, { map: player.map.id, zone, states });
}

export function sendWorldState(world: World, players: readonly Player[], state: number, value: number): void {
  world.sendToAll(players, SMSG_UPDATE_WORLD_STATE, { state, value });
}
