/** Auras that only set a bit in their bearer's fields, for clients to act on. */
import { AuraType } from "../../../data/client/spell_codes.ts";
import { CreatureType } from "../../../data/content/creatures.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { World } from "../../kernel/world.ts";
import { DynamicFlag, UnitFlag } from "../../protocol/codes/units.ts";
import { PlayerField, STUDIED_FIELDS, UnitField } from "../../protocol/fields.ts";
import { addShownKinds } from "./kinds.ts";
import { auraEffects, hasAura } from "./state.ts";

const UNTRACKABLE = 0x4 << 24;
const TRACKS_STEALTHED = 0x2;
const DETECTING_BYTE = 1;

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
  addShownKinds(world, [AuraType.DETECT_AMORE], (_, unit) => {
    const kinds = auraEffects(unit, AuraType.DETECT_AMORE).map(({ effect }) => 1 << effect.miscValue - 1);
    if (isPlayer(unit)) {
      unit.fields.setByte(
        PlayerField.RANK_PROGRESS,
        DETECTING_BYTE,
        kinds.reduce((all, bit) => all | bit, 0),
      );
    }
  });
  addShownKinds(world, [AuraType.EMPATHY], showToStudents);
}

/** Beast Lore, which shows its casters more of a beast or a player. */
function showToStudents(world: World, unit: Unit): void {
  if (!isPlayer(unit) && world.content.creatures.get(unit.entry)?.type !== CreatureType.BEAST) return;
  const students = auraEffects(unit, AuraType.EMPATHY).map(({ aura }) => aura.caster);
  unit.students = students.length > 0 ? students : undefined;
  unit.fields.setFlag(UnitField.DYNAMIC_FLAGS, DynamicFlag.STUDIED, students.length > 0);
  for (const field of STUDIED_FIELDS) unit.fields.touch(field);
}
