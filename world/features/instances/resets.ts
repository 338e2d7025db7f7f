/** Instances starting afresh: at a leader's word, after standing empty, or by the calendar. */
import { Resource } from "../../kernel/component.ts";
import type { GameMap, Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import {
  CMSG_RESET_INSTANCES,
  ResetRefusal,
  SMSG_INSTANCE_RESET,
  SMSG_INSTANCE_RESET_FAILED,
} from "../../protocol/messages/instances.ts";
import { idOf } from "../../rules/character_ids.ts";
import { isRaidMap } from "../../rules/places.ts";
import { ownGroupOf } from "../groups/api.ts";
import { EMPTY_MS, occupiedMaps, unloadTheEmpty } from "./copies.ts";
import { sendHome } from "./eviction.ts";
import { forgetOldEntries } from "./hourly_limit.ts";
import { tellOfReset } from "./lockouts.ts";
import { nextRaidReset } from "./schedule.ts";
import { allInstances, amend, type Instance, INSTANCES } from "./state.ts";

const CHECK_MS = 5000;
/** How long before its reset those in a raid are warned. */
const WARNINGS_MS = [60_000, 5 * 60_000, 15 * 60_000, 60 * 60_000];

const lastWarning = new Resource(() => ({ ms: Infinity }));

export function resets(world: World): void {
  world.handle(CMSG_RESET_INSTANCES, "any", (player) => resetOwn(world, player));
  const check = (): void => {
    forgetOldEntries(world);
    if (world.records.of(INSTANCES).size + world.copies.size === 0) return;
    const occupied = occupiedMaps(world);
    for (const instance of allInstances(world)) keepTime(world, instance, occupied);
    unloadTheEmpty(world, occupied);
  };
  check();
  world.every(CHECK_MS, undefined, check);
}

/** Whoever is inside is sent home. */
export function reset(world: World, { id }: Instance): void {
  const copy = world.copies.get(id);
  world.records.of(INSTANCES).delete(id);
  for (const player of copy ? world.playersOn(copy) : []) sendHome(world, player);
}

function resetOwn(world: World, player: Player): void {
  const id = idOf(player), group = ownGroupOf(world, id);
  if (group && group.leader !== id) return;
  for (const instance of allInstances(world)) {
    const { map, groups, loners } = instance;
    if (isRaidMap(world, map) || !(group ? groups.includes(group.id) : loners.includes(id))) continue;
    const reason = objectionTo(world, instance, group?.members.map((member) => member.id) ?? []);
    if (reason !== undefined) world.send(player, SMSG_INSTANCE_RESET_FAILED, { reason, map });
    else {
      reset(world, instance);
      world.send(player, SMSG_INSTANCE_RESET, { map });
    }
  }
}

function objectionTo(world: World, { id, inside }: Instance, members: readonly number[]): number | undefined {
  const copy = world.copies.get(id), present = copy ? world.playersOn(copy) : [];
  if (inside.some((each) => members.includes(each) && !world.players.has(each))) {
    return ResetRefusal.PLAYERS_OFFLINE;
  }
  if (present.some(({ session }) => session.isBetweenMaps)) return ResetRefusal.PLAYERS_ZONING;
  if (present.length > 0) return ResetRefusal.PLAYERS_INSIDE;
}

function keepTime(world: World, instance: Instance, occupied: ReadonlySet<GameMap>): void {
  const { id, map, groups, loners, locked } = instance, copy = world.copies.get(id);
  const isOccupied = copy !== undefined && occupied.has(copy), scheduled = nextRaidReset(world, map);
  const latest = scheduled ?? world.unixMs + EMPTY_MS;
  // No later than that, in case the calendar has been put back.
  const resetsAt = isOccupied && !scheduled ? undefined : Math.min(instance.resetsAt ?? latest, latest);
  const isUnwanted = !isOccupied && groups.length + loners.length + locked.length === 0;
  if (isUnwanted || (resetsAt ?? Infinity) <= world.unixMs) return reset(world, instance);
  if (resetsAt !== instance.resetsAt) amend(world, id, () => ({ resetsAt }));
  if (!isOccupied || resetsAt === undefined) return;
  const warning = WARNINGS_MS.find((ms) => resetsAt - world.unixMs <= ms) ?? Infinity;
  if (warning < lastWarning.of(copy).ms) {
    for (const player of world.playersOn(copy)) tellOfReset(world, player, map, resetsAt);
  }
  lastWarning.of(copy).ms = warning;
}
