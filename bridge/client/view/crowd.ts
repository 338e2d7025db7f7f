/** In a crowd, each player's every step would be worked out for each of the others. So bystanders are shown less often. */
import type { Clock } from "../../../lib/clock.ts";
import { flatDistance } from "../../../lib/geometry.ts";
import { ObjectField, ObjectType, UnitField } from "../../../world/protocol/fields.ts";
import type { Guid } from "../../../world/protocol/guid.ts";
import type { Feed } from "./feed.ts";
import type { SeenObject } from "./seen_object.ts";

/** More players than this in sight are a crowd. */
const CROWD_SIZE = 20;
const NEAR_YARDS = 35;
export const GLANCE_MS = 2000;

export class Crowd {
  readonly #changed = new Set<Guid>();
  readonly #moved = new Set<Guid>();
  #isPresent = false;
  /** The members of our group. */
  #company: readonly string[] = [];

  constructor(
    private readonly self: SeenObject,
    private readonly feed: Feed,
    private readonly clock: Clock,
    private readonly isNearsighted: boolean = false,
  ) {}

  touch(object: SeenObject): void {
    if (this.#isBystander(object)) this.#changed.add(object.guid);
    else this.feed.touch(object.guid);
  }

  touchPlace(object: SeenObject): void {
    if (this.#isBystander(object)) this.#moved.add(object.guid);
    else this.feed.touchPlace(object.guid);
  }

  /** Shows what the bystanders have done since the last glance. */
  glance(inSight: Iterable<SeenObject>): void {
    for (const guid of this.#changed) this.feed.touch(guid);
    for (const guid of this.#moved) this.feed.touchPlace(guid);
    this.#changed.clear();
    this.#moved.clear();
    let players = 0;
    for (const object of inSight) if (object.type === ObjectType.PLAYER && object !== this.self) players++;
    this.#isPresent = players > CROWD_SIZE;
    this.#company = this.feed.view?.self.group?.members.map(({ guid }) => guid) ?? [];
  }

  #isFarOff({ motion }: SeenObject): boolean {
    if (!this.isNearsighted) return false;
    const now = this.clock.now();
    return flatDistance(motion.poseAt(now), this.self.motion.poseAt(now)) > NEAR_YARDS;
  }

  #isBystander(object: SeenObject): boolean {
    const { self } = this;
    const isInCrowd = this.#isPresent && object.type === ObjectType.PLAYER;
    return object !== self && (isInCrowd || this.#isFarOff(object)) &&
      !hasSelected(self, object) && !hasSelected(object, self) &&
      (this.#company.length === 0 || !this.#company.includes(String(object.guid)));
  }
}

/** Word by word, since making a guid of them is slow. */
function hasSelected({ fields }: SeenObject, other: SeenObject): boolean {
  return fields[UnitField.TARGET] === other.fields[ObjectField.GUID] &&
    fields[UnitField.TARGET + 1] === other.fields[ObjectField.GUID + 1];
}
