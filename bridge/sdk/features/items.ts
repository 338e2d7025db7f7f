/** Items. Name one as `equipItem("Short Sword")`, `equipItem(item)` or `equipItem(bag, slot)`. */
import type { ActionArguments, ActionName } from "../../contract/actions.ts";
import { BACKPACK } from "../../contract/constants.ts";
import type { ItemView } from "../../contract/view.ts";
import type { Game } from "../game.ts";
import {
  type Amount,
  carriedItem,
  countIn,
  itemFor,
  type ItemThen,
  type Target,
  unitFor,
  unitInReach,
} from "../names.ts";
import { failure, type Outcome } from "../outcome.ts";
import { type CastResult, castVerdict, ignored, inventoryRefusal, inWords } from "../receipts.ts";

/** `bag` and `slot` say where the item is now, unless it is gone. */
export type ItemResult<Status extends string> = Outcome<Status, {
  itemId: number;
  name?: string;
  bag?: number;
  slot?: number;
}>;

/** Wears a carried item, swapping it with what is worn there. Fails with `not_equipped` and a `reason`. */
export async function equipItem(game: Game, ...args: ItemThen<[]>): Promise<ItemResult<"equipped">> {
  const [item] = itemFor<[]>(game, args), { bag, slot } = item;
  if (isWorn(game, item)) return done(game, item, "equipped");
  const result = await change(game, item, "equipped", "equip_item", { bag, slot });
  return !result.ok && result.reason ? { ...result, status: "not_equipped" } : result;
}

/** Puts something worn into the bags. Fails with `not_worn` or `inventory_full`. */
export async function unequipItem(game: Game, ...args: ItemThen<[]>): Promise<ItemResult<"unequipped">> {
  const [item] = itemFor<[]>(game, args, game.state.inventory);
  if (!isWorn(game, item)) return failure("not_worn", `You do not wear ${item.name}.`);
  return await change(game, item, "unequipped", "unequip_item", { slot: item.slot });
}

/** Eats, drinks or otherwise uses an item, perhaps on a unit, object or other item, and waits as `castSpell` does. Fails with `item_not_usable` too. */
export async function useItem(game: Game, ...args: ItemThen<[target?: Target]>): Promise<CastResult> {
  const [{ bag, slot }, target] = itemFor<[target?: Target]>(game, args);
  const targetGuid = target === undefined
    ? undefined
    : (carriedItem(game, target) ?? unitFor(game, target)).guid;
  await game.waitOutGlobalCooldown();
  const sent = await game.act("use_item", { bag, slot, targetGuid });
  return await castVerdict(game, game.heardAfter(sent), sent.spellId);
}

/**
 * Moves an item, or `count` of its stack, swapping with or joining what is there. The backpack is bag 255, slots 23
 * to 38; the worn bags are 19 to 22, with slots from 0.
 */
export async function moveItem(
  game: Game,
  ...args: ItemThen<[toBag: number, toSlot: number, count?: number]>
): Promise<ItemResult<"moved">> {
  const [item, toBag, toSlot, count] = itemFor<[number, number, number?]>(game, args);
  const move = { bag: item.bag, slot: item.slot, toBag, toSlot };
  if (toBag === item.bag && toSlot === item.slot) return done(game, item, "moved");
  if (count === undefined || count === item.count) {
    return await change(game, item, "moved", "move_item", move);
  }
  return await change(game, item, "moved", "split_item", { ...move, count });
}

/** Destroys `count` of an item for good, or its whole stack. */
export async function destroyItem(
  game: Game,
  ...args: ItemThen<[amount?: Amount]>
): Promise<ItemResult<"destroyed">> {
  const [item, amount] = itemFor<[Amount?]>(game, args), count = countIn(amount);
  return await change(game, item, "destroyed", "destroy_item", { bag: item.bag, slot: item.slot, count });
}

/** Puts a whole stack into the bank, beside a banker. Fails with `too_far_away_from_bank` or `bank_full`. */
export async function bankDeposit(game: Game, ...args: ItemThen<[]>): Promise<ItemResult<"deposited">> {
  const [item] = itemFor<[]>(game, args);
  return await change(game, item, "deposited", "bank_deposit", { bag: item.bag, slot: item.slot });
}

/** Takes a whole stack of `state.bag().bank` out, beside a banker. Fails with `inventory_full` too. */
export async function bankWithdraw(game: Game, item: Target): Promise<ItemResult<"withdrawn">> {
  const [banked] = itemFor<[]>(game, [item], game.state.bag().bank);
  return await change(game, banked, "withdrawn", "bank_withdraw", { bag: banked.bag, slot: banked.slot });
}

/** Buys the bank's next bag slot, from 63 up, for `moveItem` to put a bag in. Fails with `not_enough_money`. */
export async function buyBankSlot(game: Game, banker: Target): Promise<Outcome<"bought">> {
  const { guid } = unitInReach(game, banker);
  const answer = await game.ask(
    "buy_bank_slot",
    { guid },
    (heard) => heard.first("SMSG_BUY_BANK_SLOT_RESULT"),
  );
  if (!answer) return ignored(game);
  await game.sync();
  return answer.reason === "ok"
    ? { ok: true, status: "bought" }
    : failure(answer.reason, inWords(answer.reason));
}

function isWorn({ state }: Game, item: ItemView): boolean {
  return item.bag === BACKPACK && !state.bag().items.some(({ guid }) => guid === item.guid);
}

function current({ state }: Game, item: ItemView): ItemView | undefined {
  return [...state.inventory, ...state.bag().bank].find(({ guid }) => guid === item.guid);
}

function done<Status extends string>(game: Game, item: ItemView, status: Status): ItemResult<Status> {
  const now = current(game, item);
  return { ok: true, status, itemId: item.itemId, name: item.name, bag: now?.bag, slot: now?.slot };
}

/** The server's receipt is that the item has moved, shrunk or gone. */
async function change<Status extends string, Name extends ActionName>(
  game: Game,
  item: ItemView,
  status: Status,
  action: Name,
  args: ActionArguments<Name>,
): Promise<ItemResult<Status>> {
  const verdict = await game.ask(action, args, (heard) => {
    const now = current(game, item);
    const isSame = now?.bag === item.bag && now.slot === item.slot && now.count === item.count;
    return isSame ? inventoryRefusal(heard) : done(game, item, status);
  });
  return verdict ?? ignored(game);
}
