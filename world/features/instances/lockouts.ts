/** A boss's death ties all who are there to that copy of a raid. */
import type { Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import {
  CMSG_REQUEST_RAID_INFO,
  RaidNotice,
  SMSG_RAID_INSTANCE_INFO,
  SMSG_RAID_INSTANCE_MESSAGE,
  SMSG_UPDATE_INSTANCE_OWNERSHIP,
  SMSG_UPDATE_LAST_INSTANCE,
} from "../../protocol/messages/instances.ts";
import { idOf } from "../../rules/character_ids.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { leavingMap } from "../../rules/motion/transit.ts";
import { isRaidMap } from "../../rules/places.ts";
import { isCreature, traitsOf } from "../creatures/api.ts";
import { lock } from "./binds.ts";
import { allInstances, type Instance, instanceOn } from "./state.ts";

/** With no more than so many seconds left, the notice is this. */
const NOTICES: readonly (readonly [seconds: number, notice: number])[] = [
  [300, RaidNotice.LEAVE_NOW],
  [900, RaidNotice.MINUTES_LEFT],
  [3600, RaidNotice.HOURS_LEFT],
  [Infinity, RaidNotice.WELCOME],
];

export function lockouts(world: World): void {
  world.on(unitDied, ({ victim }) => {
    const instance = instanceOn(world, victim.map);
    if (!instance || !isRaidMap(world, instance.map)) return;
    if (!isCreature(victim) || !traitsOf(world, victim.entry).locksRaid) return;
    for (const player of world.playersOn(victim.map)) lock(world, player, instance);
  });
  world.handle(CMSG_REQUEST_RAID_INFO, "any", (player) => {
    const raids = lockoutsOf(world, player).map(({ id, map, resetsAt }) => (
      { map, instance: id, resetSeconds: secondsUntil(world, resetsAt) }
    ));
    world.send(player, SMSG_RAID_INSTANCE_INFO, { raids });
  });
  world.on(leavingMap, (player) => {
    const raids = lockoutsOf(world, player);
    world.send(player, SMSG_UPDATE_INSTANCE_OWNERSHIP, { isLocked: Number(raids.length > 0) });
    for (const { map } of raids) world.send(player, SMSG_UPDATE_LAST_INSTANCE, { map });
  });
  world.on(entering.shown, (player) => {
    const { id } = player.map, resetsAt = instanceOn(world, player.map)?.resetsAt;
    if (resetsAt && isRaidMap(world, id)) tellOfReset(world, player, id, resetsAt);
  });
}

export function tellOfReset(world: World, player: Player, map: number, resetsAt: number): void {
  const resetSeconds = secondsUntil(world, resetsAt);
  const [, notice] = NOTICES.find(([seconds]) => resetSeconds <= seconds)!;
  world.send(player, SMSG_RAID_INSTANCE_MESSAGE, { notice, map, resetSeconds });
}

function lockoutsOf(world: World, player: Player): Instance[] {
  return allInstances(world).filter(({ locked }) => locked.includes(idOf(player)));
}

function secondsUntil(world: World, unixMs: number = world.unixMs): number {
  return Math.max(0, Math.floor((unixMs - world.unixMs) / 1000));
}
