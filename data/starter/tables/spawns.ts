import { bearing, stepFrom } from "../../../lib/geometry.ts";
import { normaliseAngle } from "../../../lib/math.ts";
import type { CreatureSpawn, Range } from "../../content/creatures.ts";
import { CREATURES } from "../ids.ts";
import type { Site } from "../land/sites.ts";
import { onGround, PLACES, STARTER_MAP } from "../places.ts";

type Spawn = Omit<CreatureSpawn, "id">;

/** Seeds set this far round from each other fill a disc evenly, as in a sunflower. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const RESPAWN_SECONDS: Range = [45, 60];

const SPAWNS: readonly Spawn[] = [
  standing(CREATURES.warden, PLACES.warden, PLACES.start),
  standing(CREATURES.trader, PLACES.trader, PLACES.start),
  standing(CREATURES.scout, PLACES.lookout, PLACES.camp),
  standing(CREATURES.spiritHealer, { ...PLACES.graveyard, x: PLACES.graveyard.x + 4 }, PLACES.graveyard),
  { ...standing(CREATURES.bear, PLACES.den, PLACES.camp), wanderDistance: 4, respawnSeconds: [300, 300] },

  ...herd(CREATURES.shoat, 14, PLACES.meadow, 26, 4),
  ...herd(CREATURES.grubber, 9, PLACES.diggings, 52, 3),
  ...herd(CREATURES.overseer, 6, PLACES.deepDiggings, 48, 3),
  ...herd(CREATURES.wolf, 6, { x: 290, y: 220 }, 70, 8),
  ...herd(CREATURES.wolf, 6, { x: 310, y: -210 }, 70, 8),

  ...herd(CREATURES.hare, 5, { x: 35, y: 50 }, 35, 8),
  ...herd(CREATURES.hare, 7, { x: -130, y: 330 }, 80, 8),
  ...herd(CREATURES.hare, 6, { x: 130, y: -330 }, 70, 8),
  ...herd(CREATURES.strider, 12, { x: -180, y: 10 }, 70, 10),
  ...herd(CREATURES.strider, 10, { x: 30, y: -190 }, 70, 10),
  ...herd(CREATURES.strider, 8, { x: -80, y: 160 }, 55, 10),
  ...herd(CREATURES.tusker, 10, { x: -270, y: 200 }, 90, 10),
  ...herd(CREATURES.tusker, 9, { x: -350, y: -40 }, 80, 10),
  ...herd(CREATURES.tusker, 10, { x: -150, y: -310 }, 90, 10),
];

export const SPAWN_ROWS: readonly CreatureSpawn[] = SPAWNS.map((spawn, i) => ({ id: i + 1, ...spawn }));

function standing(entry: number, site: Site, facing: Site): Spawn {
  const point = onGround(site), orientation = bearing(point, onGround(facing));
  return {
    entry,
    map: STARTER_MAP,
    ...point,
    orientation,
    respawnSeconds: RESPAWN_SECONDS,
    wanderDistance: 0,
  };
}

function herd(entry: number, count: number, centre: Site, radius: number, wanderDistance: number): Spawn[] {
  return Array.from({ length: count }, (_, i) => {
    const direction = normaliseAngle(i * GOLDEN_ANGLE);
    const site = stepFrom(onGround(centre), direction, radius * Math.sqrt((i + 0.5) / count));
    return { ...standing(entry, site, centre), wanderDistance };
  });
}
