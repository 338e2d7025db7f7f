/** Items, each of which goes to the first place that claims it. */
import { FIRST_BAG_SLOT, OWN_SLOTS } from "../../../world/protocol/codes/slots.ts";
import type { ItemPosition } from "../../../world/protocol/messages/items.ts";
import { isBagSlot, ownSlot } from "../../../world/rules/inventory/positions.ts";
import type { Item, Loot } from "../../../world/rules/inventory/state.ts";
import type { Row } from "../dump.ts";
import type { Move, Traveller } from "../move.ts";

const Flag = { BOUND: 0x1, UNLOCKED: 0x4, WRAPPED: 0x8 } as const;
/** Within `enchantments`, which has an id, a time left and charges for each. */
const Enchantment = { LASTING: 0, TIMED: 3, TIMED_MS: 4 } as const;
/** No bag has this number, so the item goes to a free slot at the first login. */
const NO_SLOT: ItemPosition = { bag: 0, slot: 0 };

export type PlacedItem = Item & ItemPosition;

export class Goods {
  readonly #unclaimed: Map<number, Row>;
  readonly #textIds = new Map<number, number>();

  constructor(private readonly move: Move) {
    this.#unclaimed = new Map(move.dump.rows("item_instance").map((row) => [row.number("guid"), row]));
    // So that a gift's paper, which is an item of its own here, gets an id above them all.
    for (const oldId of this.#unclaimed.keys()) move.counters.item.of(oldId);
  }

  /** `holder` is for the report. */
  claim(oldId: number, holder: string): Item | undefined {
    const row = this.#unclaimed.get(oldId);
    if (!row) {
      return void this.move.leftBehind.add(
        "Places whose item is not in the dump, or is elsewhere too",
        `${oldId} of ${holder}`,
      );
    }
    this.#unclaimed.delete(oldId);
    this.move.counts.items++;
    return this.#itemOf(row, oldId);
  }

  inventoryOf(traveller: Traveller): PlacedItem[] {
    const { move } = this, rows = move.rowsOf(traveller, "character_inventory");
    const bags = rows.filter((row) => row.number("bag") === 0 && isBagSlot(ownSlot(row.number("slot"))));
    const slotOfBag = new Map([
      [0, OWN_SLOTS],
      ...bags.map((row) => [row.number("item"), row.number("slot")] as const),
    ]);
    return rows.flatMap((row) => {
      const item = this.claim(row.number("item"), traveller.name), bag = slotOfBag.get(row.number("bag"));
      if (!item) return [];
      if (bag === undefined) {
        move.notes.add("Items whose bag is gone, which go to a free slot", traveller.name);
      }
      return {
        ...item,
        ...this.#timedEnchantmentOf(row.number("item")),
        ...bag === undefined ? NO_SLOT : { bag, slot: row.number("slot") },
      };
    });
  }

  /** The body of a letter, be it in the post or kept as an item. */
  text(oldId: number): string | undefined {
    return this.move.dump.where("item_text", "id", oldId)[0]?.text("text") || undefined;
  }

  reportUnclaimed(): void {
    for (const oldId of this.#unclaimed.keys()) {
      this.move.leftBehind.add("Items that no character, letter or auction holds", oldId);
    }
  }

  #itemOf(row: Row, oldId: number): Item {
    const { move } = this, [gift] = move.dump.where("character_gifts", "item_guid", oldId);
    const id = move.counters.item.of(oldId), entry = row.number("itemEntry"), flags = row.number("flags");
    move.uses.items.add(entry);
    if (!gift || !(flags & Flag.WRAPPED)) return this.#plain(row, id, entry, flags);
    // CMaNGOS changes only the entry and the flags of what it wraps.
    const contents = this.#plain(row, id, gift.number("entry"), gift.number("flags"));
    move.uses.items.add(contents.entry);
    const giver = move.characterIds.of(row.number("giftCreatorGuid"));
    return {
      id: move.counters.item.next(),
      entry,
      count: 1,
      isBound: false,
      charges: [],
      gift: { giver, contents },
    };
  }

  #plain(row: Row, id: number, entry: number, flags: number): Item {
    const { move } = this, enchantments = row.numbers("enchantments"), oldId = row.number("guid");
    const textId = row.number("itemTextId"), body = this.text(textId), secondsLeft = row.number("duration");
    // A charter has its own id there.
    const isCharter = move.dump.where("petition", "petitionguid", oldId).length > 0;
    return {
      id,
      entry,
      count: Math.max(1, row.number("count")),
      isBound: (flags & Flag.BOUND) !== 0,
      isUnlocked: (flags & Flag.UNLOCKED) !== 0 || undefined,
      charges: row.numbers("charges"),
      foreign: { durability: row.number("durability") },
      property: row.number("randomPropertyId") || undefined,
      enchantment: isCharter ? undefined : enchantments[Enchantment.LASTING] || undefined,
      expiresAt: secondsLeft > 0 ? move.now + 1000 * secondsLeft : undefined,
      maker: move.characterIds.of(row.number("creatorGuid")) || undefined,
      text: body
        ? { id: this.#textIds.getOrInsertComputed(textId, () => move.counters.letter.next()), body }
        : undefined,
      loot: lootOf(move.dump.where("item_loot", "guid", oldId)),
    };
  }

  /** A timed enchantment is saved as the time left, which only an inventory does. */
  #timedEnchantmentOf(oldId: number): Pick<Item, "timedEnchantment"> {
    const enchantments = this.move.dump.where("item_instance", "guid", oldId)[0].numbers("enchantments");
    const id = enchantments[Enchantment.TIMED], endsAt = enchantments[Enchantment.TIMED_MS];
    return id && endsAt ? { timedEnchantment: { id, endsAt } } : {};
  }
}

/** What is left in an opened box. Item 0 is its money. */
function lootOf(rows: readonly Row[]): Loot | undefined {
  if (rows.length === 0) return undefined;
  return {
    money: rows.find((row) => row.number("itemid") === 0)?.number("amount") ?? 0,
    drops: rows.filter((row) => row.number("itemid") !== 0).map((row, slot) => ({
      slot,
      item: row.number("itemid"),
      count: row.number("amount"),
      property: row.number("property") || undefined,
      isQuestOnly: false,
    })),
  };
}

/** The entry in each equipment slot. */
export function gearIn(items: readonly PlacedItem[]): number[] {
  const gear = Array<number>(FIRST_BAG_SLOT).fill(0);
  for (const { bag, slot, entry } of items) {
    if (bag === OWN_SLOTS && slot < FIRST_BAG_SLOT) gear[slot] = entry;
  }
  return gear;
}
