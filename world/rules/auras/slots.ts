/** How auras show in a unit's wire fields. */
import { SpellAttribute } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import type { Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import { AURA_SLOTS, FIRST_DEBUFF_SLOT, UnitField } from "../../protocol/fields.ts";
import { roleOf } from "../ownership.ts";
import { isHarmful } from "../spells/traits.ts";
import type { Aura } from "./state.ts";

const SlotFlag = { CANCELLABLE: 0x1, BUFF: 0x4, DEBUFF: 0x8 } as const;
const SLOTS_PER_FLAG_WORD = 8;

export function isCancellable(spell: Spell): boolean {
  return !isHarmful(spell) &&
    !(spell.attributes & (SpellAttribute.CANNOT_BE_CANCELLED | SpellAttribute.PASSIVE));
}

/** Returns the slot, or undefined where every slot is taken, or the aura is passive and no totem's. */
export function showAura(unit: Unit, spell: Spell, caster: Unit): number | undefined {
  if (spell.attributes & SpellAttribute.PASSIVE && roleOf(caster) !== "totem") return undefined;
  const [first, end] = isHarmful(spell) ? [FIRST_DEBUFF_SLOT, AURA_SLOTS] : [0, FIRST_DEBUFF_SLOT];
  const flags = isHarmful(spell)
    ? SlotFlag.DEBUFF
    : SlotFlag.BUFF | (isCancellable(spell) ? SlotFlag.CANCELLABLE : 0);
  for (let slot = first; slot < end; slot++) {
    if (unit.fields.get(UnitField.AURAS + slot) !== 0) continue;
    fillSlot(unit, slot, spell.id, flags, levelOf(caster));
    return slot;
  }
}

/** The number on its icon: its stacks, or else its charges. */
export function showCount({ bearer, slot, stacks, charges }: Aura): void {
  if (slot !== undefined) bearer.fields.setByte(UnitField.AURA_STACKS, slot, Math.max(stacks, charges) - 1);
}

export function clearAuraSlot(unit: Unit, slot: number): void {
  unit.fields.setByte(UnitField.AURA_STACKS, slot, 0);
  fillSlot(unit, slot, 0, 0, 0);
}

function fillSlot({ fields }: Unit, slot: number, spellId: number, flags: number, level: number): void {
  const word = UnitField.AURA_FLAGS + Math.floor(slot / SLOTS_PER_FLAG_WORD),
    shift = 4 * (slot % SLOTS_PER_FLAG_WORD);
  fields.set(UnitField.AURAS + slot, spellId);
  fields.set(word, fields.get(word) & ~(0xf << shift) | flags << shift);
  fields.setByte(UnitField.AURA_LEVELS, slot, level);
}
