/** A player's items and money. Each step is tried at once on a copy, so a plugin learns whether it will do. */
import { z } from "zod";
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import type { Content } from "../../../data/content/content.ts";
import type { ItemTemplate } from "../../../data/content/items.ts";
import { type Draft, lettersTo, post } from "../../features/mail/api.ts";
import type { Player } from "../../kernel/entity.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { EquipmentSlot } from "../../protocol/codes/slots.ts";
import { MailFlag, SenderType } from "../../protocol/messages/mail.ts";
import { checkEnchantable } from "../../features/items/api.ts";
import { ownSlot } from "../../rules/inventory/positions.ts";
import { countIn, newItem, rollProperty } from "../../rules/inventory/state.ts";
import { type Call, Misuse } from "./call.ts";
import { COSTS, LIMITS } from "./limits.ts";
import { harmless, itemInfo, itemNamed, spellInfo, spellWith } from "./lookups.ts";
import { type Members, method, property } from "./member.ts";
import * as v from "./values.ts";

/** Each may take a letter. */
const MAX_STACKS = 12;
const ENCHANTING = 333;

const AMOUNT = { item: v.itemName, count: v.count.default(1) };
const enchanters = new WeakMap<Content, readonly Spell[]>();

export const GOODS: Members<Player> = {
  money: property(v.copper, "In copper.", (player, call) => call.goodsOf(player).money),
  equipment: property(
    z.array(z.object({ slot: v.slot, item: v.item })),
    "What it wears.",
    (player, call) =>
      v.slot.options.flatMap((slot) => {
        const worn = wornIn(call, player, slot);
        return worn ? { slot, item: itemInfo(worn) } : [];
      }),
  ),
  countItem: method({
    help: "How many it wears or carries.",
    args: { item: v.itemName },
    gives: z.int(),
    run: (call, player, { item }) => countIn(call.goodsOf(player).items, itemNamed(call.world, item).entry),
  }),
  giveItem: method({
    help:
      "With no room in the bags, it goes by mail. False where it may own no more of it, or its mailbox is full too.",
    args: AMOUNT,
    gives: z.boolean(),
    needs: "items",
    run(call, player, { item, count }): boolean {
      const template = itemNamed(call.world, item), stacks = stacksOf(call, template, count);
      const refusal = call.tryGoods(player, (plan) => plan.give([{ item: template.entry, count }], "npc"));
      if (refusal !== InventoryResult.INVENTORY_FULL) return !refusal;
      const letter = { subject: template.name, body: "Your bags were full." };
      return mail(call, player.session.character.id, letter, stacks);
    },
  }),
  takeItem: method({
    help: "False, with nothing taken, where it has too few.",
    args: AMOUNT,
    gives: z.boolean(),
    needs: "items",
    run: (call, player, { item, count }) =>
      !call.tryGoods(player, (plan) => plan.take([{ item: itemNamed(call.world, item).entry, count }])),
  }),
  giveMoney: method({
    help: "False where it cannot carry that much.",
    args: { copper: v.copper },
    gives: z.boolean(),
    needs: "items",
    run: (call, player, { copper }) => !call.tryGoods(player, (plan) => plan.earn(copper)),
  }),
  takeMoney: method({
    help: "False, with nothing taken, where it has too little.",
    args: { copper: v.copper },
    gives: z.boolean(),
    needs: "items",
    run: (call, player, { copper }) => !call.tryGoods(player, (plan) => plan.pay(copper)),
  }),
  enchantmentsFor: method({
    help: "The enchanter's recipes that suit what it wears there.",
    args: { slot: v.slot },
    gives: z.array(v.spell),
    run(call, player, { slot }): z.output<typeof v.spell>[] {
      const worn = wornIn(call, player, slot);
      call.burn(COSTS.action);
      return worn ? recipesOf(call.world.content).filter((spell) => suits(spell, worn)).map(spellInfo) : [];
    },
  }),
  enchant: method({
    help:
      "Gives what it wears there a spell's lasting enchantment, in place of any other. False where that does not suit.",
    args: { slot: v.slot, spell: v.id },
    gives: z.boolean(),
    needs: "items",
    run(call, player, { slot, spell: id }): boolean {
      const spell = spellWith(call.world, id),
        worn = wornIn(call, player, slot),
        enchantment = enchantmentOf(spell);
      if (!enchantment) throw new Misuse(`Spell ${id} gives no lasting enchantment`);
      if (!worn || !suits(spell, worn)) return false;
      return !call.tryGoods(
        player,
        (plan) => plan.change(ownSlot(v.codeFor(EquipmentSlot, slot)), { enchantment }),
      );
    },
  }),
};

type Enclosure = Pick<Draft, "item" | "money">;

export function stacksOf({ world }: Call, template: ItemTemplate, count: number): Enclosure[] {
  const { stackSize, name } = template, length = Math.ceil(count / stackSize);
  if (length > MAX_STACKS) throw new Misuse(`${count} of ${name} are more than ${MAX_STACKS} stacks`);
  return Array.from({ length }, (_, i) => ({
    item: newItem(template, Math.min(stackSize, count - i * stackSize), rollProperty(world, template)),
  }));
}

/** A letter for each enclosure. False where the mailbox is full. */
export function mail(
  call: Call,
  to: number,
  { subject, body }: { readonly subject: string; readonly body: string },
  enclosures: readonly Enclosure[],
): boolean {
  const { world } = call, written = (call.letters?.get(to) ?? 0) + enclosures.length;
  if (lettersTo(world, to).length + written > LIMITS.lettersPerMailbox) return false;
  const letter = {
    to,
    from: { type: SenderType.PLAYER, id: 0 },
    isFromStaff: true,
    subject: harmless(world, subject),
    body: harmless(world, body),
    flags: body ? MailFlag.HAS_BODY : MailFlag.COPIED,
  };
  call.burn(COSTS.goods * enclosures.length);
  call.effect(() => enclosures.forEach((each) => post(world, { ...letter, ...each })));
  call.changes();
  (call.letters ??= new Map()).set(to, written);
  return true;
}

function wornIn(call: Call, player: Player, slot: string): ItemTemplate | undefined {
  return call.goodsOf(player).templateAt(ownSlot(v.codeFor(EquipmentSlot, slot)));
}

function enchantmentOf({ effects }: Spell): number | undefined {
  return effects.find(({ type }) => type === SpellEffectType.ENCHANT_ITEM)?.miscValue;
}

function suits(spell: Spell, worn: ItemTemplate): boolean {
  return checkEnchantable(spell, worn, true) === undefined;
}

function recipesOf(content: Content): readonly Spell[] {
  return enchanters.getOrInsertComputed(
    content,
    () =>
      [...content.skillAbilities.values()].filter(({ skill }) => skill === ENCHANTING)
        .flatMap(({ spell }) => content.spells.get(spell) ?? []).filter(enchantmentOf),
  );
}
