/** Names and templates, asked for as a client does: when it first has to show one. */
import { type Guid, NO_GUID } from "../../../world/protocol/guid.ts";
import type { BodyOf } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { ItemInfo, ItemStack } from "../../contract/view.ts";
import type { Connection } from "../connection.ts";
import type { Feed } from "./feed.ts";
import { Lookup } from "./lookup.ts";
import type { Tooltips } from "./tooltips.ts";

const ITEM_STATS: Readonly<Record<number, string>> = {
  0: "mana",
  1: "health",
  3: "agility",
  4: "strength",
  5: "intellect",
  6: "spirit",
  7: "stamina",
};
const TRIGGERED_BY_USE = 0;
const HAS_LOOT = 0x4;

export class Templates {
  readonly players: Lookup<Guid, string>;
  readonly creatures: Lookup<number, BodyOf<typeof m.SMSG_CREATURE_QUERY_RESPONSE>["creature"]>;
  readonly gameObjects: Lookup<number, BodyOf<typeof m.SMSG_GAMEOBJECT_QUERY_RESPONSE>["gameObject"]>;
  readonly items: Lookup<number, m.ItemDescription>;

  constructor(connection: Connection, feed: Feed, private readonly tooltips: Tooltips) {
    const byEntry = <Value>(query: typeof m.CMSG_CREATURE_QUERY): Lookup<number, Value> =>
      new Lookup(feed, (entry) => connection.send(query, { entry, guid: NO_GUID }));
    this.players = new Lookup(feed, (guid) => connection.send(m.CMSG_NAME_QUERY, { guid }));
    this.creatures = byEntry(m.CMSG_CREATURE_QUERY);
    this.gameObjects = byEntry(m.CMSG_GAMEOBJECT_QUERY);
    this.items = byEntry(m.CMSG_ITEM_QUERY_SINGLE);
    connection.on(
      m.SMSG_NAME_QUERY_RESPONSE,
      ({ guid, name }) => this.players.answer(guid, name || undefined),
    );
    connection.on(m.SMSG_INVALIDATE_PLAYER, ({ guid }) => connection.send(m.CMSG_NAME_QUERY, { guid }));
    connection.on(
      m.SMSG_CREATURE_QUERY_RESPONSE,
      (body) => this.creatures.answer(asked(body), body.creature),
    );
    connection.on(
      m.SMSG_GAMEOBJECT_QUERY_RESPONSE,
      (body) => this.gameObjects.answer(asked(body), body.gameObject),
    );
    connection.on(m.SMSG_ITEM_QUERY_SINGLE_RESPONSE, (body) => this.items.answer(asked(body), body.item));
  }

  stack({ entry, count }: { readonly entry: number; readonly count: number }): ItemStack {
    const item = this.items.get(entry);
    return { itemId: entry, count, ...item && tooltipOf(item, this.tooltips) };
  }
}

/** Which of an item's five spells its use casts; -1 for none. */
export function useSpellIndex(item: m.ItemDescription): number {
  return item.spells.findIndex(({ spell, trigger }) => spell !== 0 && trigger === TRIGGERED_BY_USE);
}

function asked({ entry }: { readonly entry: number }): number {
  return entry & ~m.UNKNOWN_ENTRY_BIT;
}

function tooltipOf(item: m.ItemDescription, tooltips: Tooltips): Omit<ItemInfo, "itemId"> {
  const useSpellId = item.spells[useSpellIndex(item)]?.spell,
    use = useSpellId ? tooltips.spell(useSpellId) : undefined;
  const [{ min, max }] = item.damages, stats = item.stats.filter(({ value }) => value !== 0);
  return {
    name: item.name,
    description: item.description || undefined,
    quality: item.quality,
    class: item.class,
    subClass: item.subclass,
    inventoryType: item.inventoryType,
    itemLevel: item.itemLevel,
    requiredLevel: item.requiredLevel,
    sellPrice: item.sellPrice,
    maxStack: item.stackSize,
    armor: item.armor || undefined,
    damage: max > 0 ? { min, max, speedMs: item.attackTimeMs } : undefined,
    stats: stats.length > 0
      ? Object.fromEntries(stats.map(({ type, value }) => [ITEM_STATS[type] ?? `stat_${type}`, value]))
      : undefined,
    numSlots: item.containerSlots || undefined,
    useSpellId,
    use: use && { description: use.description, effects: use.effects, target: use.target, range: use.range },
    unusable: !tooltips.suitsUs(item) || undefined,
    startsQuestId: item.startsQuest || undefined,
    openable: (item.flags & HAS_LOOT) !== 0 || undefined,
    readable: item.pageText !== 0 || undefined,
  };
}
