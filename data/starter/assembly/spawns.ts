/** Numbers what the hubs place. */
import type { CreatureLink } from "../../content/behaviour.ts";
import type { Content } from "../../content/content.ts";
import type { CreatureSpawn, Waypoint } from "../../content/creatures.ts";
import { type Placement, standing } from "../builders/spawns.ts";
import { HUBS } from "../hubs/mod.ts";
import { STABLE } from "../hubs/stable.ts";
import { CREATURES } from "../ids.ts";
import { offset } from "../land/sites.ts";
import { onGround, onMap } from "../places.ts";
import { byEntry, gather } from "./gather.ts";
import { ScriptTables } from "./scripts.ts";

/** A follower joins its master's fights, calls its master to its own, and walks with it. */
const PACK_LINK = 0x1 | 0x2 | 0x200;
const HEALER_YARDS = 4;

export function spawnTables(
  scripts: ScriptTables,
): Pick<Content, "creatureSpawns" | "spawnWaypoints" | "creatureLinks"> {
  const creatureSpawns: CreatureSpawn[] = [],
    spawnWaypoints = new Map<number, Waypoint[]>(),
    creatureLinks = new Map<number, CreatureLink>();
  function place({ route, followers = [], ...spawn }: Placement): number {
    const id = creatureSpawns.length + 1;
    creatureSpawns.push({ id, ...spawn });
    if (route) spawnWaypoints.set(id, scripts.waypoints(route));
    for (const follower of followers) creatureLinks.set(place(follower), { master: id, flags: PACK_LINK });
    return id;
  }
  // Saved edits and instances hold these numbers, so a later hub must not move those of an earlier one.
  const later = HUBS.indexOf(STABLE) + 1;
  for (const hubs of [HUBS.slice(0, later), ...HUBS.slice(later).map((hub) => [hub])]) {
    const healers = hubs.flatMap(({ graveyards = [] }) => graveyards)
      .map((site) => standing(CREATURES.spiritHealer, offset(site, HEALER_YARDS, 0), site));
    for (const placement of [...hubs.flatMap(({ spawns = [] }) => spawns), ...healers]) place(placement);
  }
  return { creatureSpawns, spawnWaypoints, creatureLinks };
}

export function objectTables(): Pick<Content, "gameObjects" | "gameObjectLoot" | "gameObjectSpawns"> {
  const all = gather("objects");
  const spawns = all.flatMap(({ entry, sites, height, respawnSeconds: seconds }) =>
    sites.map((site) => ({
      entry,
      ...onMap(site),
      z: height ?? onGround(site).z,
      orientation: 0,
      respawnSeconds: [seconds, seconds] as const,
      rotation: [0, 0, 0, 0],
    }))
  );
  return {
    gameObjects: byEntry(
      all,
      (
        {
          sites: _sites,
          height: _height,
          respawnSeconds: _seconds,
          loot: _loot,
          battleEvent: _event,
          ...template
        },
      ) => template,
    ),
    gameObjectLoot: byEntry(all, ({ loot }) => loot),
    gameObjectSpawns: spawns.map((spawn, i) => ({ id: i + 1, ...spawn })),
  };
}
