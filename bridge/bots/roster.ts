/** Who the bots of a realm are. The same secret gives the same accounts and characters. */
import { sha256 } from "../../lib/crypto.ts";
import { Random } from "../../lib/random.ts";
import type { Recruit } from "./fleet.ts";

/** The races that each class is open to, the two sides by turns. */
const RACES_OF_CLASS: Readonly<Record<string, readonly string[]>> = {
  warrior: ["human", "orc", "dwarf", "undead", "night elf", "tauren", "gnome", "troll"],
  priest: ["dwarf", "undead", "night elf", "troll", "human"],
  mage: ["gnome", "troll", "human", "undead"],
  shaman: ["orc", "tauren", "troll"],
  hunter: ["night elf", "orc", "dwarf", "tauren", "troll"],
  rogue: ["undead", "human", "troll", "dwarf", "orc", "night elf", "gnome"],
  druid: ["tauren", "night elf"],
  paladin: ["human", "dwarf"],
  warlock: ["undead", "gnome", "orc", "human"],
};
const BEGINNINGS = "Al Bar Cor Dun El Fen Gal Hal Is Jor Kel Lor Mar Nor Os Per".split(" ");
const MIDDLES = "a e i o u an en in".split(" ");
const ENDINGS = "bek dan dra fin gar lis mir nos ric sa tha ton ven wyn vik zel".split(" ");
const NAME_COUNT = BEGINNINGS.length * MIDDLES.length * ENDINGS.length;
/** For when a player has taken a bot's name. */
const NAMES_EACH = 4;
const PASSWORD_CHARACTERS = 16;
const TAG_CHARACTERS = 6;

export const MAX_BOTS = 500;

/** A longer roster begins with the shorter one. The first `battling` are out for battlegrounds. */
export function roster(count: number, secret: string, battling: number = 0): Recruit[] {
  const callings = Object.entries(RACES_OF_CLASS), names = shuffledNames();
  // So that no player can have made a bot's account first.
  const tag = sha256(secret, " accounts").toHex().slice(0, TAG_CHARACTERS).toUpperCase();
  return Array.from({ length: count }, (_, index) => {
    const [calling, races] = callings[index % callings.length], round = Math.floor(index / callings.length);
    const account = `BOT-${tag}-${index + 1}`;
    return {
      account,
      password: sha256(secret, ` ${account}`).toBase64().slice(0, PASSWORD_CHARACTERS),
      names: names.slice(index * NAMES_EACH, (index + 1) * NAMES_EACH),
      race: races[round % races.length],
      class: calling,
      gender: index % 2,
      ...index < battling && { ambition: "battle" as const },
    };
  });
}

function shuffledNames(): string[] {
  const random = new Random(NAME_COUNT);
  const names = BEGINNINGS.flatMap((first) =>
    MIDDLES.flatMap((middle) => ENDINGS.map((last) => first + middle + last))
  );
  return names.map((name) => ({ name, place: random.float(0, 1) })).sort((a, b) => a.place - b.place).map((
    { name },
  ) => name);
}
