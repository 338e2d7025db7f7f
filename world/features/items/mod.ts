/** A player's items, and its requests to move, wear, use and destroy them. */
import type { Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { OWN_SLOTS } from "../../protocol/codes/slots.ts";
import type { ClientMessage } from "../../protocol/message.ts";
import {
  CMSG_AUTOBANK_ITEM,
  CMSG_AUTOEQUIP_ITEM,
  CMSG_AUTOEQUIP_ITEM_SLOT,
  CMSG_AUTOSTORE_BAG_ITEM,
  CMSG_AUTOSTORE_BANK_ITEM,
  CMSG_DESTROYITEM,
  CMSG_SPLIT_ITEM,
  CMSG_SWAP_INV_ITEM,
  CMSG_SWAP_ITEM,
  CMSG_USE_ITEM,
  type ItemPosition,
} from "../../protocol/messages/items.ts";
import { showItems } from "../../rules/inventory/mirror.ts";
import { deposit, destroy, equip, move, split, stow } from "../../rules/inventory/moves.ts";
import type { Plan, Result } from "../../rules/inventory/plan.ts";
import { isBanked, ownSlot, type Position, positionOf } from "../../rules/inventory/positions.ts";
import { findOwned, type Items, itemsOf, ownedAt } from "../../rules/inventory/state.ts";
import { reportRefusal, transfer } from "../../rules/inventory/transfer.ts";
import { itemConsidered } from "../../rules/inventory/wearing.ts";
import { isAtBank } from "../bank/api.ts";
import { knowsSpell } from "../spellbook/api.ts";
import { equipSpells } from "./equip_spells.ts";
import { itemEffects } from "./item_effects.ts";
import { itemQueries } from "./queries.ts";
import { reading } from "./reading.ts";
import { savedItems } from "./saved_items.ts";
import { timedEnchantments } from "./timed_enchantments.ts";
import { useItem } from "./using.ts";
import { weaponProcs } from "./weapon_procs.ts";

export function items(world: World): void {
  savedItems(world);
  itemQueries(world);
  reading(world);
  equipSpells(world);
  weaponProcs(world);
  itemEffects(world);
  timedEnchantments(world);
  world.on(itemConsidered, (asked) => {
    const { player, template: { requiredSpell } } = asked;
    // Starting gear is put on before any spell is known.
    if (requiredSpell && world.hasEntered(player) && !knowsSpell(player, requiredSpell)) {
      asked.refusal = InventoryResult.NO_REQUIRED_PROFICIENCY;
    }
  });
  world.on(entering.items, (player) => showItems(world, player));
  world.handle(CMSG_USE_ITEM, "any", (player, request) => useItem(world, player, request));

  const swap = (player: Player, from: Position, to: Position): void =>
    rearrange(world, player, { from, to }, (plan) => move(plan, from, to));
  world.handle(
    CMSG_SWAP_ITEM,
    "any",
    (player, { from, to }) => swap(player, positionOf(from), positionOf(to)),
  );
  world.handle(
    CMSG_SWAP_INV_ITEM,
    "any",
    (player, { fromSlot, toSlot }) => swap(player, ownSlot(fromSlot), ownSlot(toSlot)),
  );
  world.handle(CMSG_AUTOEQUIP_ITEM_SLOT, "any", (player, { item, toSlot }) => {
    const from = findOwned(itemsOf.of(player), item);
    if (from === undefined) reportRefusal(world, player, InventoryResult.ITEM_NOT_FOUND);
    else swap(player, from, ownSlot(toSlot));
  });

  const handleStep = <T extends { from: ItemPosition }>(
    message: ClientMessage<T>,
    step: (plan: Plan, from: Position, request: T) => Result,
  ): void =>
    world.handle(message, "any", (player, request) => {
      const from = positionOf(request.from);
      rearrange(world, player, { from }, (plan) => step(plan, from, request));
    });
  handleStep(CMSG_AUTOEQUIP_ITEM, equip);
  handleStep(CMSG_SPLIT_ITEM, (plan, from, { to, count }) => split(plan, from, positionOf(to), count));
  handleStep(CMSG_AUTOSTORE_BAG_ITEM, (plan, from, { toBag }) => stow(plan, from, toBag));
  handleStep(CMSG_AUTOBANK_ITEM, deposit);
  handleStep(
    CMSG_AUTOSTORE_BANK_ITEM,
    (plan, from) => isBanked(from) ? stow(plan, from, OWN_SLOTS) : deposit(plan, from),
  );
  handleStep(CMSG_DESTROYITEM, (plan, from, { count }) => destroy(plan, from, count || Infinity));
}

function rearrange(
  world: World,
  player: Player,
  { from, to }: { from: Position; to?: Position },
  step: (plan: Plan) => Result,
): void {
  const owned = itemsOf.of(player);
  const first = ownedAt(owned, from), second = to === undefined ? undefined : ownedAt(owned, to);
  const result = transfer(world, player, (plan) => {
    if (!first) return InventoryResult.ITEM_NOT_FOUND;
    if (!isAlive(player)) return InventoryResult.YOU_ARE_DEAD;
    return step(plan) ||
      (touchesBank(owned, plan.items) && !isAtBank(world, player)
        ? InventoryResult.TOO_FAR_AWAY_FROM_BANK
        : InventoryResult.OK);
  });
  reportRefusal(world, player, result, { first, second });
}

function touchesBank(before: Items, after: Items): boolean {
  return [...before.keys(), ...after.keys()].some((each) =>
    isBanked(each) && before.get(each) !== after.get(each)
  );
}
