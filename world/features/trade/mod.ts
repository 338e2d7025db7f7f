/** Trading face to face. */
import { OPENING_EFFECTS } from "../../../data/client/game_objects.ts";
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { flatDistance } from "../../../lib/geometry.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import type { Guid } from "../../protocol/guid.ts";
import type { ClientMessage } from "../../protocol/message.ts";
import {
  CMSG_ACCEPT_TRADE,
  CMSG_BEGIN_TRADE,
  CMSG_BUSY_TRADE,
  CMSG_CANCEL_TRADE,
  CMSG_CLEAR_TRADE_ITEM,
  CMSG_IGNORE_TRADE,
  CMSG_INITIATE_TRADE,
  CMSG_SET_TRADE_GOLD,
  CMSG_SET_TRADE_ITEM,
  CMSG_UNACCEPT_TRADE,
  ENCHANTING_SLOT,
  SMSG_TRADE_STATUS,
  TRADE_SLOTS,
  TradeStatus,
} from "../../protocol/messages/trade.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { combinedReach } from "../../rules/combat/targets.ts";
import { canAct, isInFlight } from "../../rules/control/state.ts";
import { canHandOver } from "../../rules/inventory/handing_over.ts";
import { Plan } from "../../rules/inventory/plan.ts";
import { isBanked, type Position, positionOf } from "../../rules/inventory/positions.ts";
import { findOwned, itemGuid, itemsOf, moneyOf, ownedAt } from "../../rules/inventory/state.ts";
import { inventoryChanged } from "../../rules/inventory/transfer.ts";
import { playerMoved } from "../../rules/motion/orders.ts";
import { leavingMap } from "../../rules/motion/transit.ts";
import { teamOf } from "../../rules/places.ts";
import { checkStart } from "../../rules/spells/checks.ts";
import { refuseCast } from "../../rules/spells/notices.ts";
import { type Cast, castIntoTrade } from "../../rules/spells/state.ts";
import { flightBegan } from "../flights/api.ts";
import { isIgnoring } from "../friends/api.ts";
import { isLoggingOut } from "../logout/api.ts";
import { tradeConsidered } from "./api.ts";
import { closeDeal } from "./closing.ts";
import {
  endTrade,
  offerChanged,
  otherSide,
  setCast,
  setItem,
  type Side,
  tellStatus,
  trading,
  unaccept,
} from "./window.ts";

const TRADE_YARDS = 11.11;
/** An acceptance that comes sooner after the other's change was sent before that change was seen. */
const UNSEEN_MS = 200;
const SERVICES: readonly number[] = [
  SpellEffectType.ENCHANT_ITEM,
  SpellEffectType.ENCHANT_ITEM_TEMPORARY,
  ...OPENING_EFFECTS,
];

export function trade(world: World): void {
  const whileOpen = <T>(message: ClientMessage<T>, handler: (side: Side, body: T) => void): void =>
    world.handle(
      message,
      "alive",
      (player, body) => trading.find(player)?.isOpen && handler(trading.of(player), body),
    );

  world.handle(CMSG_INITIATE_TRADE, "any", (player, { guid }) => propose(world, player, guid));
  world.handle(CMSG_BEGIN_TRADE, "alive", (player) => {
    const side = trading.find(player);
    if (!side || side.isProposer || side.isOpen) return;
    for (const each of [side, otherSide(side)]) {
      each.isOpen = true;
      tellStatus(world, each.player, TradeStatus.OPEN);
    }
  });
  world.handle(CMSG_BUSY_TRADE, "any", (player) => endTrade(world, player, TradeStatus.BUSY));
  world.handle(CMSG_IGNORE_TRADE, "any", (player) => endTrade(world, player, TradeStatus.IGNORED));
  world.handle(CMSG_CANCEL_TRADE, "any", (player) => endTrade(world, player, TradeStatus.CANCELLED));

  whileOpen(
    CMSG_SET_TRADE_ITEM,
    (side, { tradeSlot, from }) => offerItem(world, side, tradeSlot, positionOf(from)),
  );
  whileOpen(
    CMSG_CLEAR_TRADE_ITEM,
    (side, { tradeSlot }) => side.items[tradeSlot] && setItem(world, side, tradeSlot, undefined),
  );
  whileOpen(CMSG_SET_TRADE_GOLD, (side, { money }) => {
    if (money === side.money) return;
    if (money > moneyOf(side.player)) return endTrade(world, side.player, TradeStatus.CANCELLED);
    side.money = money;
    offerChanged(world, side);
  });
  whileOpen(CMSG_ACCEPT_TRADE, (side) => accept(world, side));
  whileOpen(CMSG_UNACCEPT_TRADE, (side) => {
    side.hasAccepted = false;
    tellStatus(world, side.partner, TradeStatus.UNACCEPTED);
  });

  world.on(castIntoTrade, (cast) => refuseCast(world, cast.caster, cast.spell.id, offerCast(world, cast)));
  world.on(inventoryChanged, ({ player }) => trading.find(player) && followBags(world, trading.of(player)));
  world.on(unitDied, ({ victim }) => isPlayer(victim) && endTrade(world, victim, TradeStatus.CANCELLED));
  world.on(entityLeaving, (entity) => isPlayer(entity) && endTrade(world, entity, TradeStatus.CANCELLED));
  world.on(flightBegan, (player) => endTrade(world, player, TradeStatus.CANCELLED));
  world.on(leavingMap, (player) => endTrade(world, player, TradeStatus.CANCELLED));
  world.on(playerMoved, (player) => {
    const side = trading.find(player);
    if (side && !areClose(player, side.partner)) endTrade(world, player, TradeStatus.TOO_FAR);
  });
}

function propose(world: World, player: Player, guid: Guid): void {
  if (trading.find(player)) return;
  const partner = world.findInSight(player, guid);
  if (!partner || !isPlayer(partner)) return tellStatus(world, player, TradeStatus.NO_TARGET);
  const refusal = checkTraders(world, player, partner);
  if (refusal !== undefined) return tellStatus(world, player, refusal);
  if (isRefused(world, player, partner, false)) return tellStatus(world, player, TradeStatus.BUSY);
  const blank = { isOpen: false, money: 0, hasAccepted: false, changedAt: -Infinity };
  trading.set(player, { ...blank, player, partner, isProposer: true, items: [] });
  trading.set(partner, { ...blank, player: partner, partner: player, isProposer: false, items: [] });
  world.send(partner, SMSG_TRADE_STATUS, { status: TradeStatus.PROPOSED, proposer: player.guid });
}

function checkTraders(world: World, player: Player, partner: Player): number | undefined {
  if (!isAlive(player)) return TradeStatus.YOU_ARE_DEAD;
  if (isLoggingOut(player)) return TradeStatus.YOU_ARE_LOGGING_OUT;
  if (!canAct(player)) return TradeStatus.YOU_ARE_STUNNED;
  if (partner === player || trading.find(partner)) return TradeStatus.BUSY;
  if (!isAlive(partner)) return TradeStatus.TARGET_DEAD;
  if (isLoggingOut(partner)) return TradeStatus.TARGET_LOGGING_OUT;
  if (!canAct(partner)) return TradeStatus.TARGET_STUNNED;
  if (isIgnoring(partner, player)) return TradeStatus.IGNORED;
  if (teamOf(world, player) !== teamOf(world, partner)) return TradeStatus.WRONG_FACTION;
  if (!areClose(player, partner) || [player, partner].some(isInFlight)) return TradeStatus.TOO_FAR;
}

function isRefused(world: World, one: Player, other: Player, isClosing: boolean): boolean {
  return tradeConsidered.isRefusedIn(world, one, { partner: other, isClosing }) ||
    tradeConsidered.isRefusedIn(world, other, { partner: one, isClosing });
}

function areClose(one: Player, other: Player): boolean {
  return one.map === other.map && flatDistance(one, other) <= TRADE_YARDS + combinedReach(one, other);
}

function offerItem(world: World, side: Side, tradeSlot: number, position: Position): void {
  const { player, items } = side,
    item = isBanked(position) ? undefined : ownedAt(itemsOf.of(player), position);
  const mayLieThere = item && tradeSlot < TRADE_SLOTS && !items.some((each) => each?.id === item.id) &&
    (tradeSlot === ENCHANTING_SLOT || canHandOver(new Plan(world, player), position));
  if (mayLieThere) setItem(world, side, tradeSlot, item);
  else endTrade(world, player, TradeStatus.CANCELLED);
}

/** Returns the `CastFailure` to send, which for a spell that waits for the trade is one that shows nothing. */
function offerCast(world: World, asked: Cast): number {
  const side = trading.find(asked.caster), item = side && otherSide(side).items[ENCHANTING_SLOT];
  if (!item) return CastFailure.NOT_TRADING;
  if (!asked.spell.effects.every(({ type }) => SERVICES.includes(type))) return CastFailure.NOT_TRADEABLE;
  const cast = { ...asked, itemTarget: itemGuid(item), itemOwner: side.partner },
    failure = checkStart(world, cast);
  if (failure === undefined) setCast(world, side, cast);
  return failure ?? CastFailure.DONT_REPORT;
}

/** What is on offer can still be split, used or sold, and the partner must be shown that. */
function followBags(world: World, side: Side): void {
  const items = itemsOf.of(side.player);
  side.items.forEach((offered, tradeSlot) => {
    const position = offered && findOwned(items, itemGuid(offered)),
      now = position === undefined ? undefined : items.get(position);
    if (now !== offered) setItem(world, side, tradeSlot, now);
  });
}

function accept(world: World, side: Side): void {
  const other = otherSide(side);
  if (world.now - other.changedAt < UNSEEN_MS) return unaccept(world, side);
  if (!world.saving.isWorking) return endTrade(world, side.player, TradeStatus.CANCELLED);
  side.hasAccepted = true;
  tellStatus(world, side.partner, TradeStatus.ACCEPTED);
  if (other.hasAccepted && isRefused(world, side.player, side.partner, true)) {
    return endTrade(world, side.player, TradeStatus.CANCELLED);
  }
  // A listener may have changed what is on offer, which takes both acceptances back.
  if (other.hasAccepted) closeDeal(world, side);
}
