/** The loot window, whatever it is opened on. */
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { entityLeaving, GameEvent } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import type { Guid } from "../../protocol/guid.ts";
import {
  CMSG_AUTOSTORE_LOOT_ITEM,
  CMSG_LOOT_MONEY,
  CMSG_LOOT_RELEASE,
  LootFailure,
  LootSlotType,
  LootType,
  SMSG_LOOT_CLEAR_MONEY,
  SMSG_LOOT_RELEASE_RESPONSE,
  SMSG_LOOT_REMOVED,
  SMSG_LOOT_RESPONSE,
} from "../../protocol/messages/loot.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import type { Plan, Result } from "../../rules/inventory/plan.ts";
import { type Loot, shownItem } from "../../rules/inventory/state.ts";
import { reportRefusal, transfer } from "../../rules/inventory/transfer.ts";
import { leavingMap } from "../../rules/motion/transit.ts";
import { isStanding } from "../../rules/posture.ts";
import { dropsFor } from "./contents.ts";

/** Something that one player is looting. */
export interface LootSource {
  readonly guid: Guid;
  /** A `LootType`. */
  readonly type: number;
  isInReach(): boolean;
  held(): Loot;
  /** Takes note of what is left, as the last step of the plan that takes the rest. */
  keep(left: Loot, plan: Plan): void;
  onClose?(): void;
  readonly sharing?: Sharing;
}

/** Where others have a claim too, this decides what the player sees and takes. */
export interface Sharing {
  onOpen(): void;
  /** A `LootSlotType`, or undefined for what is not shown. */
  slotType(drop: Loot["drops"][number]): number | undefined;
  takeItem(drop: Loot["drops"][number]): void;
  takeMoney(): void;
}

/** A player wants to loot something. A listener answers for what is its own. */
export const lootAsked = new GameEvent<
  { readonly player: Player; readonly guid: Guid; isAnswered: boolean }
>();

const looting = new Component<LootSource>();

export function lootWindows(world: World): void {
  world.on(unitDied, ({ victim }) => isPlayer(victim) && closeLoot(world, victim));
  world.on(leavingMap, (player) => closeLoot(world, player));
  world.on(entityLeaving, (entity) => {
    if (isPlayer(entity)) return closeLoot(world, entity);
    for (const viewer of entity.viewers) {
      if (looting.find(viewer)?.guid === entity.guid) closeLoot(world, viewer);
    }
  });
  world.handle(CMSG_AUTOSTORE_LOOT_ITEM, "any", (player, { slot }) => takeItem(world, player, slot));
  world.handle(CMSG_LOOT_MONEY, "any", (player) => takeMoney(world, player));
  world.handle(CMSG_LOOT_RELEASE, "any", (player, { guid }) => {
    if (looting.find(player)?.guid === guid) closeLoot(world, player);
    else world.send(player, SMSG_LOOT_RELEASE_RESPONSE, { guid });
  });
}

export function openLoot(world: World, player: Player, source: LootSource): void {
  const { guid, type } = source, failure = checkLooter(player, source);
  if (looting.find(player)?.guid !== guid) closeLoot(world, player);
  if (failure !== undefined) return refuseLoot(world, player, guid, failure);
  setLooting(player, source);
  source.sharing?.onOpen();
  const items = shownDrops(world, player, source).map((drop) => ({
    slot: drop.slot,
    ...shownItem(world, drop),
    suffixFactor: 0,
    randomProperty: drop.property ?? 0,
    slotType: source.sharing?.slotType(drop) ?? LootSlotType.FREE,
  }));
  world.send(player, SMSG_LOOT_RESPONSE, { guid, type, loot: { money: source.held().money, items } });
}

export function refuseLoot(world: World, player: Player, guid: Guid, failure: number): void {
  world.send(player, SMSG_LOOT_RESPONSE, { guid, type: LootType.REFUSED, failure });
}

export function closeLoot(world: World, player: Player): void {
  const source = looting.find(player);
  if (!source) return;
  setLooting(player, undefined);
  world.send(player, SMSG_LOOT_RELEASE_RESPONSE, { guid: source.guid });
  source.onClose?.();
}

export function isLooting(player: Player, guid: Guid): boolean {
  return looting.find(player)?.guid === guid;
}

function shownDrops(world: World, player: Player, source: LootSource): Loot["drops"] {
  const { sharing } = source, held = source.held();
  return sharing
    ? held.drops.filter((drop) => sharing.slotType(drop) !== undefined)
    : dropsFor(world, player, held);
}

function checkLooter(player: Player, source: LootSource): number | undefined {
  if (!isAlive(player)) return LootFailure.PLAYER_NOT_FOUND;
  if (!isStanding(player)) return LootFailure.NOT_STANDING;
  if (player.fields.hasFlag(UnitField.FLAGS, UnitFlag.STUNNED)) return LootFailure.STUNNED;
  if (!source.isInReach()) return LootFailure.TOO_FAR;
}

/** What the window is open on. It closes if the player can no longer loot that. */
export function openSource(world: World, player: Player): LootSource | undefined {
  const source = looting.find(player);
  if (source && checkLooter(player, source) !== undefined) closeLoot(world, player);
  return looting.find(player);
}

function takeItem(world: World, player: Player, slot: number): void {
  const source = openSource(world, player);
  if (!source) return reportRefusal(world, player, InventoryResult.LOOT_CANT_LOOT_THAT_NOW);
  const held = source.held(), drop = shownDrops(world, player, source).find((each) => each.slot === slot);
  if (!drop) return reportRefusal(world, player, InventoryResult.ALREADY_LOOTED);
  if (source.sharing) {
    if (source.sharing.slotType(drop) !== LootSlotType.BEING_ROLLED) return source.sharing.takeItem(drop);
    return reportRefusal(world, player, InventoryResult.LOOT_CANT_LOOT_THAT_NOW);
  }
  const left = { ...held, drops: held.drops.filter((each) => each !== drop) };
  if (take(world, player, left, (plan) => plan.give([drop], "loot"))) {
    world.send(player, SMSG_LOOT_REMOVED, { slot });
  }
}

function takeMoney(world: World, player: Player): void {
  const source = openSource(world, player), held = source?.held();
  if (source?.sharing) return source.sharing.takeMoney();
  if (held?.money && take(world, player, { ...held, money: 0 }, (plan) => plan.earn(held.money))) {
    world.send(player, SMSG_LOOT_CLEAR_MONEY, {});
  }
}

function take(world: World, player: Player, left: Loot, gain: (plan: Plan) => Result): boolean {
  const refusal = transfer(world, player, (plan) => {
    const result = gain(plan);
    if (!result) looting.of(player).keep(left, plan);
    return result;
  });
  reportRefusal(world, player, refusal);
  return !refusal;
}

function setLooting(player: Player, source: LootSource | undefined): void {
  looting.set(player, source);
  player.fields.setFlag(UnitField.FLAGS, UnitFlag.LOOTING, source !== undefined);
}
