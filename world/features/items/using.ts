/** Casting an item's spell. */
import { SpellAttribute } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { Bonding, InventoryType, ItemSpellTrigger } from "../../../data/content/items.ts";
import type { Player } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import type { Guid } from "../../protocol/guid.ts";
import type { BodyOf } from "../../protocol/message.ts";
import { CMSG_USE_ITEM } from "../../protocol/messages/items.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import type { Plan, Result } from "../../rules/inventory/plan.ts";
import { isBanked, isWorn, positionOf } from "../../rules/inventory/positions.ts";
import { findOwned, itemGuid, itemsOf, ownedAt, templateOfItem } from "../../rules/inventory/state.ts";
import { reportRefusal, transfer } from "../../rules/inventory/transfer.ts";
import { checkUse } from "../../rules/inventory/wearing.ts";
import { castAsAsked, refuseCast } from "../../rules/spells/cast.ts";
import { itemUseConsidered } from "./api.ts";

export function useItem(world: World, player: Player, request: BodyOf<typeof CMSG_USE_ITEM>): void {
  const position = positionOf(request.from), item = ownedAt(itemsOf.of(player), position);
  if (!item || isBanked(position)) return reportRefusal(world, player, InventoryResult.ITEM_NOT_FOUND);
  const refuse = (result: Result): void => reportRefusal(world, player, result, { first: item });
  const template = templateOfItem(world, item), itemSpell = template.spells[request.spellIndex];
  const spell = itemSpell?.trigger === ItemSpellTrigger.ON_USE
    ? world.content.spells.get(itemSpell.spell)
    : undefined;
  if (!spell || (template.inventoryType !== InventoryType.NONE && !isWorn(position))) {
    return refuse(InventoryResult.ITEM_NOT_FOUND);
  }
  const refusal = checkUser(player, spell) || checkUse(world, player, template);
  if (refusal) return refuse(refusal);
  if (itemSpell.charges !== 0 && item.charges[request.spellIndex] === 0) {
    return refuseCast(world, player, spell.id, CastFailure.NO_CHARGES_REMAIN);
  }
  if (itemUseConsidered.isRefusedIn(world, player, { entry: item.entry })) {
    return refuse(InventoryResult.CANT_DO_RIGHT_NOW);
  }
  const guid = itemGuid(item);
  castAsAsked(world, player, spell, request.targets, {
    guid,
    entry: item.entry,
    spell: itemSpell,
    use: () => !transfer(world, player, (plan) => spendCharge(plan, guid, request.spellIndex)),
  });
}

function checkUser(player: Player, spell: Spell): Result {
  if (!isAlive(player)) return InventoryResult.YOU_ARE_DEAD;
  const isTooBusy = spell.attributes & SpellAttribute.NOT_IN_COMBAT && isInCombat(player);
  return isTooBusy ? InventoryResult.NOT_IN_COMBAT : InventoryResult.OK;
}

/** The item is looked for again, since it may have been moved or sold during the cast. */
function spendCharge(plan: Plan, guid: Guid, spellIndex: number): Result {
  const position = findOwned(plan.items, guid);
  if (position === undefined) return InventoryResult.ITEM_NOT_FOUND;
  const item = plan.items.get(position)!, { spells, bonding, stackSize } = plan.templateAt(position)!;
  const charges = spells.map((spell, i) => item.charges[i] ?? spell.charges);
  const left = charges[spellIndex] - Math.sign(charges[spellIndex]);
  // The items of a stack share their charges, so these are never counted down.
  if (stackSize === 1) charges[spellIndex] = left;
  plan.items.set(position, { ...item, charges, isBound: item.isBound || bonding === Bonding.ON_USE });
  if (spells[spellIndex].charges < 0 && left === 0) plan.lift(position, 1);
  return InventoryResult.OK;
}
