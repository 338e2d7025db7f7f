import type { MapGeography } from "../../data/client/geography.ts";
import type { Point, Pose } from "../../lib/geometry.ts";
import { FIELD_COUNTS, ObjectField, ObjectType, TYPE_MASKS } from "../protocol/fields.ts";
import type { Guid } from "../protocol/guid.ts";
import type { MovementInfo, Speeds } from "../protocol/movement_info.ts";
import { Fields } from "./fields.ts";
import type { Grid } from "./grid.ts";
import type { Session } from "./session.ts";

/** A player sees what is in a layer that it perceives. */
export const Layer = { LIVING: 0x1, SPIRITS: 0x2 } as const;

/** Entities meet only on the same one of these, so compare maps themselves and not their ids. */
export interface GameMap {
  readonly id: number;
  /** 0 for the map that everyone shares, and otherwise the number of a dungeon's or a battleground's copy. */
  readonly copy: number;
  /** True once a copy is closed, which also stops its timers. */
  isGone: boolean;
  readonly geography: MapGeography;
  readonly players: Grid<Player>;
  readonly others: Grid<Entity>;
}

/** A path that the server is moving a unit along. */
export interface Spline {
  readonly id: number;
  /** From where it set out. */
  readonly points: readonly Point[];
  readonly length: number;
  readonly startedAt: number;
  readonly durationMs: number;
  readonly finalAngle?: number;
  readonly isFlying?: boolean;
}

export interface Motion {
  /** A player's last report, in server time. Its pose may be out of date; the entity's never is. */
  info: MovementInfo;
  speeds: Speeds;
  spline?: Spline;
}

/** Identity, position and wire fields. All else about it is kept by the rule or feature that it belongs to. */
export class Entity implements Pose {
  readonly fields: Fields;
  /** Change these through `World.place` and `World.move`. */
  map: GameMap | undefined = undefined;
  x = 0;
  y = 0;
  z = 0;
  orientation = 0;
  /** Units have it. */
  motion: Motion | undefined = undefined;
  /** Players have it. */
  session: Session | undefined = undefined;
  /** Who is told of its private fields: a player itself, an item's holder, or a pet's master. */
  owner: Player | undefined = undefined;
  /** Who else is shown its `CONFIDED_FIELDS`. */
  confidants: readonly Player[] | undefined = undefined;
  /** And its `STUDIED_FIELDS`. */
  students: readonly Entity[] | undefined = undefined;
  /** True from its removal on, which also stops its timers. */
  isGone = false;

  layers: number = Layer.LIVING;
  perceives: number = Layer.LIVING;
  /** Only those for whom `Sight.detects` says so see it. */
  isHiding = false;
  /** The other players who see it. */
  readonly viewers: Player[] = [];
  /** What it sees, if it is a player. */
  readonly inSight: Entity[] = [];
  /** Where it stood when sight was last worked out, and scratch space for doing so. */
  anchorX = 0;
  anchorY = 0;
  sightMark = 0;
  /** Where a player looks from, if that is not where it stands. Change it through `Sight.lookFrom`. */
  eye: Point | undefined = undefined;

  /** See `Component`. */
  readonly components: unknown[] = [];

  constructor(readonly type: ObjectType, readonly guid: Guid, onDirty: (entity: Entity) => void) {
    this.fields = new Fields(FIELD_COUNTS[type], () => onDirty(this));
    this.fields.setGuid(ObjectField.GUID, guid);
    this.fields.set(ObjectField.TYPE, TYPE_MASKS[type]);
    this.fields.setFloat(ObjectField.SCALE, 1);
  }

  get entry(): number {
    return this.fields.get(ObjectField.ENTRY);
  }
}

/** A creature or a player. */
export interface Unit extends Entity {
  map: GameMap;
  motion: Motion;
}

export interface Player extends Unit {
  session: Session;
}

export function isUnit(entity: Entity): entity is Unit {
  return entity.motion !== undefined;
}

export function isPlayer(entity: Entity): entity is Player {
  return entity.type === ObjectType.PLAYER;
}
