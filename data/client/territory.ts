/** Whose land a zone is, which a client knows too. */
import type { Area } from "./tables.ts";

export const AreaFlag = { ALLOWS_DUELS: 0x40, ARENA: 0x80, CAPITAL: 0x100 } as const;
/** An area's `factionGroupMask`. */
export const Territory = { CONTESTED: 0, ALLIANCE: 2, HORDE: 4, SANCTUARY: 6 } as const;

/** Whether being in the zone flags a player of this side. A normal realm does so only in the enemy's capitals. */
export function isUnsafeFor(zone: Area, side: "alliance" | "horde", isPvpRealm: boolean): boolean {
  const isEnemyLand = zone.factionGroupMask === (side === "horde" ? Territory.ALLIANCE : Territory.HORDE);
  if (isEnemyLand) return isPvpRealm || (zone.flags & AreaFlag.CAPITAL) !== 0;
  return isPvpRealm && zone.factionGroupMask === Territory.CONTESTED;
}
