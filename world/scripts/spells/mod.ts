import type { World } from "../../kernel/world.ts";
import { common } from "./common.ts";
import { druid } from "./druid.ts";
import { hunter } from "./hunter.ts";
import { mage } from "./mage.ts";
import { paladin } from "./paladin.ts";
import { priest } from "./priest.ts";
import { rogue } from "./rogue.ts";
import { shaman } from "./shaman.ts";
import { warlock } from "./warlock.ts";
import { warrior } from "./warrior.ts";

/** Code for the class spells that data cannot describe. */
export function classSpells(world: World): void {
  for (const bind of [common, druid, hunter, mage, paladin, priest, rogue, shaman, warlock, warrior]) {
    bind(world);
  }
}
