/** One who is in an instance that is not theirs, as after leaving its group, has a minute to get out. */
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_RAID_GROUP_ONLY } from "../../protocol/messages/instances.ts";
import { isOnDuty } from "../../rules/game_masters.ts";
import { leavingMap, sendTo } from "../../rules/motion/transit.ts";
import { homeOf, isDungeon, isInstance, startOf } from "../../rules/places.ts";
import { groupChanged } from "../groups/api.ts";
import { belongsIn } from "./binds.ts";
import { instanceOn } from "./state.ts";

const GRACE_MS = 60_000;

const countdown = new Component<Timer>();

export function eviction(world: World): void {
  world.on(groupChanged, ({ before, after }) => {
    for (const { id } of [...before?.members ?? [], ...after?.members ?? []]) {
      const player = world.players.get(id);
      if (player) reconsider(world, player);
    }
  });
  world.on(entering.shown, (player) => reconsider(world, player));
  world.on(leavingMap, (player) => stopCountdown(world, player));
}

export function reconsider(world: World, player: Player): void {
  if (mayStay(world, player)) return stopCountdown(world, player);
  if (countdown.find(player)) return;
  countdown.set(
    player,
    world.after(
      GRACE_MS,
      player,
      () => mayStay(world, player) ? stopCountdown(world, player) : sendHome(world, player),
    ),
  );
  world.send(player, SMSG_RAID_GROUP_ONLY, { ms: GRACE_MS, error: 0 });
}

/** To where it began, if a game master has made its home an instance. */
export function sendHome(world: World, player: Player): void {
  const home = homeOf.of(player);
  sendTo(world, player, isInstance(world, home.map) ? startOf(world, player).place : home);
}

function mayStay(world: World, player: Player): boolean {
  const { map } = player, instance = instanceOn(world, map);
  if (!map.copy || !isDungeon(world, map.id)) return true;
  return instance !== undefined && (isOnDuty(player) || belongsIn(world, player, instance));
}

function stopCountdown(world: World, player: Player): void {
  if (!countdown.find(player)) return;
  countdown.of(player).cancel();
  countdown.set(player, undefined);
  world.send(player, SMSG_RAID_GROUP_ONLY, { ms: 0, error: 0 });
}
