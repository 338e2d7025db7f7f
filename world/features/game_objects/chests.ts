/** Chests, crates and plants. What one holds is rolled for whoever opens it first, and is anyone's to take. */
import { figureOf } from "../../../data/client/game_objects.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { World } from "../../kernel/world.ts";
import { LootType } from "../../protocol/messages/loot.ts";
import type { Loot } from "../../rules/inventory/state.ts";
import { isEmpty, openLoot, rollLoot } from "../loot/api.ts";
import { withdraw } from "../spawns/api.ts";
import { findObject, type Use } from "./api.ts";

/** One that is left half full goes after this long. */
const LINGER_MS = 5 * 60_000;
const NOTHING: Loot = { money: 0, drops: [] };

const contents = new Component<{ held: Loot; readonly lingering: Timer }>();

export function openChest(world: World, use: Use): void {
  const { player, object, template } = use;
  if (!contents.find(object)) {
    const held = rollLoot(
      world,
      player,
      world.content.gameObjectLoot.get(figureOf(template, "loot")),
      template.lootMoney ?? [0, 0],
    );
    contents.set(object, { held, lingering: world.after(LINGER_MS, object, () => exhaust(world, use)) });
  }
  const chest = contents.of(object);
  openLoot(world, player, {
    guid: object.guid,
    type: LootType.CONTAINER,
    isInReach: () => findObject(world, player, object.guid) === object,
    held: () => chest.held,
    keep: (left) => chest.held = left,
    onClose(): void {
      if (chest.held !== NOTHING && isEmpty(chest.held)) exhaust(world, use);
    },
  });
}

function exhaust(world: World, { object, template }: Use): void {
  const chest = contents.of(object), restockSeconds = figureOf(template, "restockSeconds");
  chest.held = NOTHING;
  chest.lingering.cancel();
  if (figureOf(template, "isConsumed") || restockSeconds === 0) withdraw(world, object);
  else world.after(1000 * restockSeconds, object, () => contents.set(object, undefined));
}
