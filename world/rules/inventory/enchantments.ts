/** What an item's enchantments and random property add to it. */
import { School } from "../../../data/client/spell_codes.ts";
import type { ClientRow } from "../../../data/client/tables.ts";
import type { Content } from "../../../data/content/content.ts";
import {
  type ItemSpell,
  ItemSpellTrigger,
  type ItemTemplate,
  RESISTANCE_COLUMNS,
} from "../../../data/content/items.ts";
import type { Item } from "./state.ts";

export const EnchantmentSlot = { PERMANENT: 0, TIMED: 1 } as const;
const EnchantmentType = {
  ON_HIT: 1,
  DAMAGE: 2,
  ON_EQUIP: 3,
  RESISTANCE: 4,
  STAT: 5,
  DAMAGE_PER_SECOND: 6,
} as const;

/** At one proc a minute, a swing has a percent's chance for each so many milliseconds that it takes. */
export const MS_PER_PERCENT = 600;
export const USUAL_PROCS_PER_MINUTE = 1.08;

type EnchantmentEffect = ClientRow<"enchantments">["effects"][number];

/** By the client's slot; 0 where there is none. A random property has the fourth to the sixth. */
export function enchantmentsOn(content: Content, item: Item | undefined): number[] {
  const [first = 0, second = 0, third = 0] =
    content.randomProperties.get(item?.property ?? 0)?.enchantments ?? [];
  return [item?.enchantment ?? 0, item?.timedEnchantment?.id ?? 0, 0, first, second, third];
}

function enchantmentEffects(content: Content, item: Item): EnchantmentEffect[] {
  return enchantmentsOn(content, item).flatMap((id) => content.enchantments.get(id)?.effects ?? []);
}

/** The item's template, as if its enchantments had been part of it. */
export function enchantedTemplate(content: Content, item: Item): ItemTemplate {
  return enchantmentEffects(content, item).reduce(withEffect, content.items.get(item.entry)!);
}

function withEffect(template: ItemTemplate, { type, amount, argument }: EnchantmentEffect): ItemTemplate {
  switch (type) {
    case EnchantmentType.DAMAGE:
      return withDamage(template, amount);
    case EnchantmentType.DAMAGE_PER_SECOND:
      return withDamage(template, amount * template.attackTimeMs / 1000);
    case EnchantmentType.STAT:
      return { ...template, stats: [...template.stats, { type: argument, value: amount }] };
    case EnchantmentType.RESISTANCE:
      return argument === School.PHYSICAL ? { ...template, armor: template.armor + amount } : {
        ...template,
        resistances: RESISTANCE_COLUMNS.map((_, i) =>
          (template.resistances?.[i] ?? 0) + (i + 1 === argument ? amount : 0)
        ),
      };
    case EnchantmentType.ON_EQUIP:
      return withSpell(template, { spell: argument, trigger: ItemSpellTrigger.ON_EQUIP });
    case EnchantmentType.ON_HIT: {
      const procsPerMinute = amount > 0
        ? amount * MS_PER_PERCENT / template.attackTimeMs
        : USUAL_PROCS_PER_MINUTE;
      return withSpell(template, { spell: argument, trigger: ItemSpellTrigger.ON_HIT, procsPerMinute });
    }
    default:
      return template;
  }
}

function withDamage(template: ItemTemplate, more: number): ItemTemplate {
  const damages = template.damages.map((each, i) =>
    i === 0 ? { ...each, min: each.min + more, max: each.max + more } : each
  );
  return { ...template, damages };
}

function withSpell(
  template: ItemTemplate,
  spell: Pick<ItemSpell, "spell" | "trigger" | "procsPerMinute">,
): ItemTemplate {
  return {
    ...template,
    spells: [...template.spells, {
      charges: 0,
      cooldownMs: -1,
      category: 0,
      categoryCooldownMs: -1,
      ...spell,
    }],
  };
}
