/** A party wants a tank, a healer and three to do harm. */
import { ClassId } from "../../protocol/codes/units.ts";

type Role = "tank" | "healer" | "damage";

const WANTED: readonly Role[] = ["tank", "healer", "damage", "damage", "damage"];
const ABLE: Readonly<Record<Role, readonly number[]>> = {
  tank: [ClassId.WARRIOR, ClassId.PALADIN, ClassId.DRUID],
  healer: [ClassId.PRIEST, ClassId.SHAMAN, ClassId.PALADIN, ClassId.DRUID],
  damage: Object.values(ClassId),
};

/** Whether one more of this class would fill a role that the others leave open. */
export function isNeeded(classId: number, others: readonly number[]): boolean {
  return mostFilled([...others, classId], WANTED) > mostFilled(others, WANTED);
}

function mostFilled([classId, ...rest]: readonly number[], open: readonly Role[]): number {
  if (classId === undefined) return 0;
  const fitting = [...new Set(open)].filter((role) => ABLE[role].includes(classId));
  const ways = fitting.map((role) => 1 + mostFilled(rest, open.toSpliced(open.indexOf(role), 1)));
  return Math.max(mostFilled(rest, open), ...ways);
}
