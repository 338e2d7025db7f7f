/** A player in the air: stretch by stretch, from hop to hop and from map to map. */
import { SpellAttribute, SpellEffectType } from "../../../data/client/spell_codes.ts";
import { pointsOf, type TaxiPoint } from "../../../data/client/taxi.ts";
import type { Shortcut } from "../../../data/content/outdoors.ts";
import { distance, type Point, pointOf } from "../../../lib/geometry.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player, type Spline } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { SMSG_CLIENT_CONTROL_UPDATE } from "../../protocol/messages/movement.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { isInFlight } from "../../rules/control/state.ts";
import { moneyOf } from "../../rules/inventory/state.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { playerPut, teleport } from "../../rules/motion/orders.ts";
import { startFlying, stopSpline } from "../../rules/motion/splines.ts";
import { sendTo } from "../../rules/motion/transit.ts";
import { type Cast, castConsidered } from "../../rules/spells/state.ts";
import { hasEffect } from "../../rules/spells/traits.ts";
import { absenteeMoved } from "../gm/api.ts";
import { flightBegan } from "./api.ts";

export interface Hop {
  readonly path: number;
  /** Paid as the hop begins. */
  readonly fare: number;
}

interface Trip {
  /** The one being flown comes first. */
  readonly hops: readonly Hop[];
  /** The first point of that hop which is not behind the player. */
  readonly nextPoint: number;
  readonly mountDisplay: number;
}

const YARDS_PER_SECOND = 32;
const FLIGHT_FLAGS = UnitFlag.IN_FLIGHT | UnitFlag.CONTROL_LOST;

const trips = new Component<Trip>();
/** The part of a hop that lies on one map, while it is being flown. It begins at the trip's `nextPoint`. */
const stretches = new Component<{ readonly spline: Spline; readonly timer: Timer }>();

const FLIGHT: PartFormat<Trip | null> = {
  name: "flight",
  version: 1,
  shape: { orNull: { hops: [{ path: Number, fare: Number }], nextPoint: Number, mountDisplay: Number } },
};

export function flying(world: World): void {
  world.on(absenteeMoved, (absentee) => absentee.write(FLIGHT, null));
  world.parts.add<Trip | null>({
    ...FLIGHT,
    load: (player, saved) => trips.set(player, saved ?? undefined),
    save: (player) => tripSoFar(world, player) ?? null,
  });
  world.on(entering.shown, (player) => trips.find(player) && takeOff(world, player));
  // Whatever else moves a flier, such as a script, ends the flight.
  world.on(playerPut, (player) => stretches.find(player) && dismount(world, player));
  world.on(unitDied, ({ victim }) => isPlayer(victim) && trips.find(victim) && dismount(world, victim));
  world.on(castConsidered, (asked) => asked.failure ??= checkCast(asked.cast));
}

/** A flier casts nothing, and little but a summons reaches it. */
function checkCast({ caster, target, spell, isTriggered }: Cast): number | undefined {
  if (isTriggered) return undefined;
  if (isInFlight(caster)) return CastFailure.NOT_ON_TAXI;
  if (!isInFlight(target) || spell.attributes & SpellAttribute.CASTABLE_WHILE_MOUNTED) return undefined;
  const isSummons = hasEffect(spell, SpellEffectType.SUMMON_PLAYER);
  return isSummons ? undefined : CastFailure.BAD_TARGETS;
}

export function beginTrip(world: World, player: Player, hops: readonly Hop[], mountDisplay: number): void {
  trips.set(player, { hops, nextPoint: 0, mountDisplay });
  payFare(world, player, hops[0]);
  takeOff(world, player);
}

function takeOff(world: World, player: Player): void {
  player.fields.setFlag(UnitField.FLAGS, FLIGHT_FLAGS, true);
  player.fields.set(UnitField.MOUNT_DISPLAY_ID, trips.of(player).mountDisplay);
  world.send(player, SMSG_CLIENT_CONTROL_UPDATE, { guid: player.guid, mayMove: false });
  world.emit(flightBegan, player);
  flyOn(world, player);
}

function flyOn(world: World, player: Player): void {
  const trip = trips.of(player), ahead = pointsAhead(world, trip);
  stretches.set(player, undefined);
  if (ahead.length === 0) return endHop(world, player, trip);
  if (ahead[0].map !== player.map.id) {
    return void sendTo(world, player, { ...ahead[0], orientation: player.orientation });
  }
  const points = onFirstMap(ahead),
    spline = startFlying(world, player, points.map(pointOf), YARDS_PER_SECOND);
  const timer = world.after(spline.durationMs, player, () => {
    world.move(player, { ...points[points.length - 1], orientation: player.orientation });
    trips.set(player, { ...trip, nextPoint: trip.nextPoint + points.length });
    flyOn(world, player);
  });
  stretches.set(player, { spline, timer });
}

function pointsAhead(world: World, { hops: [hop, next], nextPoint }: Trip): readonly TaxiPoint[] {
  const points = pointsOf(world.content, hop.path);
  return points.slice(nextPoint, Math.max(1, points.length - cornerBetween(world, hop, next).landing));
}

/** How many points are left out where one hop joins the next, so that the flier stays in the air. */
function cornerBetween({ content }: World, hop: Hop, next: Hop | undefined): Shortcut {
  const landing = content.flightShortcuts.get(hop.path)?.landing;
  const takeOff = next && content.flightShortcuts.get(next.path)?.takeOff;
  return landing && takeOff ? { landing, takeOff } : { landing: 0, takeOff: 0 };
}

function onFirstMap(points: readonly TaxiPoint[]): readonly TaxiPoint[] {
  const border = points.findIndex(({ map }) => map !== points[0].map);
  return border < 0 ? points : points.slice(0, border);
}

function endHop(world: World, player: Player, trip: Trip): void {
  const [flown, ...hops] = trip.hops;
  if (hops.length > 0) {
    trips.set(player, { ...trip, hops, nextPoint: cornerBetween(world, flown, hops[0]).takeOff });
    payFare(world, player, hops[0]);
    return flyOn(world, player);
  }
  const ground = landingPlace(world, player, flown);
  player.motion.spline = undefined;
  dismount(world, player);
  teleport(world, player, { ...pointOf(ground), orientation: player.orientation });
}

/** The node of a scripted flight may have no place. */
function landingPlace({ content }: World, player: Player, { path }: Hop): Point {
  const node = content.taxiNodes.get(content.taxiPaths.get(path)?.to ?? 0);
  return node?.map === player.map.id && (node.x !== 0 || node.y !== 0) ? node : player;
}

function dismount(world: World, player: Player): void {
  stretches.find(player)?.timer.cancel();
  stretches.set(player, undefined);
  trips.set(player, undefined);
  stopSpline(world, player);
  player.fields.setFlag(UnitField.FLAGS, FLIGHT_FLAGS, false);
  player.fields.set(UnitField.MOUNT_DISPLAY_ID, 0);
  world.send(player, SMSG_CLIENT_CONTROL_UPDATE, { guid: player.guid, mayMove: true });
}

/** Nobody is put down halfway for want of money. */
function payFare(world: World, player: Player, { fare }: Hop): void {
  transfer(world, player, (plan) => plan.pay(Math.min(fare, moneyOf(player))));
}

/** The trip without the points that have been passed. */
function tripSoFar(world: World, player: Player): Trip | undefined {
  const trip = trips.find(player), spline = stretches.find(player)?.spline;
  if (!trip || !spline) return trip;
  const { points, length, startedAt, durationMs } = spline;
  let yards = length * (world.now - startedAt) / durationMs, passed = 0;
  while (passed < points.length - 2) {
    yards -= distance(points[passed], points[passed + 1]);
    if (yards < 0) break;
    passed++;
  }
  return { ...trip, nextPoint: trip.nextPoint + passed };
}
