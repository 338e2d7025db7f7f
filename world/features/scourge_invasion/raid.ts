/** A raid on a city, as it stands in the world. */
import { pathKey } from "../../../data/content/behaviour.ts";
import type { City } from "../../../data/content/invasion.ts";
import { type Pose, poseOf } from "../../../lib/geometry.ts";
import { TAU } from "../../../lib/math.ts";
import type { Unit } from "../../kernel/entity.ts";
import { SIGHT_YARDS } from "../../kernel/sight.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { conductOf, creaturesNear, setRoutine, walking } from "../creatures/api.ts";
import { yellToZone } from "../world_events/api.ts";
import type { SavedRaid } from "./state.ts";
import { Troupe } from "./troupe.ts";

const ESCORT_YARDS = 2.5;
const CRY_SECONDS = [65, 300] as const;

/** Its raiders, or once they are beaten, what they left. */
export function stageRaid(world: World, city: City, saved: SavedRaid, onBeaten: (at: Pose) => void): Troupe {
  const { random, content } = world, { leaders, cries, escort, escorts } = content.invasion.raid;
  const troupe = new Troupe(world, city.map), gate = city.gates[saved.gate % city.gates.length];
  if (saved.fellAt) {
    troupe.summon(city.prize, saved.fellAt);
    return troupe;
  }
  const leader: Unit | undefined = troupe.summon(random.pick(leaders), gate, {
    onDeath(): void {
      const { ruler } = city,
        [near] = creaturesNear(leader!, SIGHT_YARDS, ({ entry }) => entry === ruler?.entry);
      if (ruler && near) yellToZone(world, near, [ruler.thanks]);
      onBeaten(poseOf(leader!));
    },
  });
  if (!leader) return troupe;
  const { entry } = leader;
  const path = gate.path
    ? content.furtherPaths.get(pathKey(entry, gate.path))
    : content.templateWaypoints.get(entry);
  conductOf(leader).pace = "run";
  if (path?.length) setRoutine(world, leader, walking(path, "round"));
  troupe.repeat(CRY_SECONDS, () => isAlive(leader) && isInCombat(leader) && yellToZone(world, leader, cries));
  const count = random.int(...escorts);
  for (let i = 0; i < count; i++) {
    const follower = troupe.summon(escort, gate);
    if (follower) {
      setRoutine(world, follower, { kind: "follow", leader, angle: TAU * i / count, yards: ESCORT_YARDS });
    }
  }
  return troupe;
}
