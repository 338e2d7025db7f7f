import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import type { ItemPosition } from "../../protocol/messages/items.ts";
import type { Plan, Result } from "../../rules/inventory/plan.ts";
import { bagOf, isBuyback, isWorn, positionOf, slotOf } from "../../rules/inventory/positions.ts";
import {
  type Item,
  ITEM_SHAPE,
  itemsOf,
  moneyOf,
  newItem,
  templateOfItem,
} from "../../rules/inventory/state.ts";
import { bankBagSlotsOf, setBankBagSlots } from "../../rules/inventory/storage.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { checkFit, chooseSlot, freeOffHand, wear } from "../../rules/inventory/wearing.ts";
import { startOf } from "../../rules/places.ts";

/** A timed enchantment stands still while its owner is away, so its end is saved as a time from now. */
interface SavedItem extends Item, ItemPosition {}

interface SavedInventory {
  readonly money: number;
  readonly bankBagSlots: number;
  readonly items: readonly SavedItem[];
}

/** Items that the content lacks, or that found no room. They stay saved, and are tried again at each login. */
const setAside = new Component<readonly SavedItem[]>(() => []);

export const INVENTORY: PartFormat<SavedInventory> = {
  name: "inventory",
  version: 5,
  shape: { money: Number, bankBagSlots: Number, items: [{ ...ITEM_SHAPE, bag: Number, slot: Number }] },
  upgrade: (saved) => ({ bankBagSlots: 0, ...saved as Omit<SavedInventory, "bankBagSlots"> }),
};

export function savedItems(world: World): void {
  world.parts.add({
    ...INVENTORY,
    load(player: Player, saved: SavedInventory | undefined): void {
      const refusal = transfer(world, player, (plan) => saved ? restore(plan, saved) : outfit(plan));
      // Entering with empty bags would save them so.
      if (refusal) throw new Error(`Its inventory was refused with result ${refusal}`);
    },
    save: (player) => ({
      money: moneyOf(player),
      bankBagSlots: bankBagSlotsOf(player),
      items: [
        ...[...itemsOf.of(player)].map(([at, item]) => ({
          ...shifted(item, -world.now),
          bag: bagOf(at),
          slot: slotOf(at),
        })),
        ...setAside.of(player),
      ],
    }),
  });
}

function shifted(item: Item, ms: number): Item {
  const timed = item.timedEnchantment;
  return timed ? { ...item, timedEnchantment: { ...timed, endsAt: timed.endsAt + ms } } : item;
}

function restore(plan: Plan, { money, bankBagSlots, items }: SavedInventory): Result {
  setBankBagSlots(plan.player, bankBagSlots);
  const isKnown = ({ entry }: SavedItem): boolean => plan.world.content.items.has(entry);
  // The player's own slots come first, since the worn bags make room for the rest.
  const misplaced = items.toSorted((one, other) => other.bag - one.bag || one.slot - other.slot)
    .filter((saved) => !isKnown(saved) || !putBack(plan, saved));
  setAside.set(plan.player, misplaced.filter((saved) => !isKnown(saved) || !putAnywhere(plan, saved)));
  return plan.earn(money);
}

function putBack(plan: Plan, { bag, slot, ...item }: SavedItem): boolean {
  const position = positionOf({ bag, slot }), template = templateOfItem(plan.world, item);
  const suits = isWorn(position)
    ? !checkFit(plan, template, position)
    : isBuyback(position) || !plan.checkStorage(position, template);
  if (!suits || plan.items.has(position)) return false;
  plan.items.set(position, shifted(item, plan.world.now));
  return true;
}

function putAnywhere(plan: Plan, saved: SavedItem): boolean {
  const free = plan.storage().find((position) => !plan.items.has(position) && !plan.familyAt(position));
  if (free === undefined || isBuyback(positionOf(saved))) return false;
  return putBack(plan, { ...saved, bag: bagOf(free), slot: slotOf(free) });
}

function outfit(plan: Plan): Result {
  const { world, player } = plan;
  for (const { item: entry, count } of startOf(world, player).items) {
    const template = world.content.items.get(entry);
    if (!template) {
      world.countUnsupported("starting item without a template");
      continue;
    }
    const item = newItem(template, count), slot = chooseSlot(plan, template);
    if (slot === undefined || plan.items.has(slot) || wear(plan, item, slot)) plan.store(item);
  }
  return freeOffHand(plan);
}
