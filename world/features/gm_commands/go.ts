/** Going to points, things and players, and fetching players. */
import type { Content } from "../../../data/content/content.ts";
import type { Place } from "../../../data/content/players.ts";
import type { Spawn, SpawnKind } from "../../../data/content/spawns.ts";
import { type Point, pointOf } from "../../../lib/geometry.ts";
import type { GameMap, Player } from "../../kernel/entity.ts";
import type { CharacterIdentity } from "../../kernel/saved.ts";
import { groupMatesOf } from "../../rules/parties.ts";
import { ABOVE_ALL_GROUND, placeOf } from "../../rules/places.ts";
import {
  actOn,
  type Arg,
  Call,
  type Catalogue,
  Catalogues,
  character,
  type Command,
  command,
  counted,
  describePlace,
  echo,
  isNumeric,
  Level,
  namedCharacter,
  optional,
  player,
  readArgs,
  refuse,
  rowOf,
  single,
  type ValuesOf,
  whole,
  type Word,
  yourself,
} from "../gm/api.ts";
import { allSpawns } from "../spawns/api.ts";
import { checkPlace, coordinate, savedPlaceOf, send, sendBack, sendCharacter } from "./destinations.ts";
import { nearestFirst, spawnByGuid } from "./spawn_args.ts";

function go(call: Call, me: Player, to: Point & { readonly map: number }): void {
  const place = { map: to.map, ...pointOf(to), orientation: me.orientation };
  send(call, me, place);
  call.say(`${me.session.character.name} is sent to ${describePlace(place)}.`);
}

function goOnGround(call: Call, me: Player, x: number, y: number, map: number = me.map.id): void {
  const { world } = call, above = checkPlace(world, { map, x, y, z: ABOVE_ALL_GROUND, orientation: 0 });
  const z = world.map(map).geography.groundHeight(above) ?? refuse("No ground is known there. Use .go xyz");
  go(call, me, { ...above, z });
}

function goToCharacter(call: Call, me: Player, character: CharacterIdentity): void {
  if (character.id === me.session.character.id) refuse("Name or select someone else.");
  const arrive = (place: Place, copy?: GameMap): string => {
    if (me.isGone) refuse(`${me.session.character.name} has left the world.`);
    send(call, me, place, copy);
    return `${me.session.character.name} is sent to ${character.name}.`;
  };
  actOn(call, character, {
    present: (player) => arrive(placeOf(player), player.map),
    absent: (absentee) => arrive(savedPlaceOf(call.world, character, absentee)),
  });
}

/** By a spawn's guid; or by `id ENTRY` or a name, the nearest. */
function spawnArg<T>(kind: SpawnKind, table: Catalogue<T>): Arg<Spawn> {
  return {
    label: "GUID/NAME/id ENTRY",
    read(words: Word[], call: Call): Spawn {
      const { world } = call, [first] = words;
      if (first.link ? first.link.kind !== table.link : isNumeric(first)) {
        return spawnByGuid(kind).read(words, call, "GUID");
      }
      const isByEntry = first.link !== undefined || (first.text === "id" && words.length === 2);
      const typed = isByEntry ? words.splice(0).slice(-1) : words.splice(0);
      const row = isByEntry ? rowOf(table).read([...typed], call, "ENTRY") : undefined;
      const part = typed.map(({ text }) => text).join(" ").toLowerCase();
      const entries = new Set(
        table.rows(world.content).entries()
          .filter(([, each]) => row ? each === row : table.nameOf(each).toLowerCase().includes(part))
          .map(([entry]) => entry),
      );
      const found = allSpawns(world, kind).filter(({ entry }) => entries.has(entry));
      return nearestFirst(found, placeOf(call.body))[0] ?? refuse(`No such ${table.noun} has a spawn.`);
    },
  };
}

const byId = <T>(noun: string, find: (content: Content, id: number) => T | undefined): Arg<T> =>
  single(({ text }, { world }) =>
    find(world.content, Number(text)) ?? refuse(`There is no ${noun} ${echo(text)}.`)
  );

function goTo(name: string, arg: Arg<Point & { readonly map: number }>, help: string): Command {
  return command({
    name: `go ${name}`,
    level: Level.MODERATOR,
    args: { to: { label: "ID", ...arg }, me: yourself },
    help,
    run: (call, { to, me }) => go(call, me, to),
  });
}

const XYZ = { x: coordinate, y: coordinate, z: coordinate, map: optional(whole()) };
const pointOrCharacter: Arg<ValuesOf<typeof XYZ> | CharacterIdentity> = {
  label: "CHARACTER/X Y Z [MAP]",
  read: (words, call, name) =>
    isNumeric(words[0])
      ? readArgs(XYZ, words, call, ".go X Y Z [MAP]")
      : namedCharacter.read(words, call, name),
};

export const GO: readonly Command[] = [
  command({
    name: "go",
    level: Level.MODERATOR,
    args: { where: pointOrCharacter, me: yourself },
    help: "Takes you to a character, or to a point.",
    run(call, { where, me }): void {
      if ("id" in where) goToCharacter(call, me, where);
      else go(call, me, { ...where, map: where.map ?? me.map.id });
    },
  }),
  command({
    name: "go xyz",
    level: Level.MODERATOR,
    args: { ...XYZ, me: yourself },
    help: "Takes you to a point.",
    run: (call, { me, map = me.map.id, ...point }) => go(call, me, { ...point, map }),
  }),
  command({
    name: "go xy",
    level: Level.MODERATOR,
    args: { x: coordinate, y: coordinate, map: optional(whole()), me: yourself },
    help: "Takes you to the ground at a point.",
    run: (call, { x, y, map, me }) => goOnGround(call, me, x, y, map),
  }),
  goTo("creature", spawnArg("creature", Catalogues.creature), "Takes you to a creature's spawn."),
  goTo("object", spawnArg("gameObject", Catalogues.object), "Takes you to a game object's spawn."),
  goTo(
    "graveyard",
    byId("graveyard", ({ graveyards }, id) => graveyards.find((each) => each.id === id)),
    "Takes you to a graveyard.",
  ),
  goTo("taxinode", rowOf(Catalogues.taxiNode), "Takes you to a flight node."),
  goTo(
    "trigger",
    byId("area trigger", ({ areaTriggers }, id) => areaTriggers.get(id)),
    "Takes you to an area trigger.",
  ),
  command({
    name: "goname",
    aliases: ["appear"],
    level: Level.MODERATOR,
    args: { character, me: yourself },
    help: "Takes you to a character, or to where it left the world.",
    run: (call, { character, me }) => goToCharacter(call, me, character),
  }),
  command({
    name: "namego",
    aliases: ["summon"],
    level: Level.MODERATOR,
    args: { character, me: yourself },
    help: "Brings a character to you, also one that is not in the world.",
    run(call, { character, me }): void {
      if (character.id === me.session.character.id) refuse("Name or select someone else.");
      sendCharacter(call, character, placeOf(me), `where ${me.session.character.name} stands`, me.map);
    },
  }),
  command({
    name: "groupgo",
    level: Level.MODERATOR,
    args: { player, me: yourself },
    help: "Brings a player's group to you.",
    run(call, { player, me }): void {
      const members = groupMatesOf(player).filter((each) => each !== me).map((each) => call.mayActOn(each));
      for (const member of members) send(call, member, placeOf(me), me.map);
      call.say(`Brought ${counted(members.length, "player")}.`);
    },
  }),
  command({
    name: "recall",
    level: Level.MODERATOR,
    args: { player },
    help: "Puts a player back where it stood before a command last moved it.",
    run(call, { player }): void {
      sendBack(call, player);
      call.say(`${player.session.character.name} is back.`);
    },
  }),
];
