/** Named places: those of the content, and those that game masters add and delete. */
import type { Place } from "../../../data/content/players.ts";
import type { NamedPlace } from "../../../data/content/world_events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import { PLACE_SHAPE } from "../../kernel/shapes.ts";
import { World } from "../../kernel/world.ts";
import { groupMatesOf } from "../../rules/parties.ts";
import { placeOf } from "../../rules/places.ts";
import { isLabel } from "../chat/api.ts";
import {
  type Arg,
  Call,
  character,
  type Command,
  command,
  counted,
  describePlace,
  echo,
  Level,
  link,
  optional,
  phrase,
  refuse,
  selectedPlayer,
  text,
  type Word,
  yourself,
} from "../gm/api.ts";
import { send, sendCharacter } from "./destinations.ts";

/** With no place, it hides the content's of that name. */
export const NAMED_PLACES: PartFormat<
  { readonly id: number; readonly name: string; readonly place?: Place }
> = {
  name: "named place",
  version: 1,
  shape: { id: Number, name: String, "place?": PLACE_SHAPE },
};

const MAX_NAME_LENGTH = 100;

/** By name in lower case. */
function allPlaces({ content, records }: World): Map<string, NamedPlace> {
  const all = new Map(content.namedPlaces.map((place) => [place.name.toLowerCase(), place]));
  for (const { name, place } of records.of(NAMED_PLACES).values()) {
    if (place) all.set(name.toLowerCase(), { ...place, name });
    else all.delete(name.toLowerCase());
  }
  return all;
}

/** The best comes first: a name that starts with the text, and of those the shortest. */
function placesLike(world: World, text: string): NamedPlace[] {
  const squeezed = (name: string): string => name.toLowerCase().replace(/[\s']/g, "");
  const part = squeezed(text),
    isInside = ({ name }: NamedPlace): number => Number(!squeezed(name).startsWith(part));
  return [...allPlaces(world).values()].filter(({ name }) => part !== "" && squeezed(name).includes(part))
    .sort((one, other) => isInside(one) - isInside(other) || one.name.length - other.name.length);
}

/** Takes the rest of the line, so that a name of several words needs no quotes. */
const place: Arg<NamedPlace> = {
  read(words: Word[], { world }: Call): NamedPlace {
    const name = words.splice(0).map(({ text }) => text).join(" ");
    return allPlaces(world).get(name.toLowerCase()) ?? placesLike(world, name)[0] ??
      refuse(`There is no place like ${echo(name)}. Try .lookup tele`);
  },
};

function setPlace(world: World, name: string, place: Place | undefined): void {
  const records = world.records.of(NAMED_PLACES);
  const id = records.values().find((each) => each.name.toLowerCase() === name.toLowerCase())?.id ??
    world.nextNumber("named place");
  records.set(id, { id, name, place });
}

export const TELE: readonly Command[] = [
  command({
    name: "tele",
    level: Level.MODERATOR,
    args: { place },
    help: "Takes you to a named place. A part of its name will do.",
    run(call, { place }): void {
      sendCharacter(call, call.speaker?.session.character ?? call.impliedCharacter, place, place.name);
    },
  }),
  command({
    name: "tele name",
    level: Level.MODERATOR,
    args: { character, place },
    help: "Sends a character to a named place, also one that is not in the world.",
    run: (call, { character, place }) => sendCharacter(call, character, place, place.name),
  }),
  command({
    name: "tele group",
    level: Level.MODERATOR,
    args: { place, player: selectedPlayer },
    help: "Sends a player's group to a named place.",
    run(call, { place, player }): void {
      const members = groupMatesOf(player).map((member) => call.mayActOn(member));
      for (const member of members) send(call, member, place);
      call.say(`Sent ${counted(members.length, "player")} to ${place.name}.`);
    },
  }),
  command({
    name: "tele add",
    level: Level.ADMINISTRATOR,
    args: { name: text, me: yourself },
    help: "Names the place where you stand, for good.",
    run(call, { name, me }): void {
      if (!isLabel(name, MAX_NAME_LENGTH)) {
        refuse(`A name is plain text of ${MAX_NAME_LENGTH} characters at most.`);
      }
      if (allPlaces(call.world).has(name.toLowerCase())) {
        refuse(`There is a place named ${echo(name)} already.`);
      }
      setPlace(call.world, name, placeOf(me));
      call.say(`This place is now ${link("tele", 0, name)}.`);
    },
  }),
  command({
    name: "tele del",
    level: Level.ADMINISTRATOR,
    args: { name: phrase },
    help: "Forgets the place of exactly that name.",
    run(call, { name }): void {
      const found = allPlaces(call.world).get(name.toLowerCase()) ??
        refuse(`There is no place named ${echo(name)}.`);
      setPlace(call.world, found.name, undefined);
      call.say(`${found.name} is forgotten.`);
    },
  }),
  command({
    name: "lookup tele",
    level: Level.MODERATOR,
    args: { part: optional(phrase) },
    help: "Lists the named places, or those with that in their names.",
    isReadOnly: true,
    run(call, { part }): void {
      const found = part ? placesLike(call.world, part) : [...allPlaces(call.world).values()];
      call.list(found, "No such place.", (each) => `${link("tele", 0, each.name)} ${describePlace(each)}`);
    },
  }),
];
