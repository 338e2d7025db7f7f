/** Ships and lifts. They lie on no grid: a client is shown all those of its map, and moves them itself. */
import { figureOf, GameObjectType } from "../../../data/client/game_objects.ts";
import { pointsOf } from "../../../data/client/taxi.ts";
import type { GameObjectSpawn, GameObjectTemplate } from "../../../data/content/game_objects.ts";
import type { Place } from "../../../data/content/players.ts";
import { flatDistance, type Pose, poseOf } from "../../../lib/geometry.ts";
import type { Entity } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { GameObjectField } from "../../protocol/fields.ts";
import { type Guid, HighGuid, makeGuid } from "../../protocol/guid.ts";
import { GameObjectFlag } from "../../protocol/messages/game_objects.ts";
import { makeObject } from "../game_objects/api.ts";
import { placeAt, type Timetable, timetableOf } from "./timetable.ts";

export interface Transport {
  readonly entity: Entity;
  /** Where a ship is now, or where a lift's travel is measured from. */
  place: Place;
  /** How far from there its middle can be. */
  readonly rangeYards: number;
  /** Ships have it. */
  readonly timetable?: Timetable;
}

export type Fleet = ReadonlyMap<Guid, Transport>;

const ORIGIN: Pose = { x: 0, y: 0, z: 0, orientation: 0 };
/** For the difference between a client's curve and our straight legs, and between its clock and ours. */
const SHIP_ERROR_YARDS = 100;

export function launchFleet(world: World): Fleet {
  const { gameObjects, gameObjectSpawns } = world.content;
  const ships = [...gameObjects.values()].filter(({ type }) => type === GameObjectType.SHIP);
  const lifts = gameObjectSpawns.filter(({ entry }) => gameObjects.get(entry)?.type === GameObjectType.LIFT);
  const fleet = [
    ...ships.flatMap((ship) => launch(world, ship) ?? []),
    ...lifts.map((lift) => install(world, lift)),
  ];
  return new Map(fleet.map((transport) => [transport.entity.guid, transport]));
}

/** Only those that the content gives a period sail. */
function launch(world: World, template: GameObjectTemplate): Transport | undefined {
  const { entry } = template, periodMs = world.content.shipPeriods.get(entry);
  if (periodMs === undefined) return undefined;
  const engine = { speed: figureOf(template, "speed"), acceleration: figureOf(template, "acceleration") };
  const timetable = timetableOf(pointsOf(world.content, figureOf(template, "course")), engine, periodMs);
  if (!timetable) return void world.countUnsupported("ship without a course");
  const spawn = { ...ORIGIN, id: entry, rotation: [0, 0, 0, 1] };
  const entity = makeObject(world, spawn, entry, makeGuid(HighGuid.SHIP, entry))!;
  return { entity, place: placeAt(timetable, 0), rangeYards: SHIP_ERROR_YARDS, timetable };
}

function install(world: World, spawn: GameObjectSpawn): Transport {
  const entity = makeObject(world, spawn, spawn.entry)!;
  Object.assign(entity, poseOf(spawn));
  entity.fields.setFlag(GameObjectField.FLAGS, GameObjectFlag.TRANSPORT | GameObjectFlag.STAYS, true);
  const frames = [...world.content.liftFrames.values()].filter(({ entry }) => entry === spawn.entry);
  return {
    entity,
    place: spawn,
    rangeYards: Math.max(0, ...frames.map((frame) => flatDistance(frame, ORIGIN))),
  };
}
