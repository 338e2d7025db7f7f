/** Ships, zeppelins and lifts. */
import type { Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { UpdateType } from "../../protocol/update_block.ts";
import { berthOf } from "../../rules/motion/berths.ts";
import { type Fleet, launchFleet, type Transport } from "./fleet.ts";
import { carryPassenger, passengers } from "./passengers.ts";
import { placeAt } from "./timetable.ts";

const SAIL_EVERY_MS = 250;

/** Wire it after `characters`, since a passenger's saved berth overrides its saved place. */
export function transports(world: World): void {
  const fleet = launchFleet(world);
  passengers(world, fleet);
  // A client must know of its transport before it is shown itself standing there.
  world.on(entering.items, (player) => {
    for (const { entity, place } of fleet.values()) {
      const isNeeded = place.map === player.map.id || berthOf(player)?.guid === entity.guid;
      if (isNeeded) world.replication.show(entity, [player], world.now);
    }
  });
  if (fleet.values().some(({ timetable }) => timetable)) {
    world.every(SAIL_EVERY_MS, undefined, () => sail(world, fleet));
  }
}

function sail(world: World, fleet: Fleet): void {
  const crossings: [Transport, number][] = [];
  for (const ship of fleet.values()) {
    const { map } = ship.place;
    if (ship.timetable) ship.place = placeAt(ship.timetable, world.now);
    if (ship.place.map !== map) crossings.push([ship, map]);
  }
  for (const player of world.players.values()) {
    if (berthOf(player)) world.guard(player, () => carryPassenger(world, fleet, player));
  }
  // By now the passengers are between maps, and are told neither.
  for (const [{ entity, place }, mapLeft] of crossings) {
    const leaving = world.post.block({ type: UpdateType.OUT_OF_RANGE, guids: [entity.guid] });
    for (const player of playersOn(world, mapLeft)) player.session.enqueue(leaving);
    world.replication.show(entity, playersOn(world, place.map), world.now);
  }
}

function playersOn(world: World, map: number): Player[] {
  return [...world.players.values()].filter((player) => player.map.id === map && world.isPlaced(player));
}
