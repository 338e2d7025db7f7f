/** Area triggers that lead elsewhere, as a dungeon's door does. */
import type { Portal } from "../../../data/content/character_tables.ts";
import type { Player } from "../../kernel/entity.ts";
import { isAlive, isGhost, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_AREA_TRIGGER_MESSAGE } from "../../protocol/messages/travel.ts";
import { holds } from "../../rules/conditions.ts";
import { honorRankOf } from "../../rules/honor_rank.ts";
import { countIn, itemsOf } from "../../rules/inventory/state.ts";
import { sendTo } from "../../rules/motion/transit.ts";
import { isInstance, isRaidMap, portalInto } from "../../rules/places.ts";
import { triggerReached } from "../area_triggers/api.ts";
import { bodyPlaceOf, tryResurrecting } from "../death/api.ts";
import { groupOf } from "../groups/api.ts";
import { hasHandedIn } from "../quests/api.ts";

/** More dungeons than this never lie one within another, unless the content loops. */
const MAX_NESTING = 8;
/** The doors of the two sides' halls, which no table restricts. */
const OFFICERS_HALLS: readonly number[] = [2527, 2532];
const OFFICER_RANK = 6;

export function portals(world: World): void {
  world.on(triggerReached, ({ player, trigger }) => {
    const portal = world.content.portals.get(trigger);
    if (!portal || !(isAlive(player) || isGhost(player))) return;
    const way = isGhost(player) && isInstance(world, portal.destination.map)
      ? raiseAtDoor(world, player, portal)
      : portal;
    if (!way) return;
    const isBarred = OFFICERS_HALLS.includes(trigger) && honorRankOf(player) < OFFICER_RANK;
    const objection = isBarred
      ? `You must hold rank ${OFFICER_RANK} of honor to enter.`
      : objectionTo(world, player, portal);
    if (objection) world.send(player, SMSG_AREA_TRIGGER_MESSAGE, { text: objection });
    else sendTo(world, player, way.destination);
  });
}

function objectionTo(world: World, player: Player, portal: Portal): string | undefined {
  const { level, keys, quest, condition, refusal } = portal;
  if (levelOf(player) < level) {
    // The content's text may have a place for the level.
    return refusal.replace(/%[ud]/, String(level)) || `You must reach level ${level} to enter.`;
  }
  if (isRaidMap(world, portal.destination.map) && !groupOf(world, player)?.isRaid) {
    return refusal.replace(/%[ud]/, String(level)) || "You must be in a raid to enter.";
  }
  if (keys.length > 0 && keys.every((key) => countIn(itemsOf.of(player), key) === 0)) {
    return `You need ${world.content.items.get(keys[0])?.name ?? "a key"} to enter.`;
  }
  if ((quest && !hasHandedIn(player, quest)) || !holds(world, player, condition)) {
    return refusal || "You may not enter yet.";
  }
}

/**
 * A ghost comes back to life at the door of the dungeon that holds its body, even if it is then turned away.
 * Returns the portal that leads to that dungeon, or nothing if it is a ghost still.
 */
function raiseAtDoor(world: World, player: Player, portal: Portal): Portal | undefined {
  const bodyMap = bodyPlaceOf(player)?.map, { map } = portal.destination;
  if (bodyMap === undefined || !liesWithin(world, bodyMap, map)) {
    world.send(player, SMSG_AREA_TRIGGER_MESSAGE, { text: "A ghost can enter only where its body lies." });
    return undefined;
  }
  if (!tryResurrecting(world, player)) return undefined;
  return bodyMap === map ? portal : portalInto(world, bodyMap) ?? portal;
}

function liesWithin(world: World, inner: number, outer: number, depth: number = 0): boolean {
  const parent = world.content.dungeons.get(inner)?.parent;
  return inner === outer || (!!parent && depth < MAX_NESTING && liesWithin(world, parent, outer, depth + 1));
}
