/** Which character `--character`, `--race` and `--class` mean. */
import { randomBytes } from "../../lib/crypto.ts";
import { UserError } from "../../lib/errors.ts";
import { checkCharacterName } from "../../world/rules/names.ts";

/** In the order of the game's ids, from 1. */
export const RACES = ["human", "orc", "dwarf", "night elf", "undead", "tauren", "gnome", "troll"];
export const CLASSES = [
  "warrior",
  "paladin",
  "hunter",
  "rogue",
  "priest",
  "",
  "shaman",
  "mage",
  "warlock",
  "",
  "druid",
];
const SYLLABLES =
  "ba be bo da de do fa fe ha he ka ke la le li lo ma me mi mo ra re ri ro sa se ta te to va ve vi".split(
    " ",
  );
const ENDINGS = ["n", "l", "r", "s", "th", "nd", "ric", "wen"];

export interface Character {
  readonly name: string;
  readonly race: string;
  readonly class: string;
}

export type Wish = Partial<Character>;

const FLAG_NAMES = { character: "--character", race: "--race", class: "--class" };

/** `called` is what a refusal calls each part. */
export function readWish(flags: Partial<typeof FLAG_NAMES>, called: typeof FLAG_NAMES = FLAG_NAMES): Wish {
  const name = flags.character === undefined ? undefined : checkCharacterName(flags.character);
  if (typeof name === "number") {
    throw new UserError(`${called.character} takes a name of 2 to 12 letters of one alphabet.`);
  }
  return {
    name,
    race: oneOf(RACES, called.race, flags.race),
    class: oneOf(CLASSES, called.class, flags.class),
  };
}

/** The last one played that fits the wish, or else a new one. */
export function chooseCharacter(wish: Wish, known: readonly Character[]): Character {
  const fits = (character: Character): boolean =>
    (wish.race ?? character.race) === character.race && (wish.class ?? character.class) === character.class;
  const namesakes = known.filter(({ name }) => name === wish.name);
  const found = wish.name ? namesakes.find(fits) ?? namesakes[0] : known.find(fits);
  if (!found) {
    return { name: wish.name ?? randomName(), race: wish.race ?? "human", class: wish.class ?? "warrior" };
  }
  if (fits(found)) return found;
  throw new UserError(
    `${found.name} is a ${found.race} ${found.class}. Leave out --race and --class, or give another --character.`,
  );
}

/** By its name in any spelling, or by its id. */
export function findName(names: readonly string[], typed: string): string | undefined {
  const bare = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, "");
  return names.find((name, index) => name && [bare(name), String(index + 1)].includes(bare(typed)));
}

function oneOf(names: readonly string[], flag: string, typed: string | undefined): string | undefined {
  if (typed === undefined) return undefined;
  const found = findName(names, typed);
  if (found) return found;
  throw new UserError(
    `${flag} takes one of ${names.filter(Boolean).join(", ")}; not ${JSON.stringify(typed)}.`,
  );
}

function randomName(): string {
  const [ending, ...picks] = randomBytes(5);
  const name = picks.map((pick) => SYLLABLES[pick % SYLLABLES.length]).join("") +
    ENDINGS[ending % ENDINGS.length];
  return name[0].toUpperCase() + name.slice(1);
}
