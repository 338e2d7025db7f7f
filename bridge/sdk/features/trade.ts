/** Trading with a player within 11 yards. The window opens for both, and is `state.self.trade`. */
import type { ItemView, TradeOffer, TradeView } from "../../contract/view.ts";
import { Game } from "../game.ts";
import { itemFor, itemLabel, pick, spellLabel, type Target, unitFor } from "../names.ts";
import { failure, type Outcome, Refused } from "../outcome.ts";
import { inWords } from "../receipts.ts";

const ENCHANTING_SLOT = 6;
/** A server does not take an acceptance that comes on the heels of a change. */
const SETTLE_MS = 250;
const USUAL_WAIT_MS = 20_000;
const GOING_ON = ["proposed", "open", "accepted", "unaccepted"];
const HINTS: Record<string, string> = {
  busy: "That player is trading with someone else.",
  too_far: "You must be within 11 yards of each other, and neither on a flight.",
};

export type Offered = Outcome<"offered", { trade: TradeView }>;

/** Fails with `busy`, `too_far`, `wrong_faction`, `target_dead`… */
export async function openTrade(game: Game, player: Target): Promise<Outcome<"open">> {
  if (game.state.self.trade) {
    return failure("already_trading", "Finish this trade first, or sdk.cancelTrade().");
  }
  const heard = game.heardAfter(await game.act("trade_open", { guid: unitFor(game, player).guid }));
  const answer = await game.until(() => heard.first("SMSG_TRADE_STATUS"), USUAL_WAIT_MS);
  if (answer?.reason === "open") return { ok: true, status: "open" };
  if (answer) return failure(answer.reason, HINTS[answer.reason] ?? inWords(answer.reason));
  await game.act("trade_cancel", {});
  return failure("no_answer", "The other player did not answer.");
}

/**
 * Lays a whole stack on the table, or with `toEnchant` in the slot where it stays yours. A name means the next such stack
 * that is not on it yet. Fails with `table_full`, `already_offered` or `bound`.
 */
export async function offerItem(
  game: Game,
  item: Target,
  options?: { toEnchant?: boolean },
): Promise<Offered> {
  const { items } = openTable(game).ours, taken = items.map(({ tradeSlot }) => tradeSlot);
  const { bag, slot, name, bound } = stackToOffer(game, item);
  if (bound && !options?.toEnchant) return failure("bound", `${name} is bound to you.`);
  const tradeSlot = options?.toEnchant
    ? ENCHANTING_SLOT
    : [0, 1, 2, 3, 4, 5].find((each) => !taken.includes(each));
  if (tradeSlot === undefined) return failure("table_full", "A trade holds six stacks from each side.");
  return await offered(game, await game.act("trade_set_item", { tradeSlot, bag, slot }));
}

/** Takes an item off the table again, by id or name. */
export async function withdrawItem(game: Game, item: number | string): Promise<Offered> {
  const { tradeSlot } = pick(openTable(game).ours.items, item, itemLabel, {
    status: "not_offered",
    among: "what you offer",
  });
  return await offered(game, await game.act("trade_clear_item", { tradeSlot }));
}

/** Sets the whole sum that you offer. Fails with `not_enough_money`. */
export async function offerMoney(game: Game, copper: number): Promise<Offered> {
  openTable(game);
  if (copper > game.state.money) return failure("not_enough_money", `You have ${game.state.money} copper.`);
  return await offered(game, await game.act("trade_set_money", { money: copper }));
}

/** Offers to cast on your partner's item in the enchanting slot. It lands only when the trade is made. */
export async function offerEnchantment(game: Game, spell: number | string): Promise<Offered> {
  openTable(game);
  const { spellId } = pick(game.state.spells(), spell, spellLabel, {
    status: "not_known",
    among: "your spells",
  });
  const sent = await game.act("trade_enchant", { spellId }), outcome = await offered(game, sent);
  if (!outcome.ok || outcome.trade.ours.spellId === spellId) return outcome;
  const reason = game.heardAfter(sent).first("SMSG_CAST_RESULT")?.reason ?? "ignored";
  return failure(reason, inWords(reason));
}

/**
 * Accepts what is on the table now, and waits for your partner to do so too. `waiting` means that your acceptance
 * stands. Fails with `offer_changed`, `cancelled`, or `failed` where someone lacks room or money.
 */
export async function acceptTrade(
  game: Game,
  options?: { timeout?: number },
): Promise<Outcome<"traded" | "waiting", { received?: TradeOffer }>> {
  const { theirs } = openTable(game),
    goods = ({ accepted: _, ...rest }: TradeOffer): string => JSON.stringify(rest);
  const changed = failure("offer_changed", "The offer changed: look at state.self.trade, and accept again.");
  await game.sleep(SETTLE_MS);
  if (goods(openTable(game).theirs) !== goods(theirs)) return changed;
  const heard = game.heardAfter(await game.act("trade_accept", {}));
  const end = await game.until(
    () => heard.first("SMSG_TRADE_STATUS", ({ reason }) => reason !== "accepted"),
    options?.timeout ?? USUAL_WAIT_MS,
  );
  if (!end) return { ok: true, status: "waiting" };
  if (end.reason === "complete") await game.sync();
  if (end.reason === "complete") return { ok: true, status: "traded", received: theirs };
  if (end.reason === "unaccepted") return changed;
  const whose = end.theirFault ? "your partner's side" : "your side";
  return failure(
    end.reason,
    end.cause
      ? `Nothing changed hands. On ${whose}: ${end.cause.replaceAll("_", " ")}.`
      : inWords(end.reason),
  );
}

/** Closes the window. Nothing changes hands. */
export async function cancelTrade(game: Game): Promise<Outcome<"cancelled">> {
  openTable(game);
  await game.ask("trade_cancel", {}, () => !game.state.self.trade);
  return { ok: true, status: "cancelled" };
}

/** The server ends a trade in which one stack is offered twice. */
function stackToOffer(game: Game, target: Target): ItemView {
  const onTable = openTable(game).ours.items.map(({ guid }) => guid), [meant] = itemFor<[]>(game, [target]);
  const isByName = typeof target === "string" && target !== meant.guid;
  const alike = isByName ? game.state.bag().items.filter(({ name }) => name === meant.name) : [];
  const stack = [meant, ...alike].find(({ guid }) => !onTable.includes(guid));
  if (!stack) throw new Refused("already_offered", `${meant.name} is on the table already.`);
  return stack;
}

function openTable({ state }: Game): TradeView {
  if (state.self.trade) return state.self.trade;
  throw new Refused("not_trading", "No trade is open: sdk.openTrade(player).");
}

async function offered(game: Game, sent: { seq: number }): Promise<Offered> {
  await game.sync();
  const { trade } = game.state.self;
  if (trade) return { ok: true, status: "offered", trade };
  const reason =
    game.heardAfter(sent).first("SMSG_TRADE_STATUS", (each) => !GOING_ON.includes(each.reason))?.reason ??
      "cancelled";
  return failure(
    reason,
    "The trade is over. Offering what cannot change hands, such as a bag in use, ends it.",
  );
}
