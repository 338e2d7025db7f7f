/** What sets one item apart from others of its kind. */
import { ItemField } from "../../../world/protocol/fields.ts";
import type { ParticularItem } from "../../contract/view.ts";
import type { Game } from "../game.ts";
import type { SeenObject } from "./seen_object.ts";

const ENCHANTMENT_FIELDS = [0, 1, 2, 3, 4, 5, 6].map((slot) => ItemField.ENCHANTMENTS + 3 * slot);

/** An item as a trade window, a letter or a lot has it. */
export interface ListedItem {
  readonly entry: number;
  readonly count: number;
  readonly enchantment: number;
  readonly randomProperty: number;
  readonly durability?: number;
  readonly maxDurability?: number;
}

export function ownItem(game: Game, { entry, fields }: SeenObject): ParticularItem {
  return describe(game, {
    entry,
    count: fields[ItemField.STACK_COUNT],
    randomProperty: fields[ItemField.RANDOM_PROPERTY],
    durability: fields[ItemField.DURABILITY],
    maxDurability: fields[ItemField.MAX_DURABILITY],
  }, ENCHANTMENT_FIELDS.map((field) => fields[field]));
}

export function listedItem(game: Game, item: ListedItem): ParticularItem {
  const ofProperty = game.tables.randomProperties.get(item.randomProperty)?.enchantments ?? [];
  return describe(game, item, [item.enchantment, ...ofProperty]);
}

function describe(
  { tables, templates }: Game,
  item: Omit<ListedItem, "enchantment">,
  enchantmentIds: readonly number[],
): ParticularItem {
  const { randomProperty, durability, maxDurability = 0 } = item;
  const stack = templates.stack(item), suffix = tables.randomProperties.get(randomProperty)?.suffix;
  const enchantments = enchantmentIds.flatMap((id) => tables.enchantments.get(id)?.name ?? []);
  return {
    ...stack,
    ...stack.name && suffix ? { name: `${stack.name} ${suffix}` } : {},
    ...maxDurability > 0 && { durability, maxDurability },
    ...enchantments.length > 0 && { enchantments },
  };
}
