/** The window on loot that has claims on it, and the master looter's part. */
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import type { Guid } from "../../protocol/guid.ts";
import { LootMethod } from "../../protocol/messages/groups.ts";
import { LootFailure } from "../../protocol/messages/loot.ts";
import { CMSG_LOOT_MASTER_GIVE, SMSG_LOOT_MASTER_LIST } from "../../protocol/messages/loot_rolls.ts";
import { idOf } from "../../rules/character_ids.ts";
import { areGrouped } from "../../rules/parties.ts";
import { award, giveDrop, splitMoney } from "./awards.ts";
import { startRolls } from "./rolls.ts";
import { endTurn, present, type Share, slotTypeFor } from "./shares.ts";
import { isLooting, type LootSource, openLoot, openSource, refuseLoot } from "./window.ts";

/** What is looted should stay until the rolls are over, and a winner has had time to make room. */
export const rollsBegan = new GameEvent<{ readonly share: Share; readonly staysMs: number }>();

const LOOTING_MS = 2 * 60_000;
const MASTER_FAILURES: ReadonlyMap<number, number> = new Map([
  [InventoryResult.INVENTORY_FULL, LootFailure.MASTER_INVENTORY_FULL],
  [InventoryResult.CANT_CARRY_MORE_OF_THIS, LootFailure.MASTER_UNIQUE_ITEM],
]);

/** What a player last opened. */
const opened = new Component<Share>();

export function masterLooting(world: World): void {
  world.handle(CMSG_LOOT_MASTER_GIVE, "any", (master, { source, slot, to }) => {
    const failure = handOut(world, master, source, slot, world.players.get(Number(to)));
    if (failure !== undefined) refuseLoot(world, master, source, failure);
  });
}

export function openShared(
  world: World,
  player: Player,
  share: Share,
  { type, isInReach, onClose }: Pick<LootSource, "type" | "isInReach" | "onClose">,
): void {
  const { guid } = share.entity;
  openLoot(world, player, {
    guid,
    type,
    isInReach,
    held: () => share.held,
    keep: (left) => share.held = left,
    sharing: {
      onOpen: () => begin(world, player, share),
      slotType: (drop) => slotTypeFor(world, share, player, drop),
      takeItem: (drop) => giveDrop(world, share, drop, player),
      takeMoney: () => splitMoney(world, share, player),
    },
    onClose(): void {
      endTurn(share, player);
      onClose?.();
    },
  });
}

function begin(world: World, player: Player, share: Share): void {
  opened.set(player, share);
  if (startRolls(world, share)) world.emit(rollsBegan, { share, staysMs: LOOTING_MS });
  if (share.rules.method === LootMethod.MASTER_LOOT && share.rules.master === idOf(player)) {
    world.send(player, SMSG_LOOT_MASTER_LIST, {
      looters: present(world, share.looters).map(({ guid }) => guid),
    });
  }
}

/** Returns a `LootFailure`. */
function handOut(
  world: World,
  master: Player,
  source: Guid,
  slot: number,
  to: Player | undefined,
): number | undefined {
  const share = openSource(world, master) && isLooting(master, source) ? opened.find(master) : undefined;
  const drop = share?.held.drops.find((each) => each.slot === slot), claim = share?.claims.get(slot);
  if (share?.entity.guid !== source || share.rules.master !== idOf(master)) return LootFailure.DID_NOT_KILL;
  if (!to) return LootFailure.PLAYER_NOT_FOUND;
  const mayReceive = areGrouped(master, to) && to.map === master.map && claim?.allowed.has(idOf(to));
  if (!drop || claim?.state !== "master" || !mayReceive) return LootFailure.MASTER_OTHER;
  const refusal = award(world, share, drop, to);
  return refusal ? MASTER_FAILURES.get(refusal) ?? LootFailure.MASTER_OTHER : undefined;
}
