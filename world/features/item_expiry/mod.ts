/** Items that do not last: those with a duration, conjured ones, and those that belong to one zone or map. */
import { ItemExtraFlag, ItemFlag, type ItemTemplate } from "../../../data/content/items.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { SMSG_ITEM_TIME_UPDATE } from "../../protocol/messages/items.ts";
import type { Plan, Result } from "../../rules/inventory/plan.ts";
import { isBanked, type Position } from "../../rules/inventory/positions.ts";
import { type Item, itemGuid, type Items, itemsOf, templateOfItem } from "../../rules/inventory/state.ts";
import { inventoryChanged, transfer } from "../../rules/inventory/transfer.ts";
import { zoneOf } from "../../rules/places.ts";
import { zoneEntered } from "../characters/api.ts";
import { timeAwayMs } from "../progress/api.ts";

type Test = (item: Item, template: ItemTemplate, position: Position) => boolean;

/** Conjured items outlast an absence this long. */
const CONJURED_MS = 15 * 60_000;
const RETRY_MS = 1000;

const nextExpiry = new Component<Timer>();

export function itemExpiry(world: World): void {
  world.on(entering.loaded, (player) => {
    const awayMs = timeAwayMs(player);
    transfer(world, player, (plan) => postpone(plan, awayMs));
    discard(
      world,
      player,
      (item, { flags }) =>
        isOverdue(world, item) || (awayMs > CONJURED_MS && (flags & ItemFlag.CONJURED) !== 0),
    );
  });
  world.on(entering.shown, (player) => follow(world, player, new Map()));
  world.on(inventoryChanged, ({ player, before }) => follow(world, player, before));
  world.on(zoneEntered, (player) => {
    const zone = zoneOf(world, player), here = player.map.id;
    // A ghost keeps them on its way back. Where the land has no zone, it is not known to be another.
    if (!isAlive(player)) return;
    discard(
      world,
      player,
      (_, { area = zone, map = here }, position) =>
        !isBanked(position) && (map !== here || (zone !== 0 && area !== zone)),
    );
  });
}

/** Most durations stand still while the owner is away. */
function postpone(plan: Plan, ms: number): Result {
  for (const [position, item] of plan.items) {
    const isRealTime = (templateOfItem(plan.world, item).extraFlags ?? 0) & ItemExtraFlag.AGES_OFFLINE;
    if (item.expiresAt && !isRealTime) plan.change(position, { expiresAt: item.expiresAt + ms });
  }
  return InventoryResult.OK;
}

/** Tells the client of those that are new, and waits for the first to end. */
function follow(world: World, player: Player, before: Items): void {
  nextExpiry.find(player)?.cancel();
  const timed = [...itemsOf.of(player).values()].filter(({ expiresAt }) => expiresAt !== undefined);
  if (timed.length === 0) return;
  const told = new Set(before.values().map(({ id }) => id));
  const leftMs = ({ expiresAt }: Item): number => Math.max(0, expiresAt! - world.unixMs);
  for (const item of timed.filter(({ id }) => !told.has(id))) {
    world.send(player, SMSG_ITEM_TIME_UPDATE, {
      item: itemGuid(item),
      seconds: Math.ceil(leftMs(item) / 1000),
    });
  }
  // The calendar may be set meanwhile, and a bag may not be empty yet, so it looks again either way.
  const waitMs = Math.max(RETRY_MS, Math.min(...timed.map(leftMs)));
  nextExpiry.set(
    player,
    world.after(waitMs, player, () => {
      discard(world, player, (item) => isOverdue(world, item));
      follow(world, player, itemsOf.of(player));
    }),
  );
}

function isOverdue(world: World, { expiresAt = Infinity }: Item): boolean {
  return expiresAt <= world.unixMs;
}

/** A bag stays until it is empty, so that nothing else goes with it. */
function discard(world: World, player: Player, isDue: Test): void {
  const due = [...itemsOf.of(player)].filter(([position, item]) =>
    isDue(item, templateOfItem(world, item), position)
  );
  if (due.length === 0) return;
  transfer(world, player, (plan) => {
    for (const [position] of due) if (plan.contentsOf(position).length === 0) plan.lift(position);
    return InventoryResult.OK;
  });
}
