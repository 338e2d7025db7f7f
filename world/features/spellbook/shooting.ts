/** Bows, guns and wands, which shoot again and again while their wielder stands still. */
import { InventoryType } from "../../../data/content/items.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import {
  CMSG_CANCEL_AUTO_REPEAT_SPELL,
  CMSG_SET_AMMO,
  SMSG_CANCEL_AUTO_REPEAT,
} from "../../protocol/messages/spells.ts";
import { countIn, itemsOf } from "../../rules/inventory/state.ts";
import { reportRefusal } from "../../rules/inventory/transfer.ts";
import { checkUse } from "../../rules/inventory/wearing.ts";
import { isMoving } from "../../rules/motion/splines.ts";
import { startOf } from "../../rules/places.ts";
import { finishCast } from "../../rules/spells/cast.ts";
import { checkFinish } from "../../rules/spells/checks.ts";
import { refuseCast } from "../../rules/spells/notices.ts";
import { type Cast, isCasting } from "../../rules/spells/state.ts";
import { Hand } from "../../rules/spells/traits.ts";
import { recomputeStats } from "../../rules/stats/stats.ts";

interface Shooting {
  cast?: Cast;
  timer?: Timer;
  readyAt: number;
}

const RETRY_MS = 100;
/** Taking aim, at the start and after each move. */
const AIM_MS = 500;

const shooting = new Component<Shooting>(() => ({ readyAt: 0 }));

export function startShooting(world: World, player: Player, cast: Cast): void {
  const state = shooting.of(player), failure = checkFinish(world, cast);
  if (failure !== undefined) return refuseCast(world, player, cast.spell.id, failure);
  state.cast = cast;
  shootAfter(world, player, Math.max(AIM_MS, state.readyAt - world.now));
}

export const AMMO: PartFormat<number> = { name: "ammo", version: 1, shape: Number };

export function shots(world: World): void {
  world.handle(CMSG_CANCEL_AUTO_REPEAT_SPELL, "any", (player) => shooting.of(player).timer?.cancel());
  world.handle(CMSG_SET_AMMO, "alive", (player, { entry }) => {
    const ammo = world.content.items.get(entry);
    const refusal = entry === 0
      ? InventoryResult.OK
      : ammo?.inventoryType !== InventoryType.AMMO || countIn(itemsOf.of(player), entry) === 0
      ? InventoryResult.ITEM_NOT_FOUND
      : checkUse(world, player, ammo);
    if (refusal) return reportRefusal(world, player, refusal, { entry });
    player.fields.set(PlayerField.AMMO, entry);
    recomputeStats(world, player);
  });
  world.parts.add({
    ...AMMO,
    load: (player, entry = startingAmmo(world, player)) => player.fields.set(PlayerField.AMMO, entry),
    save: (player) => player.fields.get(PlayerField.AMMO),
  });
}

/** A new character has what ammunition it starts with loaded, as on CMaNGOS. */
function startingAmmo(world: World, player: Player): number {
  return startOf(world, player).items.find(({ item }) =>
    world.content.items.get(item)?.inventoryType === InventoryType.AMMO
  )?.item ?? 0;
}

function shootAfter(world: World, player: Player, ms: number): void {
  const state = shooting.of(player);
  state.timer?.cancel();
  state.timer = world.after(ms, player, () => {
    if (isMoving(player) || isCasting(player)) {
      return shootAfter(world, player, isMoving(player) ? AIM_MS : RETRY_MS);
    }
    if (!isAlive(state.cast!.target) || finishCast(world, state.cast!) !== undefined) {
      return world.send(player, SMSG_CANCEL_AUTO_REPEAT, {});
    }
    state.readyAt = world.now + player.fields.get(UnitField.ATTACK_TIME + Hand.RANGED);
    shootAfter(world, player, state.readyAt - world.now);
  });
}
