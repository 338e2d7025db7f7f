import { bitsToFloat } from "../../../lib/bytes.ts";
import {
  FIELD_COUNTS,
  ObjectField,
  ObjectType,
  PlayerField,
  UnitField,
} from "../../../world/protocol/fields.ts";
import { PlayerFlag } from "../../../world/protocol/codes/units.ts";
import { type Guid, joinGuid } from "../../../world/protocol/guid.ts";
import { type Motion, standing } from "../movement/motion.ts";

const NOWHERE = standing({ x: 0, y: 0, z: 0, orientation: 0 });
/** Where each is in `UnitField.BYTES_0`. */
export const Bytes0 = { RACE: 0, CLASS: 1, POWER_TYPE: 3 } as const;

/** An object as the server has described it to us. */
export class SeenObject {
  readonly fields: Uint32Array;
  motion: Motion = NOWHERE;
  /** Whether a player's last report said that it moves. */
  isUnderWay = false;

  constructor(readonly guid: Guid, readonly type: ObjectType) {
    this.fields = new Uint32Array(FIELD_COUNTS[type] ?? 0);
  }

  get entry(): number {
    return this.fields[ObjectField.ENTRY];
  }

  get isGhost(): boolean {
    return this.type === ObjectType.PLAYER && this.hasFlag(PlayerField.FLAGS, PlayerFlag.GHOST);
  }

  /** Dead, and not released as a ghost. */
  get isSlain(): boolean {
    return this.fields[UnitField.HEALTH] === 0 && !this.isGhost;
  }

  isMovingAt(now: number): boolean {
    return this.isUnderWay || this.motion.endsAt > now;
  }

  hasFlag(field: number, mask: number): boolean {
    return (this.fields[field] & mask) !== 0;
  }

  /** Bytes count on from one field into the next. */
  byte(field: number, index: number): number {
    return this.fields[field + (index >> 2)] >>> 8 * (index & 3) & 0xFF;
  }

  float(field: number): number {
    return bitsToFloat(this.fields[field]);
  }

  guidAt(field: number): Guid {
    return joinGuid(this.fields[field], this.fields[field + 1]);
  }
}
