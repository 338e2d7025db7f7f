/** The manner of each class. */
import type { Bot } from "../bot.ts";
import type { Style } from "../fighting/style.ts";
import { DRUID } from "./druid.ts";
import { HUNTER } from "./hunter.ts";
import { MAGE } from "./mage.ts";
import { PALADIN } from "./paladin.ts";
import { PRIEST } from "./priest.ts";
import { ROGUE } from "./rogue.ts";
import { SHAMAN } from "./shaman.ts";
import { WARLOCK } from "./warlock.ts";
import { WARRIOR } from "./warrior.ts";

/** By the class's id. */
const STYLES: Readonly<Record<number, Style>> = {
  1: WARRIOR,
  2: PALADIN,
  3: HUNTER,
  4: ROGUE,
  5: PRIEST,
  7: SHAMAN,
  8: MAGE,
  9: WARLOCK,
  11: DRUID,
};

export function styleOf({ self }: Bot): Style {
  return STYLES[self.class.id] ?? WARRIOR;
}
