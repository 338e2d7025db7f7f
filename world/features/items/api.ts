import type { Spell } from "../../../data/client/tables.ts";
import type { ItemTemplate } from "../../../data/content/items.ts";
import { Considered } from "../../kernel/events.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { suits } from "../../rules/spells/traits.ts";

export { INVENTORY } from "./saved_items.ts";

export const itemUseConsidered = new Considered<{ entry: number }>();

/** Returns a `CastFailure`. */
export function checkEnchantable(
  spell: Spell,
  template: ItemTemplate,
  isLasting: boolean,
): number | undefined {
  const isOfItsKind = suits(spell, template) &&
    ((spell.equippedItemInventoryTypeMask || -1) & 1 << template.inventoryType) !== 0;
  // The items of a stack are all alike.
  if (!isOfItsKind || template.stackSize > 1) return CastFailure.EQUIPPED_ITEM_CLASS;
  if (isLasting && template.itemLevel < spell.baseLevel) return CastFailure.LOWLEVEL;
}
