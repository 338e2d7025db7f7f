/** Taking what a dead creature leaves. */
import { Component } from "../../kernel/component.ts";
import { isPlayer, isUnit, type Player, type Unit } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { DynamicFlag, UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { type Guid, NO_GUID } from "../../protocol/guid.ts";
import {
  CMSG_AUTOSTORE_LOOT_ITEM,
  CMSG_LOOT,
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
import { shownItem } from "../../rules/inventory/state.ts";
import { reportRefusal, transfer } from "../../rules/inventory/transfer.ts";
import { isStanding } from "../../rules/posture.ts";
import { interruptCast } from "../../rules/spells/cast.ts";
import { creatureKilled, isWithinTouch } from "../creatures/api.ts";
import { questNeedsChanged } from "../quests/api.ts";
import { dropsFor, hasLootFor, lootOf, rollLoot, showLootable } from "./corpse_loot.ts";

/** The corpse whose loot window a player has open. */
const looting = new Component<Unit>();

export function loot(world: World): void {
  world.on(creatureKilled, ({ creature, template, player }) => {
    lootOf.set(creature, rollLoot(world, template, player));
    showLootable(creature);
  });
  world.replication.personalise(
    UnitField.DYNAMIC_FLAGS,
    (flags, unit, viewer) => hasLootFor(viewer, unit) ? flags : flags & ~DynamicFlag.LOOTABLE,
  );
  // What a quest needs decides which corpses still hold something.
  world.on(questNeedsChanged, (player) => {
    for (const entity of player.inSight) {
      if (isUnit(entity) && lootOf.find(entity)?.owner === player.guid) showLootable(entity);
    }
  });
  world.on(unitDied, ({ victim }) => isPlayer(victim) && closeWindow(world, victim));
  world.on(entityLeaving, (entity) => {
    const owner = world.entities.get(lootOf.find(entity)?.owner ?? NO_GUID);
    if (owner && isPlayer(owner) && looting.find(owner) === entity) closeWindow(world, owner);
  });

  world.handle(CMSG_LOOT, "any", (player, { guid }) => openWindow(world, player, guid));
  world.handle(CMSG_AUTOSTORE_LOOT_ITEM, "any", (player, { slot }) => takeItem(world, player, slot));
  world.handle(CMSG_LOOT_MONEY, "any", (player) => takeMoney(world, player));
  world.handle(CMSG_LOOT_RELEASE, "any", (player, { guid }) => {
    if (looting.find(player)?.guid === guid) closeWindow(world, player);
    else world.send(player, SMSG_LOOT_RELEASE_RESPONSE, { guid });
  });
}

function openWindow(world: World, player: Player, guid: Guid): void {
  const refuse = (failure: number): void =>
    world.send(player, SMSG_LOOT_RESPONSE, { guid, type: LootType.REFUSED, failure });
  const corpse = world.findUnitInSight(player, guid);
  if (looting.find(player) !== corpse) closeWindow(world, player);
  if (!corpse || !hasLootFor(player, corpse)) return refuse(LootFailure.DID_NOT_KILL);
  const failure = checkLooter(player, corpse);
  if (failure !== undefined) return refuse(failure);

  interruptCast(world, player);
  setLooting(player, corpse);
  const held = lootOf.of(corpse);
  const items = [...dropsFor(player, held)].map(([slot, drop]) => ({
    slot,
    ...shownItem(world, drop),
    suffixFactor: 0,
    randomProperty: 0,
    slotType: LootSlotType.FREE,
  }));
  world.send(player, SMSG_LOOT_RESPONSE, { guid, type: LootType.CORPSE, loot: { money: held.money, items } });
}

function checkLooter(player: Player, corpse: Unit): number | undefined {
  if (!isAlive(player)) return LootFailure.PLAYER_NOT_FOUND;
  if (!isStanding(player)) return LootFailure.NOT_STANDING;
  if (player.fields.hasFlag(UnitField.FLAGS, UnitFlag.STUNNED)) return LootFailure.STUNNED;
  if (!isWithinTouch(player, corpse)) return LootFailure.TOO_FAR;
}

/** The corpse whose window is open. The window closes if the player can no longer loot it. */
function openCorpse(world: World, player: Player): Unit | undefined {
  const corpse = looting.find(player);
  if (corpse && checkLooter(player, corpse) !== undefined) closeWindow(world, player);
  return looting.find(player);
}

function takeItem(world: World, player: Player, slot: number): void {
  const corpse = openCorpse(world, player);
  if (!corpse) return reportRefusal(world, player, InventoryResult.LOOT_CANT_LOOT_THAT_NOW);
  const held = lootOf.of(corpse), drop = dropsFor(player, held).get(slot);
  if (!drop) return reportRefusal(world, player, InventoryResult.ALREADY_LOOTED);
  const refusal = transfer(world, player, (plan) => plan.give([drop], "loot"));
  if (refusal) return reportRefusal(world, player, refusal);
  held.drops.delete(slot);
  world.send(player, SMSG_LOOT_REMOVED, { slot });
  showLootable(corpse);
}

function takeMoney(world: World, player: Player): void {
  const corpse = openCorpse(world, player), held = corpse && lootOf.of(corpse);
  if (!corpse || !held?.money) return;
  const refusal = transfer(world, player, (plan) => plan.earn(held.money));
  if (refusal) return reportRefusal(world, player, refusal);
  held.money = 0;
  world.send(player, SMSG_LOOT_CLEAR_MONEY, {});
  showLootable(corpse);
}

function closeWindow(world: World, player: Player): void {
  const corpse = looting.find(player);
  if (!corpse) return;
  setLooting(player, undefined);
  world.send(player, SMSG_LOOT_RELEASE_RESPONSE, { guid: corpse.guid });
}

function setLooting(player: Player, corpse: Unit | undefined): void {
  looting.set(player, corpse);
  player.fields.setFlag(UnitField.FLAGS, UnitFlag.LOOTING, corpse !== undefined);
}
