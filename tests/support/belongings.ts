/** Arranging what a player owns, and reading it back from what its client was told. */
import assert from "node:assert/strict";
import type { Content } from "../../data/content/content.ts";
import type { ItemTemplate } from "../../data/content/items.ts";
import { ITEMS } from "../../data/starter/ids.ts";
import type { Unit } from "../../world/kernel/entity.ts";
import { InventoryResult } from "../../world/protocol/codes/inventory_result.ts";
import {
  BUYBACK_SLOTS,
  FIRST_BUYBACK_SLOT,
  MAX_BAG_SIZE,
  OWN_SLOT_COUNT,
  OWN_SLOTS,
} from "../../world/protocol/codes/slots.ts";
import {
  ContainerField,
  ItemField,
  ObjectField,
  ObjectType,
  PlayerField,
  UnitField,
} from "../../world/protocol/fields.ts";
import { type Guid, HighGuid, highOf, joinGuid, NO_GUID } from "../../world/protocol/guid.ts";
import type { ClientMessage } from "../../world/protocol/message.ts";
import {
  CMSG_AUTOEQUIP_ITEM,
  CMSG_SWAP_ITEM,
  type ItemPosition,
  SMSG_INVENTORY_CHANGE_FAILURE,
} from "../../world/protocol/messages/items.ts";
import { dealDamage } from "../../world/rules/combat/damage.ts";
import { Plan } from "../../world/rules/inventory/plan.ts";
import { transfer } from "../../world/rules/inventory/transfer.ts";
import { healthOf } from "../../world/rules/vitals.ts";
import type { TestRealm } from "./realm.ts";
import type { SeenObject, WireClient } from "./wire_client.ts";

/** An item as a client knows it. */
export interface Stack extends ItemPosition {
  readonly guid: Guid;
  readonly entry: number;
  readonly count: number;
  readonly isBound: boolean;
}

export const own = (slot: number): ItemPosition => ({ bag: OWN_SLOTS, slot });

/** All that the client's slots name, buyback included. Every item that it knows must be in exactly one. */
export function stacksOf(client: WireClient): Stack[] {
  const read = ({ guid: holder, words }: SeenObject, first: number, bag: number, size: number): Stack[] =>
    Array.from({ length: size }, (_, slot) => slot).flatMap((slot) => {
      const guid = joinGuid(words[first + 2 * slot], words[first + 2 * slot + 1]);
      if (guid === NO_GUID) return [];
      const item = client.objects.get(guid)!, field = (index: number): number => item.words[index];
      assert.equal(joinGuid(field(ItemField.CONTAINED), field(ItemField.CONTAINED + 1)), holder);
      const contents = item.type === ObjectType.CONTAINER
        ? read(item, ContainerField.SLOTS, slot, MAX_BAG_SIZE)
        : [];
      const entry = field(ObjectField.ENTRY), count = field(ItemField.STACK_COUNT);
      return [{ bag, slot, guid, entry, count, isBound: field(ItemField.FLAGS) === 1 }, ...contents];
    });
  const stacks = read(client.me, PlayerField.INVENTORY, OWN_SLOTS, OWN_SLOT_COUNT);
  const known = [...client.objects.keys()].filter((guid) => highOf(guid) === HighGuid.ITEM);
  assert.deepEqual(stacks.map(({ guid }) => guid).sort(), known.sort());
  return stacks;
}

export function isSold({ bag, slot }: ItemPosition): boolean {
  return bag === OWN_SLOTS && slot >= FIRST_BUYBACK_SLOT && slot < FIRST_BUYBACK_SLOT + BUYBACK_SLOTS;
}

export function stackOf(client: WireClient, entry: number): Stack {
  const stack = stacksOf(client).find((each) => each.entry === entry && !isSold(each));
  assert.ok(stack, `The player has no item ${entry}`);
  return stack;
}

export function stackAt(client: WireClient, { bag, slot }: ItemPosition): Stack | undefined {
  return stacksOf(client).find((each) => each.bag === bag && each.slot === slot);
}

export function countOf(client: WireClient, entry: number): number {
  return stacksOf(client).reduce(
    (sum, each) => each.entry === entry && !isSold(each) ? sum + each.count : sum,
    0,
  );
}

export function purseOf(client: WireClient): number {
  return client.field(PlayerField.MONEY);
}

export async function grant(
  realm: TestRealm,
  client: WireClient,
  item: number,
  count: number = 1,
): Promise<void> {
  assert.equal(
    transfer(realm.world, realm.playerOf(client), (plan) => plan.give([{ item, count }], "npc")),
    0,
  );
  await client.settle();
}

export async function grantMoney(realm: TestRealm, client: WireClient, copper: number): Promise<void> {
  assert.equal(transfer(realm.world, realm.playerOf(client), (plan) => plan.earn(copper)), 0);
  await client.settle();
}

/** Fills every free slot with a shirt. */
export async function fillBags(realm: TestRealm, client: WireClient): Promise<void> {
  const free = new Plan(realm.world, realm.playerOf(client));
  await grant(realm, client, ITEMS.shirt, free.storage().filter((each) => !free.items.has(each)).length);
}

/** Sends a request, and returns the `InventoryResult` that it met. */
export async function attempt<T>(client: WireClient, message: ClientMessage<T>, body: T): Promise<number> {
  client.takeAll(SMSG_INVENTORY_CHANGE_FAILURE);
  client.send(message, body);
  await client.settle();
  return client.takeAll(SMSG_INVENTORY_CHANGE_FAILURE)[0]?.result ?? InventoryResult.OK;
}

/** Kills the nearest such creature at a stroke, and stands by its corpse. */
export async function slayNearest(realm: TestRealm, client: WireClient, entry: number): Promise<SeenObject> {
  const prey = client.nearest(entry, ({ words }) => words[UnitField.HEALTH] > 0);
  const victim = realm.world.entities.get(prey.guid) as Unit;
  dealDamage(realm.world, { attacker: realm.playerOf(client), victim, amount: healthOf(victim) });
  await realm.teleport(client, victim);
  return prey;
}

/** A table with one row changed. */
export function amended<T>(table: ReadonlyMap<number, T>, id: number, change: Partial<T>): Map<number, T> {
  return new Map(table).set(id, { ...table.get(id)!, ...change });
}

/** The starter's items, with new ones that are each like one of them. */
export function withItems(
  items: Content["items"],
  more: Readonly<Record<number, [like: number, Partial<ItemTemplate>]>>,
): Map<number, ItemTemplate> {
  const added = Object.entries(more).map(([entry, [like, change]]) => ({
    ...items.get(like)!,
    ...change,
    entry: Number(entry),
  }));
  return new Map([...items, ...added.map((item) => [item.entry, item] as const)]);
}

/** One of the fields of the first stack of this item. */
export function itemField(client: WireClient, entry: number, index: number): number {
  return client.objects.get(stackOf(client, entry).guid)!.words[index];
}

export function putOn(client: WireClient, entry: number): Promise<number> {
  return attempt(client, CMSG_AUTOEQUIP_ITEM, { from: stackOf(client, entry) });
}

export function swap(client: WireClient, from: ItemPosition, to: ItemPosition): Promise<number> {
  return attempt(client, CMSG_SWAP_ITEM, { from, to });
}
