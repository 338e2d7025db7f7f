/** Wares of which a vendor has only a few. */
import type { VendorRow } from "../../../data/content/creatures.ts";
import type { ItemTemplate } from "../../../data/content/items.ts";
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { UNLIMITED_STOCK } from "../../protocol/messages/vendors.ts";

export interface Ware {
  readonly template: ItemTemplate;
  readonly stock: VendorRow["stock"];
  readonly price: number;
}

/** By item entry: what the last sale left, and when. */
const shelves = new Component<Map<number, { readonly count: number; readonly at: number }>>(() => new Map());

export function stockOf(world: World, vendor: Unit, { template, stock }: Ware): number {
  if (!stock) return UNLIMITED_STOCK;
  const left = shelves.find(vendor)?.get(template.entry);
  if (!left) return stock.most;
  const deliveries = Math.floor((world.now - left.at) / (1000 * stock.restockSeconds));
  return Math.min(stock.most, left.count + deliveries * template.buyCount);
}

export function takeFromStock(world: World, vendor: Unit, ware: Ware, count: number): void {
  if (ware.stock) {
    shelves.of(vendor).set(ware.template.entry, {
      count: stockOf(world, vendor, ware) - count,
      at: world.now,
    });
  }
}
