/** The one way in which items and money move. */
import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { PlayerField } from "../../protocol/fields.ts";
import {
  ADDED_TO_STACK,
  SMSG_INVENTORY_CHANGE_FAILURE,
  SMSG_ITEM_PUSH_RESULT,
} from "../../protocol/messages/items.ts";
import { groupMatesOf } from "../parties.ts";
import { mirrorItems } from "./mirror.ts";
import { Plan, type Receipt, type Result } from "./plan.ts";
import { bagOf, slotOf } from "./positions.ts";
import { type Item, itemGuid, type Items, itemsOf, settled, templateOfItem, UNNUMBERED } from "./state.ts";

export const inventoryChanged = new GameEvent<{ readonly player: Player; readonly before: Items }>();
export const itemLooted = new GameEvent<
  { readonly player: Player; readonly item: number; readonly count: number }
>();

/** Tries the steps on a plan, and makes it real only if none was refused. */
export function transfer(world: World, player: Player, steps: (plan: Plan) => Result): Result {
  const plan = new Plan(world, player), refusal = steps(plan);
  if (!refusal) apply(plan);
  return refusal;
}

/** Between two players: both plans are made real or neither, and neither player hears of it before it is committed. */
export function exchange(
  world: World,
  one: Player,
  other: Player,
  steps: (one: Plan, other: Plan) => Result,
): Result {
  const plans = [new Plan(world, one), new Plan(world, other)] as const, refusal = steps(...plans);
  if (refusal) return refusal;
  for (const plan of plans) {
    apply(plan);
    world.saving.commit(plan.player);
  }
  return refusal;
}

/** Tells the client of a refusal, which also frees the items that it has greyed out. Success needs no word. */
export function reportRefusal(
  world: World,
  player: Player,
  result: Result,
  about: { readonly first?: Item; readonly second?: Item; readonly entry?: number } = {},
): void {
  if (result === InventoryResult.OK) return;
  const { first, second, entry } = about;
  const levels = [entry, first?.entry, second?.entry].map((each) =>
    world.content.items.get(each ?? 0)?.requiredLevel ?? 0
  );
  world.send(player, SMSG_INVENTORY_CHANGE_FAILURE, {
    result,
    requiredLevel: Math.max(...levels),
    items: { first: itemGuid(first), second: itemGuid(second), bagSubclass: 0 },
  });
}

function apply({ world, player, items, money, receipts }: Plan): void {
  const before = itemsOf.of(player);
  for (const [position, item] of items) {
    if (item.id === UNNUMBERED) items.set(position, numbered(world, item));
    else if (item.foreign) items.set(position, settled(templateOfItem(world, item), item));
  }
  itemsOf.set(player, items);
  player.fields.set(PlayerField.MONEY, money);
  mirrorItems(world, player, before);
  if (!world.hasEntered(player)) return;
  world.saving.noteGoods(player);
  for (const receipt of receipts) announce(world, player, receipt);
  world.emit(inventoryChanged, { player, before });
  for (const { item, count, source } of receipts) {
    if (source === "loot") world.emit(itemLooted, { player, item, count });
  }
}

/** An item's time begins as it comes into being. Part of a stack keeps that of the stack. */
function numbered(world: World, item: Item): Item {
  const seconds = Math.abs(templateOfItem(world, item).durationSeconds ?? 0), id = world.nextNumber("item");
  return seconds > 0
    ? { ...item, id, expiresAt: item.expiresAt ?? world.unixMs + 1000 * seconds }
    : { ...item, id };
}

function announce(world: World, player: Player, { item, count, position, source }: Receipt): void {
  world.sendToAll(source === "loot" ? groupMatesOf(player) : [player], SMSG_ITEM_PUSH_RESULT, {
    player: player.guid,
    isFromNpc: source !== "loot",
    isCreated: source === "spell",
    showsInChat: true,
    bag: bagOf(position),
    slot: itemsOf.of(player).get(position)?.count === count ? slotOf(position) : ADDED_TO_STACK,
    entry: item,
    suffixFactor: 0,
    randomProperty: itemsOf.of(player).get(position)?.property ?? 0,
    count,
  });
}
