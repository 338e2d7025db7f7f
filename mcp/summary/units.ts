/** The target and what is near, as `state_summary` shows them. */
import type { State } from "../../bridge/sdk/state.ts";
import type { Unit } from "../../bridge/sdk/units.ts";

const MARKS = { available: "offers a quest", reward: "takes a finished quest", incomplete: "awaits a quest" };

/** One line for each kind of thing: its nearest, and how many there are. A raid is one kind, or it would hide its foes. */
export function surroundings(state: State): string[] {
  const raid = new Set(state.group?.raid ? state.group.members.map(({ guid }) => guid) : []);
  const kinds = Map.groupBy(
    state.units(),
    ({ guid, name, type, alive, lootable, skinnable }) =>
      [raid.has(guid) ? "your raid" : name, type, alive, lootable, skinnable].join(),
  );
  return [...kinds.values()].map(([nearest, ...rest]) => {
    const count = ` (nearest of ${rest.length + 1}${raid.has(nearest.guid) ? " in your raid" : ""})`;
    return describeUnit(nearest, state) + (rest.length > 0 ? count : "");
  });
}

export function describeUnit(unit: Unit, state: State): string {
  const victim = unit.type === "unit" && unit.alive && unit.inCombat && unit.targetGuid;
  const { name = "Unknown", type, level, alive, health = 0, maxHealth = 0, distance, x, y } = unit;
  const traits = [
    level && `level ${level}${unit.elite ? " elite" : ""}`,
    unit.casting && `casting ${unit.casting.name}`,
    victim && `attacking ${victim === state.self.guid ? "you" : state.nameOf(victim) ?? "someone"}`,
    ...unit.impairments ?? [],
    type !== "unit" && (unit.goType ?? type),
    unit.goType === "door" && (unit.open ? "open" : "closed"),
    alive === false ? (unit.lootable ? "dead, lootable" : "dead") : unit.attackable && unit.reaction,
    unit.pvp && "PvP",
    unit.skinnable && "skinnable",
    alive && health < maxHealth && `${Math.round(100 * health / maxHealth)}% health`,
    ...unit.roles?.filter((role) => role !== "gossip" && role !== "questGiver") ?? [],
    unit.forQuest && "for a quest",
    MARKS[unit.questGiver as keyof typeof MARKS],
  ];
  return `${name}: ${[...traits.filter(Boolean), `${distance.toFixed(0)} yd`].join(", ")} at ${
    x.toFixed(0)
  },${y.toFixed(0)}`;
}
