/** The nine class trainers, who stand in a ring north of Middling's square. */
import type { CreatureModel } from "../../content/creatures.ts";
import type { PlayerClass } from "../builders/classes.ts";
import { type Creature, person } from "../builders/creatures.ts";
import type { Hub } from "../builders/hubs.ts";
import { ring, standing } from "../builders/spawns.ts";
import { DRUID } from "../classes/druid.ts";
import { HUNTER } from "../classes/hunter.ts";
import { MAGE } from "../classes/mage.ts";
import { PLAYER_CLASSES, trainerOf } from "../classes/mod.ts";
import { PALADIN } from "../classes/paladin.ts";
import { PRIEST } from "../classes/priest.ts";
import { ROGUE } from "../classes/rogue.ts";
import { SHAMAN } from "../classes/shaman.ts";
import { WARLOCK } from "../classes/warlock.ts";
import { WARRIOR } from "../classes/warrior.ts";
import { CREATURES, MIDDLING_FACTION } from "../ids.ts";
import { offset, type Site, SITES } from "../land/sites.ts";
import { MODELS } from "../tables/models.ts";

const YARD: Site = offset(SITES.town, 28, 0);
const YARD_RADIUS = 12;

const TRAINERS: readonly Creature[] = [
  teacher(
    CREATURES.warriorTrainer,
    "Sergeant Brunhild Oake",
    WARRIOR,
    MODELS.dwarfWoman,
    "The sharp end goes in the other fellow. The rest is detail, and detail costs money.",
  ),
  teacher(
    CREATURES.paladinTrainer,
    "Sir Ambrose Meek",
    PALADIN,
    MODELS.officer,
    "Virtue is its own reward. Lessons in it are not.",
  ),
  teacher(
    CREATURES.hunterTrainer,
    "Tall Marrow",
    HUNTER,
    MODELS.taurenWoman,
    "Stand eight yards off, stand still, and never run out of arrows.",
  ),
  teacher(
    CREATURES.rogueTrainer,
    "Nobody in Particular",
    ROGUE,
    MODELS.gnomeMan,
    "You have not seen me. Here is your purse back.",
  ),
  teacher(
    CREATURES.priestTrainer,
    "Mother Lull",
    PRIEST,
    MODELS.undeadWoman,
    "I have seen the other side, child. Dress warmly.",
  ),
  teacher(
    CREATURES.shamanTrainer,
    "Old Drizzle",
    SHAMAN,
    MODELS.orcMan,
    "The elements speak to me. Mostly they complain.",
  ),
  teacher(
    CREATURES.mageTrainer,
    "Philippa Footnote",
    MAGE,
    MODELS.gnomeWoman,
    "The eyebrows grow back. Shall we?",
  ),
  teacher(
    CREATURES.warlockTrainer,
    "Lucan Proviso",
    WARLOCK,
    MODELS.man,
    "Sign here, and here. No, any colour of ink will do. People have such ideas.",
  ),
  teacher(
    CREATURES.druidTrainer,
    "Elder Compost",
    DRUID,
    MODELS.elfMan,
    "All things return to the soil. Until then, there are lessons.",
  ),
];

export const CLASS_TRAINERS: Hub = {
  creatures: [...TRAINERS, ...PLAYER_CLASSES.flatMap(({ creatures = [] }) => creatures)],
  spawns: ring(TRAINERS.length, YARD, YARD_RADIUS).map((site, i) => standing(TRAINERS[i].entry, site, YARD)),
};

function teacher(
  entry: number,
  name: string,
  taught: PlayerClass,
  look: CreatureModel,
  greeting: string,
): Creature {
  return person(entry, name, `${taught.name} Trainer`, look, greeting, {
    trainer: trainerOf(taught, greeting),
    factionTemplate: MIDDLING_FACTION,
  });
}
