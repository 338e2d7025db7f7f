/** Chests, crates and plants. What one holds is rolled for whoever opens it first, and is anyone's to take. */
import { figureOf } from "../../../data/client/game_objects.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Entity } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { LootType } from "../../protocol/messages/loot.ts";
import type { Loot } from "../../rules/inventory/state.ts";
import { groupMatesOf, isInRewardRange } from "../../rules/parties.ts";
import { groupOf } from "../groups/api.ts";
import {
  admit,
  isEmpty,
  openLoot,
  openShared,
  rollLoot,
  rulesAmong,
  type Share,
  shareOut,
} from "../loot/api.ts";
import { broach, withdraw } from "../spawns/api.ts";
import { findObject, type Use } from "./api.ts";
import { holdsMore } from "./veins.ts";

/** One that is left half full goes after this long. */
const LINGER_MS = 5 * 60_000;
const NOTHING: Loot = { money: 0, drops: [] };

const contents = new Component<{ held: Loot; readonly lingering: Timer }>();
const shareOf = new Component<Share>();

export function openChest(world: World, use: Use): void {
  const { player, object } = use;
  if (!contents.find(object)) fill(world, use);
  const chest = contents.of(object), share = shareOf.find(object);
  const window = {
    type: LootType.CONTAINER,
    isInReach: () => findObject(world, player, object.guid) === object,
    onClose(): void {
      if (chest.held === NOTHING || !isEmpty(share?.held ?? chest.held)) return;
      if (!holdsMore(world, use)) return exhaust(world, use);
      clear(object);
      contents.set(object, undefined);
    },
  };
  if (share) {
    admit(world, share, player);
    openShared(world, player, share, window);
  } else {
    const keep = (left: Loot): Loot => chest.held = left;
    openLoot(world, player, { ...window, guid: object.guid, held: () => chest.held, keep });
  }
}

/** Some chests are shared by the opener's group, under its rules but with no turns. */
function fill(world: World, use: Use): void {
  const { player, object, template } = use;
  const group = figureOf(template, "followsGroupRules") ? groupOf(world, player) : undefined;
  const looters = group
    ? groupMatesOf(player).filter((mate) => isInRewardRange(world, mate, object))
    : [player];
  const table = world.content.gameObjectLoot.get(figureOf(template, "loot"));
  const held = rollLoot(world, looters, table, template.lootMoney ?? [0, 0]);
  contents.set(object, { held, lingering: world.after(LINGER_MS, object, () => exhaust(world, use)) });
  if (!restockMsOf(use)) broach(world, object);
  if (group) {
    shareOf.set(
      object,
      shareOut(world, object, held, { looters, rules: rulesAmong(looters, group.loot), isOfGroup: true }),
    );
  }
}

function clear(object: Entity): void {
  const chest = contents.of(object);
  chest.held = NOTHING;
  chest.lingering.cancel();
  if (shareOf.find(object)) shareOf.of(object).held = NOTHING;
  shareOf.set(object, undefined);
}

function exhaust(world: World, use: Use): void {
  const { object } = use, restockMs = restockMsOf(use);
  clear(object);
  if (restockMs) world.after(restockMs, object, () => contents.set(object, undefined));
  else withdraw(world, object);
}

/** 0 for one that goes when it is empty. */
function restockMsOf({ template }: Use): number {
  return figureOf(template, "isConsumed") ? 0 : 1000 * figureOf(template, "restockSeconds");
}
