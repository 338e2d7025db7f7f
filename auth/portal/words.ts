/** Numbers as the pages say them. */
import { counted } from "../../lib/words.ts";

const RACES: readonly string[] = ["Human", "Orc", "Dwarf", "Night Elf", "Undead", "Tauren", "Gnome", "Troll"];
const HORDE_RACES: readonly number[] = [2, 5, 6, 8];
const CLASSES: Readonly<Record<number, string>> = {
  1: "Warrior",
  2: "Paladin",
  3: "Hunter",
  4: "Rogue",
  5: "Priest",
  7: "Shaman",
  8: "Mage",
  9: "Warlock",
  11: "Druid",
};
const SPANS = [["day", 86_400], ["hour", 3600], ["minute", 60]] as const;

export function raceName(race: number): string {
  return RACES[race - 1] ?? `Race ${race}`;
}

export function className(id: number): string {
  return CLASSES[id] ?? `Class ${id}`;
}

export function sideOf(race: number): "Alliance" | "Horde" {
  return HORDE_RACES.includes(race) ? "Horde" : "Alliance";
}

/** In its largest unit, and in hours up to two days. */
export function span(seconds: number): string {
  const [unit, size] = SPANS.find(([, size]) => seconds >= 2 * size) ?? SPANS[2];
  return seconds < size ? "less than a minute" : counted(Math.floor(seconds / size), unit);
}
