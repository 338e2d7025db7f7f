/** What two players have put on the table. Nothing leaves their bags until both have accepted. */
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { World } from "../../kernel/world.ts";
import {
  ENCHANTING_SLOT,
  SMSG_TRADE_STATUS,
  SMSG_TRADE_STATUS_EXTENDED,
  TRADE_SLOTS,
  TradeStatus,
} from "../../protocol/messages/trade.ts";
import { shownGoods } from "../../rules/inventory/handing_over.ts";
import type { Item } from "../../rules/inventory/state.ts";
import type { Cast } from "../../rules/spells/state.ts";

export interface Side {
  readonly player: Player;
  readonly partner: Player;
  /** False until the one who was asked has answered. */
  isOpen: boolean;
  readonly isProposer: boolean;
  /** By trade slot, each as it was when the partner was last shown it. */
  readonly items: (Item | undefined)[];
  money: number;
  /** On the partner's item in the enchanting slot. */
  cast?: Cast;
  hasAccepted: boolean;
  /** When its offer last changed. */
  changedAt: number;
}

export const trading = new Component<Side>();

export function otherSide({ partner }: Side): Side {
  return trading.of(partner);
}

export function tellStatus(world: World, player: Player, status: number): void {
  world.send(player, SMSG_TRADE_STATUS, { status });
}

/** Whatever changes takes back both acceptances. */
export function offerChanged(world: World, side: Side): void {
  side.changedAt = world.now;
  unaccept(world, side);
  showOffer(world, side, side.partner);
}

export function unaccept(world: World, side: Side): void {
  for (const each of [side, otherSide(side)]) {
    each.hasAccepted = false;
    tellStatus(world, each.player, TradeStatus.UNACCEPTED);
  }
}

export function setItem(world: World, side: Side, tradeSlot: number, item: Item | undefined): void {
  side.items[tradeSlot] = item;
  offerChanged(world, side);
  if (tradeSlot === ENCHANTING_SLOT && otherSide(side).cast) setCast(world, otherSide(side), undefined);
}

export function setCast(world: World, side: Side, cast: Cast | undefined): void {
  side.cast = cast;
  offerChanged(world, side);
  showOffer(world, side, side.player);
}

export function endTrade(world: World, player: Player, status?: number): void {
  const side = trading.find(player);
  for (const each of side ? [player, side.partner] : []) {
    trading.set(each, undefined);
    if (status !== undefined) tellStatus(world, each, status);
  }
}

function showOffer(world: World, { player, items, money, cast }: Side, viewer: Player): void {
  world.send(viewer, SMSG_TRADE_STATUS_EXTENDED, {
    isTheirs: viewer !== player,
    money,
    spell: cast?.spell.id ?? 0,
    slots: Array.from(
      { length: TRADE_SLOTS },
      (_, tradeSlot) => ({ tradeSlot, ...shownGoods(world.content, items[tradeSlot]) }),
    ),
  });
}
