/** What a corpse holds, and for whom. */
import type { CreatureTemplate } from "../../../data/content/creatures.ts";
import { Component } from "../../kernel/component.ts";
import type { Entity, Player, Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { DynamicFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import type { Guid } from "../../protocol/guid.ts";
import { needsQuestItem } from "../quests/api.ts";
import { type Drop, rollTable } from "./tables.ts";

export interface Loot {
  /** A guid, so that the loot is still the player's after a relog. */
  readonly owner: Guid;
  money: number;
  /** By slot of the loot window. */
  readonly drops: Map<number, Drop>;
}

export const lootOf = new Component<Loot>();

/** The client's window holds no more. */
const MAX_DROPS = 16;

export function rollLoot(world: World, template: CreatureTemplate, player: Player): Loot {
  const drops = rollTable(world, world.content.creatureLoot.get(template.lootId) ?? [], player).filter((
    drop,
  ) => isMeantFor(player, drop));
  return {
    owner: player.guid,
    money: world.random.int(...template.lootMoney),
    drops: new Map(drops.slice(0, MAX_DROPS).entries()),
  };
}

export function dropsFor(player: Player, loot: Loot): Map<number, Drop> {
  return new Map([...loot.drops].filter(([, drop]) => isMeantFor(player, drop)));
}

export function hasLootFor(player: Player, corpse: Entity): boolean {
  const loot = lootOf.find(corpse);
  return loot?.owner === player.guid && (loot.money > 0 || dropsFor(player, loot).size > 0);
}

/** Has everyone told again whether the corpse sparkles. */
export function showLootable(corpse: Unit): void {
  const { money, drops } = lootOf.of(corpse);
  corpse.fields.setFlag(UnitField.DYNAMIC_FLAGS, DynamicFlag.LOOTABLE, money > 0 || drops.size > 0);
  corpse.fields.touch(UnitField.DYNAMIC_FLAGS);
}

function isMeantFor(player: Player, { item, isQuestOnly }: Drop): boolean {
  return !isQuestOnly || needsQuestItem(player, item);
}
