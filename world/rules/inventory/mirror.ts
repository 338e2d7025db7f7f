/** Keeps what the client is shown in step with what the player owns. */
import { GUILD_CHARTER } from "../../../data/content/items.ts";
import { Component } from "../../kernel/component.ts";
import type { Entity, Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { MAX_BAG_SIZE, OWN_SLOT_COUNT, OWN_SLOTS } from "../../protocol/codes/slots.ts";
import {
  ContainerField,
  ItemField,
  ItemState,
  ObjectField,
  ObjectType,
  PlayerField,
} from "../../protocol/fields.ts";
import { SMSG_DESTROY_OBJECT } from "../../protocol/messages/objects.ts";
import { setGear } from "../gear.ts";
import { recomputeStats } from "../stats/stats.ts";
import { enchantmentsOn } from "./enchantments.ts";
import {
  bagOf,
  EQUIPMENT_POSITIONS,
  isBagSlot,
  ownSlot,
  type Position,
  slotOf,
  slotsIn,
} from "./positions.ts";
import { type Item, itemGuid, type Items, itemsOf, templateOfItem } from "./state.ts";

const ENCHANTMENT_STRIDE = 3;

/** Heard while a player loads, too. */
export const gearChanged = new GameEvent<Player>();

/** By item id. */
const itemEntities = new Component<Map<number, Entity>>(() => new Map());

export function mirrorItems(world: World, player: Player, before: Items): void {
  const items = itemsOf.of(player), stale = itemEntities.of(player), current = new Map<number, Entity>();
  for (const [position, item] of items) {
    const entity = stale.get(item.id) ?? createEntity(world, player, item);
    describe(world, entity, player, position, item);
    current.set(item.id, entity);
    if (stale.delete(item.id)) continue;
    entity.fields.markClean();
    if (world.isPlaced(player)) world.replication.show(entity, [player], world.now);
  }
  for (const entity of stale.values()) {
    entity.isGone = true;
    if (world.isPlaced(player)) world.send(player, SMSG_DESTROY_OBJECT, { guid: entity.guid });
  }
  itemEntities.set(player, current);
  listSlots(player, PlayerField.INVENTORY, items, slotsIn(OWN_SLOTS, 0, OWN_SLOT_COUNT));
  if (EQUIPMENT_POSITIONS.every((each) => items.get(each) === before.get(each))) return;
  setGear(world.content, player, EQUIPMENT_POSITIONS.map((each) => items.get(each)));
  recomputeStats(world, player);
  world.emit(gearChanged, player);
}

/** For a player who is entering the world. */
export function showItems(world: World, player: Player): void {
  for (const entity of itemEntities.of(player).values()) world.replication.show(entity, [player], world.now);
}

function createEntity(world: World, player: Player, item: Item): Entity {
  const { containerSlots, maxDurability } = templateOfItem(world, item);
  const entity = world.create(containerSlots > 0 ? ObjectType.CONTAINER : ObjectType.ITEM, itemGuid(item));
  const { fields } = entity;
  entity.owner = player;
  fields.set(ObjectField.ENTRY, item.entry);
  fields.setGuid(ItemField.OWNER, player.guid);
  fields.set(ItemField.MAX_DURABILITY, maxDurability);
  if (containerSlots > 0) fields.set(ContainerField.SLOT_COUNT, Math.min(containerSlots, MAX_BAG_SIZE));
  return entity;
}

function describe(world: World, entity: Entity, player: Player, position: Position, item: Item): void {
  const { fields } = entity, items = itemsOf.of(player), bag = bagOf(position);
  fields.setGuid(ItemField.CONTAINED, bag === OWN_SLOTS ? player.guid : itemGuid(items.get(ownSlot(bag))));
  fields.set(ItemField.STACK_COUNT, item.count);
  fields.setFlag(ItemField.FLAGS, ItemState.SOULBOUND, item.isBound);
  fields.setFlag(ItemField.FLAGS, ItemState.UNLOCKED, item.isUnlocked === true);
  fields.setFlag(ItemField.FLAGS, ItemState.WRAPPED, item.gift !== undefined);
  fields.setGuid(ItemField.GIVER, BigInt(item.gift?.giver ?? 0));
  fields.set(ItemField.DURABILITY, Math.max(0, fields.get(ItemField.MAX_DURABILITY) - (item.wear ?? 0)));
  fields.setGuid(ItemField.CREATOR, BigInt(item.maker ?? 0));
  fields.set(ItemField.TEXT_ID, item.text?.id ?? 0);
  if (item.expiresAt) fields.set(ItemField.DURATION, Math.max(1, (item.expiresAt - world.unixMs) / 1000));
  fields.set(ItemField.RANDOM_PROPERTY, item.property ?? 0);
  enchantmentsOn(world.content, item).forEach((id, slot) =>
    fields.set(ItemField.ENCHANTMENTS + ENCHANTMENT_STRIDE * slot, id)
  );
  // This is where a client looks for the number by which it asks about a charter.
  if (item.entry === GUILD_CHARTER) fields.set(ItemField.ENCHANTMENTS, item.id);
  item.charges.forEach((left, spell) => fields.set(ItemField.SPELL_CHARGES + spell, left));
  if (entity.type !== ObjectType.CONTAINER) return;
  const contents = isBagSlot(position) ? items : new Map();
  listSlots(entity, ContainerField.SLOTS, contents, slotsIn(slotOf(position), 0, MAX_BAG_SIZE));
}

function listSlots({ fields }: Entity, firstField: number, items: Items, slots: readonly Position[]): void {
  slots.forEach((position, slot) => fields.setGuid(firstField + 2 * slot, itemGuid(items.get(position))));
}
