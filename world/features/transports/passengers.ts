/** Standing on a ship or a lift. A passenger's steps are measured on its deck. */
import type { Place } from "../../../data/content/players.ts";
import { distance, flatDistance, type Point, type Pose, poseOf, stepFrom } from "../../../lib/geometry.ts";
import { normaliseAngle } from "../../../lib/math.ts";
import type { Player } from "../../kernel/entity.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import { POSE_SHAPE } from "../../kernel/shapes.ts";
import type { World } from "../../kernel/world.ts";
import { berthOf, setBerth } from "../../rules/motion/berths.ts";
import { carryTo } from "../../rules/motion/transit.ts";
import { absenteeMoved } from "../gm/api.ts";
import { type Step, stepReported } from "../movement/api.ts";
import type { Fleet, Transport } from "./fleet.ts";

interface SavedBerth {
  readonly guid: string;
  readonly pose: Pose;
}

const MIDDLE: Point = { x: 0, y: 0, z: 0 };
/** No deck reaches further from its transport's middle. */
const DECK_YARDS = 60;

const BERTH: PartFormat<SavedBerth | null> = {
  name: "berth",
  version: 1,
  shape: { orNull: { guid: String, pose: POSE_SHAPE } },
};

export function passengers(world: World, fleet: Fleet): void {
  world.on(absenteeMoved, (absentee) => absentee.write(BERTH, null));
  world.parts.add<SavedBerth | null>({
    ...BERTH,
    load(player: Player, saved?: SavedBerth | null): void {
      const transport = saved && fleet.get(BigInt(saved.guid));
      if (!transport) return;
      setBerth(player, { guid: transport.entity.guid, pose: saved.pose });
      if (!transport.timetable) return;
      world.enterAt(player, { ...onDeck(transport, saved.pose), map: transport.place.map });
    },
    save(player: Player): SavedBerth | null {
      const berth = berthOf(player);
      return berth ? { guid: String(berth.guid), pose: poseOf(berth.pose) } : null;
    },
  });
  world.on(stepReported, (step) => measure(fleet, step));
}

/** A lift's passengers say where they are. A ship's go wherever it does. */
export function carryPassenger(world: World, fleet: Fleet, player: Player): void {
  const berth = berthOf(player), ship = berth && fleet.get(berth.guid);
  if (!ship?.timetable || !world.isPlaced(player)) return;
  const place = onDeck(ship, berth!.pose);
  if (place.map === player.map.id) world.move(player, place);
  else carryTo(world, player, place, ship.entity.entry);
}

function measure(fleet: Fleet, step: Step): void {
  const { player, info } = step, before = berthOf(player), claimed = info.transport;
  const isAt = (transport: Transport | undefined): boolean =>
    transport?.place.map === player.map.id &&
    flatDistance(transport.place, info.pose) <= transport.rangeYards + DECK_YARDS;
  const transport = claimed && fleet.get(claimed.guid);
  const staysAboard = claimed !== undefined && before?.guid === claimed.guid;
  // A ship's jump reaches us and the client at slightly different times.
  const isPlausible = isAt(transport) || (staysAboard && transport?.timetable !== undefined);
  step.isAboard = claimed !== undefined && isPlausible && distance(claimed.pose, MIDDLE) <= DECK_YARDS;
  if (step.isAboard && staysAboard) step.yards = flatDistance(before!.pose, claimed.pose);
  else if (before && isAt(fleet.get(before.guid))) step.yards = 0;
  if (step.isAboard && transport?.timetable) info.pose = poseOf(onDeck(transport, claimed!.pose));
}

function onDeck({ place }: Transport, offset: Pose): Place {
  const { x, y } = stepFrom(
    stepFrom(place, place.orientation, offset.x),
    place.orientation + Math.PI / 2,
    offset.y,
  );
  const orientation = normaliseAngle(place.orientation + offset.orientation);
  return { map: place.map, x, y, z: place.z + offset.z, orientation };
}
