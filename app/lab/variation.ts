/** How a seed changes the world, so that no fixed list of actions solves a task. */

import type { Geography } from "../../data/client/geography.ts";
import { type Content, findPlayerStart } from "../../data/content/content.ts";
import type { CreatureSpawn } from "../../data/content/creatures.ts";
import type { PlayerStart } from "../../data/content/players.ts";
import { UserError } from "../../lib/errors.ts";
import { flatDistance, type Point, pointOf, stepFrom } from "../../lib/geometry.ts";
import { TAU } from "../../lib/math.ts";
import { Random } from "../../lib/random.ts";
import type { World } from "../../world/kernel/world.ts";
import { CLASSES, RACES } from "../agent/character.ts";
import type { Ground } from "./ground.ts";
import { lineupOf, type Seat } from "./lineup.ts";
import type { Assignment } from "./task_format.ts";

type Lands = Pick<Geography, "map">;
type Origin = PlayerStart["place"];

const START_SCATTER_YARDS = 6;
const SPAWN_SCATTER_YARDS = 5;
/** The whole starter valley, and a zone or two of the real world. */
const VARIED_WITHIN_YARDS = 1200;
const HIGH_ABOVE = 5000;

/** Everyone starts somewhere near the task's place. Wandering creatures of a kind trade places, and each moves a little. */
export function vary(
  { content, clientData: { geography } }: Ground,
  task: Assignment,
  seed: number,
): Content {
  const random = new Random(seed), origin = originOf(content, geography, lineupOf(content, task)[0]);
  const wanderers = content.creatureSpawns.filter((spawn) =>
    spawn.wanderDistance > 0 && spawn.map === origin.map && flatDistance(spawn, origin) < VARIED_WITHIN_YARDS
  );
  const moved = new Map<CreatureSpawn, CreatureSpawn>();
  for (const kind of Map.groupBy(wanderers, ({ entry }) => entry).values()) {
    const places = [...kind];
    for (const spawn of kind) {
      const [place] = places.splice(random.int(0, places.length - 1), 1);
      moved.set(spawn, { ...spawn, ...pointOf(scatter(geography, random, place, SPAWN_SCATTER_YARDS)) });
    }
  }
  return {
    ...content,
    creatureSpawns: content.creatureSpawns.map((spawn) => moved.get(spawn) ?? spawn),
    playerStarts: task.seats ? content.playerStarts : content.playerStarts.map((each) => ({
      ...each,
      place: scatter(geography, random, origin, START_SCATTER_YARDS),
    })),
  };
}

/** Seats of one race and class may begin apart, so content cannot say where. */
export function startingPointOf(world: World, seat: Seat): Point {
  const { content, random } = world, geography: Lands = { map: (id) => world.map(id).geography };
  return pointOf(scatter(geography, random, originOf(content, geography, seat), START_SCATTER_YARDS));
}

function scatter<T extends Point & { readonly map: number }>(
  geography: Lands,
  random: Random,
  place: T,
  yards: number,
): T {
  const goal = stepFrom(place, random.float(0, TAU), random.float(0, yards));
  const route = geography.map(place.map).findRoute(place, goal);
  return route.status === "complete" ? { ...place, ...pointOf(route.points.at(-1)!) } : place;
}

function originOf(content: Content, geography: Lands, { race, class: calling, at }: Seat): Origin {
  const usual = findPlayerStart(content, {
    race: RACES.indexOf(race) + 1,
    class: CLASSES.indexOf(calling) + 1,
  })?.place;
  if (!usual) throw new UserError(`This content has no ${race} ${calling}.`);
  if (!at) return usual;
  const land = geography.map(usual.map),
    z = land.groundHeight({ ...at, z: HIGH_ABOVE }),
    place = { ...usual, ...at, z: z ?? 0 };
  if (z === undefined || !("points" in land.findRoute(place, place))) {
    throw new UserError(`The task starts at x ${at.x}, y ${at.y}, where nobody can stand.`);
  }
  return place;
}
