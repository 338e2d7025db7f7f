import { distance } from "../../lib/geometry.ts";
import { rounded } from "../contract/rounding.ts";
import type { Guid, NpcRole, ObjectView, Place, Position, QuestMarker, UnitView } from "../contract/view.ts";

/** Something in sight, as it was when asked for. Creatures and players have all the fields of a `UnitView`. */
export interface Unit extends Position, Partial<Omit<UnitView, "type" | "pos">> {
  readonly guid: Guid;
  readonly type: "unit" | "player" | "gameObject" | "corpse" | "spellArea";
  /** Yards from us. */
  readonly distance: number;
  readonly dead?: boolean;
  readonly goType?: string;
  readonly open?: boolean;
  readonly forQuest?: boolean;
  readonly radius?: number;
  readonly harmful?: boolean;
}

/** All that is given must hold. */
export interface UnitFilter {
  /** A part of the name in any letter case, or a pattern. */
  readonly name?: string | RegExp;
  readonly entry?: number;
  readonly type?: Unit["type"];
  readonly alive?: boolean;
  readonly attackable?: boolean;
  readonly lootable?: boolean;
  readonly maxDistance?: number;
  /** Whether it has any role. */
  readonly npc?: boolean;
  readonly role?: NpcRole | readonly NpcRole[];
  /** `true` means any mark but `none`. */
  readonly questGiver?: QuestMarker | boolean;
}

export type UnitTest = UnitFilter | ((unit: Unit) => unknown);

const TESTS: { [Key in keyof UnitFilter]-?: (unit: Unit, wanted: NonNullable<UnitFilter[Key]>) => boolean } =
  {
    name: ({ name = "" }, wanted) =>
      typeof wanted === "string"
        ? name.toLowerCase().includes(wanted.toLowerCase())
        : name.search(wanted) >= 0,
    entry: (unit, wanted) => unit.entry === wanted,
    type: (unit, wanted) => unit.type === wanted,
    alive: (unit, wanted) => unit.alive === wanted,
    attackable: (unit, wanted) => Boolean(unit.attackable) === wanted,
    lootable: (unit, wanted) => Boolean(unit.lootable) === wanted,
    maxDistance: (unit, wanted) => unit.distance <= wanted,
    npc: (unit, wanted) => Boolean(unit.roles?.length) === wanted,
    role: (unit, wanted) => [wanted].flat().some((role) => unit.roles?.includes(role)),
    questGiver: ({ questGiver = "none" }, wanted) =>
      typeof wanted === "boolean" ? (questGiver !== "none") === wanted : questGiver === wanted,
  };

/** A misspelt key is an error, since ignoring it would pick the wrong unit. */
export function unitTest(filter: UnitTest): (unit: Unit) => unknown {
  if (typeof filter === "function") return filter;
  const given = Object.entries(filter).filter(([, wanted]) => wanted !== undefined);
  if (given.some(([key]) => !Object.hasOwn(TESTS, key))) {
    throw new TypeError(
      `A filter is a function, or an object with any of: ${Object.keys(TESTS).join(", ")}.`,
    );
  }
  return (unit) => given.every(([key, wanted]) => TESTS[key as keyof UnitFilter](unit, wanted as never));
}

export function unitOf({ pos, ...object }: ObjectView, viewer: Place): Unit {
  const dead = "alive" in object ? { dead: !object.alive } : {};
  return { ...object, ...dead, distance: rounded(distance(pos, viewer)), ...roundedPosition(pos) };
}

export function roundedPosition({ x, y, z, o }: Position): Position {
  return { x: rounded(x), y: rounded(y), z: rounded(z), o: rounded(o) };
}
