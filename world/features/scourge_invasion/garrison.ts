/** The minions of a camp, which rise a few at a time, from its middle outward. */
import type { Camps } from "../../../data/content/invasion.ts";
import { type Pose, stepFrom } from "../../../lib/geometry.ts";
import { TAU } from "../../../lib/math.ts";
import type { Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { onGroundAt, setRoutine } from "../creatures/api.ts";
import type { CampSite } from "./layout.ts";
import type { Troupe } from "./troupe.ts";

const MOST_AT_ONCE = 3;
/** From one minion's rising at a post to the next one's. */
const REST_SECONDS = [150, 200] as const;
const RARE_ONE_IN = 217;
const RING = { posts: 6, yards: 22 } as const;
const WANDER_YARDS = 1;
const IDLE_MS = 3_600_000;

interface Post {
  readonly pose: Pose;
  minion?: Unit;
  readyAt: number;
}

export class Garrison {
  #posts: Post[] | undefined;

  constructor(
    private readonly world: World,
    private readonly troupe: Troupe,
    private readonly site: CampSite,
    private readonly kinds: Camps["garrisons"][number],
    private readonly onDeath: () => void,
  ) {}

  reinforce(shard: Unit): void {
    const { world, world: { random }, kinds, onDeath } = this;
    const poses = (): readonly Pose[] =>
      this.site.posts.length > 0 ? this.site.posts : ringAround(shard, RING.posts, RING.yards);
    const posts: Post[] = this.#posts ??= poses().map((pose) => ({ pose, readyAt: 0 }));
    const free = posts.filter(({ minion, readyAt }) =>
      readyAt <= world.now && (!minion || minion.isGone || !isAlive(minion))
    );
    for (const post of free.slice(0, random.int(1, MOST_AT_ONCE))) {
      const hasRare = posts.some(({ minion }) =>
        minion && !minion.isGone && kinds.rare.includes(minion.entry)
      );
      const isRare = !hasRare && kinds.rare.length > 0 && random.int(1, RARE_ONE_IN) === 1;
      const entry = random.pick(isRare ? kinds.rare : kinds.common);
      post.minion = this.troupe.summon(entry, post.pose, { onDeath }, { despawnIdleMs: IDLE_MS });
      post.readyAt = world.now + 1000 * random.int(...REST_SECONDS);
      if (post.minion) {
        setRoutine(world, post.minion, { kind: "wander", centre: post.pose, yards: WANDER_YARDS });
      }
    }
  }
}

/** On the ground, and facing the centre. */
export function ringAround(centre: Unit, count: number, yards: number): Pose[] {
  return Array.from({ length: count }, (_, i) => {
    const angle = centre.orientation + TAU * i / count;
    return { ...onGroundAt(centre, stepFrom(centre, angle, yards)), orientation: (angle + TAU / 2) % TAU };
  });
}
