/** Auras that only set a bit in their bearer's fields, for clients to act on. */
import { AuraType } from "../../../data/client/spell_codes.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { World } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { addShownKinds } from "./kinds.ts";
import { hasAura } from "./state.ts";

const UNTRACKABLE = 0x4 << 24;
const TRACKS_STEALTHED = 0x2;

export function markings(world: World): void {
  const mark = (
    type: number,
    field: number,
    bit: number,
    applies: (unit: Unit) => boolean = () => true,
  ): void =>
    addShownKinds(
      world,
      [type],
      (_, unit) => applies(unit) && unit.fields.setFlag(field, bit, hasAura(unit, type)),
    );
  mark(AuraType.AURAS_VISIBLE, UnitField.FLAGS, UnitFlag.AURAS_VISIBLE);
  mark(AuraType.UNTRACKABLE, UnitField.BYTES_1, UNTRACKABLE);
  mark(AuraType.TRACK_STEALTHED, PlayerField.BYTES, TRACKS_STEALTHED, isPlayer);
}
