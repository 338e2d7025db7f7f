/** Spells that make items or enchant them. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import { ItemClass, ItemFlag, type ItemTemplate } from "../../../data/content/items.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { EquipmentSlot } from "../../protocol/codes/slots.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { isBinding } from "../../rules/inventory/handing_over.ts";
import { Plan, type Result } from "../../rules/inventory/plan.ts";
import { ownSlot } from "../../rules/inventory/positions.ts";
import {
  countWithBank,
  findOwned,
  type Item,
  itemsOf,
  newItem,
  templateOfItem,
} from "../../rules/inventory/state.ts";
import { reportRefusal, transfer } from "../../rules/inventory/transfer.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { type Cast, castConsidered } from "../../rules/spells/state.ts";
import { checkEnchantable } from "./api.ts";

const { CREATE_ITEM, ENCHANT_ITEM, ENCHANT_ITEM_TEMPORARY, ENCHANT_HELD_ITEM } = SpellEffectType;
const HEARTHSTONE = 6948;
const USUAL_ENCHANTMENT_SECONDS = 3600;
const USUAL_HELD_ENCHANTMENT_MS = 10_000;

export function itemEffects(world: World): void {
  world.on(
    castConsidered,
    (asked) =>
      asked.failure ??= checkMaking(world, asked.player, asked.cast) ??
        checkEnchanting(world, asked.player, asked.cast),
  );
  const enchantTarget = ({ caster, itemOwner, itemTarget = NO_GUID }: Cast, change: Partial<Item>): void => {
    const owner = itemOwner ?? caster, position = findOwned(itemsOf.of(owner), itemTarget);
    if (isPlayer(owner) && position !== undefined) {
      transfer(world, owner, (plan) => plan.change(position, change));
    }
  };
  addEffectKinds(world, {
    [CREATE_ITEM]: (_, { target }, amount, effect) => {
      if (!isPlayer(target)) return;
      const refusal = transfer(world, target, (plan) => make(plan, effect, amount));
      // An innkeeper offers a hearthstone even to those who have one.
      if (refusal !== InventoryResult.CANT_CARRY_MORE_OF_THIS) reportRefusal(world, target, refusal);
    },
    [ENCHANT_ITEM]: (_, hit, _amount, { miscValue }) => enchantTarget(hit, { enchantment: miscValue }),
    [ENCHANT_ITEM_TEMPORARY]: (_, hit, seconds, { miscValue: id }) =>
      enchantTarget(hit, {
        timedEnchantment: {
          id,
          endsAt: world.now + 1000 * (seconds > 0 ? seconds : USUAL_ENCHANTMENT_SECONDS),
        },
      }),
    [ENCHANT_HELD_ITEM]: enchantHeld,
    [SpellEffectType.SUMMON_CHANGE_ITEM]: changeItem,
  });
}

/** A stack at most, and no more of what is unique than may be owned. */
function make(plan: Plan, { itemType: item }: SpellEffect, amount: number): Result {
  const { stackSize = 1, maxCount = 0 } = plan.world.content.items.get(item) ?? {};
  const most = Math.min(stackSize, maxCount > 0 ? maxCount - countWithBank(plan.items, item) : Infinity);
  const maker = isSigned(plan.world.content.items.get(item)) ? plan.player.session.character.id : undefined;
  return plan.give([{ item, count: Math.max(1, Math.min(Math.floor(amount), most)), maker }], "spell");
}

/** Whether it bears its maker's name. */
function isSigned(template: ItemTemplate | undefined): boolean {
  return template?.stackSize === 1 && template.entry !== HEARTHSTONE &&
    !(template.flags & ItemFlag.UNSIGNED) &&
    template.class !== ItemClass.CONSUMABLE && template.class !== ItemClass.QUEST;
}

/** Nothing is spent on what there would be no room for. */
function checkMaking(world: World, player: Player, { spell, target }: Cast): number | undefined {
  const effects = spell.effects.filter(({ type }) => type === CREATE_ITEM);
  if (effects.length === 0 || target !== player) return undefined;
  const plan = new Plan(world, player);
  plan.take(spell.reagents);
  for (const effect of effects) {
    const refusal = make(plan, effect, highestAmount(spell, effect, player));
    reportRefusal(world, player, refusal, { entry: effect.itemType });
    if (refusal) return CastFailure.DONT_REPORT;
  }
}

function highestAmount(spell: Spell, effect: SpellEffect, player: Player): number {
  const levels = Math.max(0, Math.min(levelOf(player), spell.maxLevel || Infinity) - spell.spellLevel);
  return effect.basePoints + Math.max(effect.baseDice, effect.dieSides) + levels * effect.pointsPerLevel;
}

function checkEnchanting(
  world: World,
  player: Player,
  { spell, itemOwner = player, itemTarget = NO_GUID }: Cast,
): number | undefined {
  const effect = spell.effects.find(({ type }) => type === ENCHANT_ITEM || type === ENCHANT_ITEM_TEMPORARY);
  if (!effect) return undefined;
  if (itemOwner !== player && isBinding(world.content, effect.miscValue)) return CastFailure.NOT_TRADEABLE;
  const items = itemsOf.of(itemOwner), position = findOwned(items, itemTarget);
  if (position === undefined) return CastFailure.ITEM_GONE;
  return checkEnchantable(spell, templateOfItem(world, items.get(position)!), effect.type === ENCHANT_ITEM);
}

/** It never displaces another timed enchantment. */
function enchantHeld(
  world: World,
  { spell, target }: Cast,
  _amount: number,
  { miscValue: id }: SpellEffect,
): void {
  const hand = ownSlot(EquipmentSlot.MAIN_HAND), held = itemsOf.find(target)?.get(hand);
  if (!isPlayer(target) || !held || (held.timedEnchantment?.id ?? id) !== id) return;
  const endsAt = world.now + (spell.durationMs > 0 ? spell.durationMs : USUAL_HELD_ENCHANTMENT_MS);
  transfer(world, target, (plan) => plan.change(hand, { timedEnchantment: { id, endsAt } }));
}

/** The item that was used becomes another, in its slot and with its enchantments. */
function changeItem(world: World, { caster, item }: Cast, _amount: number, { itemType }: SpellEffect): void {
  const position = findOwned(itemsOf.of(caster), item?.guid ?? NO_GUID),
    template = world.content.items.get(itemType);
  if (!isPlayer(caster) || position === undefined || !template) return;
  reportRefusal(
    world,
    caster,
    transfer(world, caster, (plan) => {
      const { enchantment, timedEnchantment, isBound } = plan.lift(position, 1);
      const changed = { ...newItem(template, 1), enchantment, timedEnchantment, isBound };
      if (!plan.items.has(position)) plan.items.set(position, changed);
      else if (plan.store(changed) === undefined) return InventoryResult.INVENTORY_FULL;
      return InventoryResult.OK;
    }),
  );
}
