/** What a player owns. Only `transfer.ts` changes it. */
import { Bonding, type ItemAmount, type ItemTemplate } from "../../../data/content/items.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import type { Fields } from "../../kernel/shapes.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { type Guid, HighGuid, makeGuid, NO_GUID } from "../../protocol/guid.ts";
import { isBanked, isBuyback, type Position } from "./positions.ts";

/** One stack. It never changes: a transfer puts another, with the same id, in its place. */
export interface Item {
  /** Unique in the realm. It is `UNNUMBERED` in a plan that would make the item. */
  readonly id: number;
  readonly entry: number;
  readonly count: number;
  readonly isBound: boolean;
  /** What is left of each of its spells' charges, with the template's sign. */
  readonly charges: readonly number[];
  /** The points of durability that it has lost. */
  readonly wear?: number;
  /** Its random property, such as "of the Bear". */
  readonly property?: number;
  readonly enchantment?: number;
  /** It ends at that game time. */
  readonly timedEnchantment?: { readonly id: number; readonly endsAt: number };
  /** When it vanishes, in milliseconds since 1970. */
  readonly expiresAt?: number;
  readonly isUnlocked?: boolean;
  /** It, or some of its stack, cost less than vendors pay, so none will buy it. */
  readonly isWorthless?: true;
  /** The id of the character who made or wrote it. */
  readonly maker?: number;
  /** For a letter that was kept. */
  readonly text?: { readonly id: number; readonly body: string };
  /** For one that was wrapped: by which character, and around what. */
  readonly gift?: { readonly giver: number; readonly contents: Item };
  /** What is still inside one that has been opened. */
  readonly loot?: Loot;
  /** For one from another server that has yet to meet its template. See {@link settled}. */
  readonly foreign?: { readonly durability: number };
}

export const ITEM_SHAPE: Fields<Item> = {
  id: Number,
  entry: Number,
  count: Number,
  isBound: Boolean,
  charges: [Number],
  "wear?": Number,
  "property?": Number,
  "enchantment?": Number,
  "timedEnchantment?": { id: Number, endsAt: Number },
  "expiresAt?": Number,
  "isUnlocked?": Boolean,
  "isWorthless?": Boolean,
  "maker?": Number,
  "text?": { id: Number, body: String },
  "gift?": {
    giver: Number,
    get contents(): Fields<Item> {
      return ITEM_SHAPE;
    },
  },
  "loot?": {
    money: Number,
    drops: [{
      isQuestOnly: Boolean,
      "condition?": Number,
      "maker?": Number,
      "property?": Number,
      "isWorthless?": Boolean,
      item: Number,
      count: Number,
      slot: Number,
    }],
  },
  "foreign?": { durability: Number },
};

/** Items that are yet to be made. Where no property is stated, one is rolled for an item that takes one. */
export interface Goods extends ItemAmount {
  readonly maker?: number;
  readonly property?: number;
  readonly isWorthless?: true;
}

export interface Drop extends Goods {
  readonly isQuestOnly: boolean;
  /** Of several looters, only those who meet it may have the item. */
  readonly condition?: number;
}

export interface Loot {
  readonly money: number;
  readonly drops: readonly (Drop & { readonly slot: number })[];
}

export const UNNUMBERED = 0;

/** An item's one location is its key here. The content has a template for every one of them. */
export type Items = ReadonlyMap<Position, Item>;

export const itemsOf = new Component<Items>(() => new Map());

export function moneyOf(player: Player): number {
  return player.fields.get(PlayerField.MONEY);
}

export function rollProperty(
  { content, random }: World,
  { randomProperty = 0 }: ItemTemplate,
): number | undefined {
  const rows = content.randomPropertyChances.get(randomProperty);
  if (!rows) return undefined;
  let roll = random.float(0, rows.reduce((sum, { chance }) => sum + chance, 0));
  const property = rows.find(({ chance }) => (roll -= chance) < 0)?.property;
  return content.randomProperties.get(property ?? 0)?.id;
}

export function newItem(template: ItemTemplate, count: number, property?: number): Item {
  const isBound = template.bonding === Bonding.ON_PICK_UP || template.bonding === Bonding.QUEST;
  return {
    id: UNNUMBERED,
    entry: template.entry,
    count,
    isBound,
    charges: template.spells.map(({ charges }) => charges),
    property,
  };
}

/** CMaNGOS counts the durability that is left, and keeps charges by the column of their spell, gaps and all. */
export function settled({ maxDurability, spells }: ItemTemplate, { foreign, ...item }: Item): Item {
  if (!foreign) return item;
  const left = item.charges.filter((each) => each !== 0);
  return {
    ...item,
    wear: Math.max(0, maxDurability - foreign.durability) || undefined,
    // One that is used up with its last charge cannot be empty.
    charges: spells.map(({ charges }) => charges && (left.shift() ?? Math.min(charges, 0))),
  };
}

export function itemGuid(item: Item | undefined): Guid {
  return item ? makeGuid(HighGuid.ITEM, item.id) : NO_GUID;
}

export function templateOfItem(world: World, item: Item): ItemTemplate {
  return world.content.items.get(item.entry)!;
}

/** All that is worn or carried. */
export function ownedIn(items: Items): [Position, Item][] {
  return [...items].filter(([position]) => !isBuyback(position) && !isBanked(position));
}

/** In the bank too. */
export function ownedAt(items: Items, position: Position): Item | undefined {
  return isBuyback(position) ? undefined : items.get(position);
}

export function findOwned(items: Items, guid: Guid): Position | undefined {
  return ownedIn(items).find(([, item]) => itemGuid(item) === guid)?.[0];
}

/** 0 where the player has no such item. */
export function entryOwned(player: Player, guid: Guid): number {
  return ownedIn(itemsOf.of(player)).find(([, item]) => itemGuid(item) === guid)?.[1].entry ?? 0;
}

export function countIn(items: Items, entry: number): number {
  return ownedIn(items).reduce((sum, [, item]) => item.entry === entry ? sum + item.count : sum, 0);
}

export function countWithBank(items: Items, entry: number): number {
  return [...items].reduce(
    (sum, [position, item]) => item.entry === entry && !isBuyback(position) ? sum + item.count : sum,
    0,
  );
}

/** An amount as a window of loot or rewards draws it. */
export function shownItem(
  world: World,
  { item, count }: ItemAmount,
): { entry: number; count: number; displayId: number } {
  return { entry: item, count, displayId: world.content.items.get(item)?.displayId ?? 0 };
}
