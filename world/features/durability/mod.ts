/** Gear wears out in fights and at death, and smiths mend it. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { NpcFlag } from "../../../data/content/creatures.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { SMSG_DURABILITY_DAMAGE_DEATH } from "../../protocol/messages/combat.ts";
import { CMSG_REPAIR_ITEM } from "../../protocol/messages/vendors.ts";
import { damageTaken, unitDied } from "../../rules/combat/damage.ts";
import { everythingOn, type Loss, repairCost, wearOut } from "../../rules/inventory/durability.ts";
import type { Plan, Result } from "../../rules/inventory/plan.ts";
import { bagOf, EQUIPMENT_POSITIONS, ownSlot, type Position } from "../../rules/inventory/positions.ts";
import { itemGuid, itemsOf, ownedIn } from "../../rules/inventory/state.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { isOfPlayers } from "../../rules/ownership.ts";
import { isBattleground } from "../../rules/places.ts";
import { priceFor } from "../../rules/reputation.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { findNpc } from "../creatures/api.ts";

const DEATH_LOSS = { percent: 10 };
/** In percent, for each blow dealt or taken. */
const BLOW_LOSS_CHANCE = 0.5;

export function durability(world: World): void {
  const scuff = (unit: Unit): void => {
    if (!isPlayer(unit) || !world.random.chance(BLOW_LOSS_CHANCE)) return;
    wearOut(world, unit, [world.random.pick(EQUIPMENT_POSITIONS)], { points: 1 });
  };
  world.on(damageTaken, ({ attacker, victim }) => {
    scuff(attacker);
    scuff(victim);
  });
  world.on(unitDied, ({ victim, killer }) => {
    if (!isPlayer(victim) || (isOfPlayers(killer) && killer !== victim)) return;
    if (isBattleground(world, victim.map.id)) return;
    wearOut(world, victim, EQUIPMENT_POSITIONS, DEATH_LOSS);
    world.send(victim, SMSG_DURABILITY_DAMAGE_DEATH, {});
  });
  addEffectKinds(world, {
    [SpellEffectType.DURABILITY_DAMAGE]: (_, { target }, points, { miscValue }) =>
      corrode(world, target, miscValue, { points }),
    [SpellEffectType.DURABILITY_DAMAGE_PCT]: (_, { target }, percent, { miscValue }) =>
      corrode(world, target, miscValue, { percent }),
  });

  world.handle(CMSG_REPAIR_ITEM, "any", (player, { npc, item: guid }) => {
    const smith = findNpc(world, player, npc, NpcFlag.REPAIRER);
    if (!smith) return;
    const wanted = ownedIn(itemsOf.of(player)).filter(([, item]) =>
      guid === NO_GUID || guid === itemGuid(item)
    );
    transfer(world, player, (plan) => repair(plan, smith, wanted.map(([position]) => position)));
  });
}

/** A spell names a slot, or -1 for all that is worn, or less for what is carried too. */
function corrode(world: World, target: Unit, slot: number, loss: Loss): void {
  if (!isPlayer(target)) return;
  wearOut(
    world,
    target,
    slot >= 0 ? [ownSlot(slot)] : slot === -1 ? EQUIPMENT_POSITIONS : everythingOn(target),
    loss,
  );
}

/** What is worn comes first, and what the purse does not reach to is passed over. */
function repair(plan: Plan, smith: Unit, positions: readonly Position[]): Result {
  for (const position of positions.toSorted((one, other) => bagOf(other) - bagOf(one) || one - other)) {
    const listed = repairCost(plan.world, plan.items.get(position)!);
    const cost = listed && Math.max(1, priceFor(plan.world, plan.player, smith, listed));
    if (cost === undefined || cost > plan.money) continue;
    plan.pay(cost);
    plan.change(position, { wear: undefined });
  }
  return InventoryResult.OK;
}
