/** Who may use and wear what, and when. */
import { Bonding, InventoryType, ItemClass, type ItemTemplate } from "../../../data/content/items.ts";
import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import { classOf, levelOf, raceOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { EquipmentSlot } from "../../protocol/codes/slots.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { isInCombat } from "../combat/threat.ts";
import { slotsFor } from "../gear.ts";
import { hasHeldRank } from "../honor_rank.ts";
import { rankWith } from "../reputation.ts";
import { hasSkill, isProficientWith, Skill, skillValue } from "../skills.ts";
import { isCasting } from "../spells/state.ts";
import type { Plan, Result } from "./plan.ts";
import { BAG_POSITIONS, isBagSlot, ownSlot, type Position, slotOf } from "./positions.ts";
import { type Item, templateOfItem } from "./state.ts";

const MAIN_HAND = ownSlot(EquipmentSlot.MAIN_HAND);
const OFF_HAND = ownSlot(EquipmentSlot.OFF_HAND);
const HELD_ARMOR: readonly number[] = [InventoryType.SHIELD, InventoryType.HOLDABLE, InventoryType.RELIC];

/** A player would use or wear an item. A feature that knows of a requirement it fails sets `refusal`. */
export const itemConsidered = new GameEvent<
  { readonly player: Player; readonly template: ItemTemplate; refusal: Result }
>();

/** Whether a mask of classes or races, where bit 0 is id 1, has this id. */
export function maskAllows(mask: number, id: number): boolean {
  return (mask & 1 << id - 1) !== 0;
}

export function checkUse(world: World, player: Player, template: ItemTemplate): Result {
  if (
    !maskAllows(template.allowedClasses, classOf(player)) ||
    !maskAllows(template.allowedRaces, raceOf(player))
  ) {
    return InventoryResult.YOU_CAN_NEVER_USE_THAT_ITEM;
  }
  const { requiredSkill = 0, requiredSkillRank = 0, requiredHonorRank = 0, requiredFactionRank = 0 } =
    template;
  if (requiredSkill && !hasSkill(player, requiredSkill)) return InventoryResult.NO_REQUIRED_PROFICIENCY;
  if (requiredSkill && skillValue(player, requiredSkill) < requiredSkillRank) {
    return InventoryResult.CANT_EQUIP_SKILL;
  }
  if (!hasHeldRank(player, requiredHonorRank)) return InventoryResult.CANT_EQUIP_RANK;
  if (levelOf(player) < template.requiredLevel) return InventoryResult.CANT_EQUIP_LEVEL_I;
  if (!isProficientWith(player, template)) return InventoryResult.NO_REQUIRED_PROFICIENCY;
  if (template.requiredFaction && rankWith(player, template.requiredFaction) < requiredFactionRank) {
    return InventoryResult.CANT_EQUIP_REPUTATION;
  }
  return world.emit(itemConsidered, { player, template, refusal: InventoryResult.OK }).refusal;
}

/** Whether this can be put on or taken off now. In a fight, only what is held in the hands can. */
export function checkChange(player: Player, template: ItemTemplate): Result {
  if (player.fields.hasFlag(UnitField.FLAGS, UnitFlag.STUNNED)) return InventoryResult.YOU_ARE_STUNNED;
  const isHeld = template.class === ItemClass.WEAPON || HELD_ARMOR.includes(template.inventoryType);
  return isHeld || !isInCombat(player) ? InventoryResult.OK : InventoryResult.NOT_IN_COMBAT;
}

/** Where an item goes when no slot is named: the first free one that suits, or else its usual one. */
export function chooseSlot(plan: Plan, template: ItemTemplate): Position | undefined {
  const slots = slotsFor(template).map(ownSlot);
  const free = slots.find((slot) => !plan.items.has(slot) && !checkFit(plan, template, slot));
  return free ?? (slots.some(isBagSlot) ? undefined : slots[0]);
}

/** Puts an item into a free equipment or bag slot. Follow it with `freeOffHand`. */
export function wear(plan: Plan, item: Item, position: Position): Result {
  const { world, player } = plan, template = templateOfItem(world, item);
  const refusal = checkFit(plan, template, position) || checkChange(player, template) ||
    (isCasting(player) ? InventoryResult.CANT_DO_RIGHT_NOW : checkUse(world, player, template));
  if (!refusal) {
    plan.items.set(position, { ...item, isBound: item.isBound || template.bonding === Bonding.ON_EQUIP });
  }
  return refusal;
}

/** A two-handed weapon sends what the other hand holds to the bags. */
export function freeOffHand(plan: Plan): Result {
  if (!usesBothHands(plan) || !plan.items.has(OFF_HAND)) return InventoryResult.OK;
  return plan.store(plan.lift(OFF_HAND)) === undefined ? InventoryResult.INVENTORY_FULL : InventoryResult.OK;
}

/** Whether the equipment or bag slot takes such an item, given what the main hand holds. */
export function checkFit(plan: Plan, template: ItemTemplate, position: Position): Result {
  if (!slotsFor(template).includes(slotOf(position))) return InventoryResult.ITEM_CANT_BE_EQUIPPED;
  const isOtherQuiver = (each: Position): boolean =>
    each !== position && plan.templateAt(each)?.class === ItemClass.QUIVER;
  if (template.class === ItemClass.QUIVER && BAG_POSITIONS.some(isOtherQuiver)) {
    return InventoryResult.CAN_EQUIP_ONLY1_QUIVER;
  }
  if (position !== OFF_HAND) return InventoryResult.OK;
  if (template.class === ItemClass.WEAPON && !hasSkill(plan.player, Skill.DUAL_WIELD)) {
    return InventoryResult.CANT_DUAL_WIELD;
  }
  return usesBothHands(plan) ? InventoryResult.CANT_EQUIP_WITH_TWOHANDED : InventoryResult.OK;
}

function usesBothHands(plan: Plan): boolean {
  return plan.templateAt(MAIN_HAND)?.inventoryType === InventoryType.TWO_HAND;
}
