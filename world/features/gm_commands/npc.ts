/** Having the selected creature do things. None of it outlasts that creature's life. */
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import { isAlive, levelOf } from "../../kernel/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { ChatType } from "../../protocol/messages/chat.ts";
import { isOfPlayers } from "../../rules/ownership.ts";
import { healthOf, maxHealthOf } from "../../rules/vitals.ts";
import { SAY_YARDS, YELL_YARDS } from "../chat/api.ts";
import {
  changeTemplate,
  despawn,
  evade,
  isCreature,
  playersNear,
  type Routine,
  routineOf,
  setCreatureLevel,
  setRoutine,
  showEmote,
  summonCreature,
  templateOf,
  utter,
} from "../creatures/api.ts";
import {
  type Arg,
  type Args,
  Call,
  Catalogues,
  type Command,
  command,
  Level,
  linkTo,
  namedCharacter,
  nameOfUnit,
  refuse,
  rowOf,
  selectedCreature,
  spoken,
  text,
  type ValuesOf,
  whole,
  yourself,
} from "../gm/api.ts";
import { findSpawn, spawnIdOf } from "../spawns/api.ts";
import { describeSpawn } from "./spawn_args.ts";

const FOLLOWING = { angle: Math.PI / 2, yards: 2 };
const MAX_LEVEL = 63;
const routinesBefore = new Component<Routine>();

function speech(name: string, type: number, yards: number): Command {
  return command({
    name: `npc ${name}`,
    level: Level.MODERATOR,
    args: { text, creature: selectedCreature },
    help: `Has it ${name === "textemote" ? "act out" : name} a text.`,
    run: (call, { text, creature }) => utter(call.world, creature, playersNear(creature, yards), type, text),
  });
}

/** A pet, a totem or a charmed creature is its master's to command. */
const wildCreature: Arg<Unit> = {
  ...selectedCreature,
  absent(call: Call): Unit {
    const unit = selectedCreature.absent!(call);
    return isCreature(unit) && !isOfPlayers(unit) ? unit : refuse("That creature belongs to a player.");
  },
};

function order<const A extends Args>(
  name: string,
  level: number,
  help: string,
  args: A,
  give: (call: Call, creature: Unit, values: ValuesOf<A>) => string,
): Command {
  return command({
    name: `npc ${name}`,
    level,
    args: { ...args, creature: wildCreature } as Args,
    help,
    run(call, { creature, ...values }): void {
      const unit = creature as Unit, name = nameOfUnit(call.world, unit);
      call.say(`${name} ${give(call, unit, values as ValuesOf<A>)}.`);
    },
  });
}

export const NPC: readonly Command[] = [
  speech("say", ChatType.MONSTER_SAY, SAY_YARDS),
  speech("yell", ChatType.MONSTER_YELL, YELL_YARDS),
  speech("textemote", ChatType.MONSTER_EMOTE, SAY_YARDS),
  command({
    name: "npc whisper",
    level: Level.MODERATOR,
    args: { character: namedCharacter, text, creature: selectedCreature },
    help: "Has it whisper a text to a player.",
    run(call, { character, text, creature }): void {
      utter(call.world, creature, [call.mayActOn(call.online(character))], ChatType.MONSTER_WHISPER, text);
    },
  }),
  command({
    name: "npc info",
    level: Level.ADMINISTRATOR,
    args: { creature: selectedCreature },
    help: "Describes it.",
    isReadOnly: true,
    run(call, { creature }): void {
      const { world } = call,
        { fields, entry } = creature,
        spawn = findSpawn(world, "creature", spawnIdOf(creature));
      call.say(
        `${linkTo(world, Catalogues.creature, entry)}, entry ${entry}, level ${levelOf(creature)}, ` +
          `health ${healthOf(creature)} of ${maxHealthOf(creature)}.`,
        `Display ${fields.get(UnitField.DISPLAY_ID)}, faction template ${
          fields.get(UnitField.FACTION_TEMPLATE)
        }, ` +
          `NPC flags ${fields.get(UnitField.NPC_FLAGS)}, loot ${templateOf(creature)?.lootId ?? 0}.`,
        spawn
          ? `Spawn ${describeSpawn(world, "creature", spawn)}, back after ${spoken(spawn.respawnSeconds[1])}.`
          : "It has no spawn.",
      );
    },
  }),
  command({
    name: "npc tempspawn",
    level: Level.GAME_MASTER,
    args: { creature: rowOf(Catalogues.creature), me: yourself },
    help: "Puts a creature where you stand, until it dies or the world restarts.",
    run(call, { creature: { entry, name }, me }): void {
      summonCreature(call.world, { entry, map: me.map, pose: me });
      call.say(`${name} is here.`);
    },
  }),
  order(
    "playemote",
    Level.ADMINISTRATOR,
    "Has it play an emote.",
    { emote: whole() },
    ({ world }, unit, { emote }) => {
      if (emote !== 0 && !world.content.emotes.has(emote)) refuse(`There is no emote ${emote}.`);
      showEmote(world, unit, emote);
      return `plays emote ${emote}`;
    },
  ),
  order("follow", Level.GAME_MASTER, "Has it follow you.", {}, (call, unit) => {
    routinesBefore.set(unit, routinesBefore.find(unit) ?? routineOf(unit));
    setRoutine(call.world, unit, { kind: "follow", leader: call.body, ...FOLLOWING });
    return "follows you";
  }),
  order("unfollow", Level.GAME_MASTER, "Has it stop following.", {}, ({ world }, unit) => {
    setRoutine(world, unit, routinesBefore.find(unit) ?? refuse("It was not told to follow."));
    routinesBefore.set(unit, undefined);
    return "follows no more";
  }),
  order("evade", Level.GAME_MASTER, "Has it give up its fight and go home.", {}, ({ world }, unit) => {
    if (!isAlive(unit)) refuse("It is dead.");
    evade(world, unit);
    return "goes home";
  }),
  order("despawn", Level.GAME_MASTER, "Takes it away until its spawn comes back.", {}, ({ world }, unit) => {
    despawn(world, unit);
    return "is gone for now";
  }),
  order(
    "changelevel",
    Level.GAME_MASTER,
    "Sets its level, and fills its health.",
    { level: whole(1, MAX_LEVEL) },
    ({ world }, unit, { level }) => {
      if (!isAlive(unit)) refuse("It is dead.");
      setCreatureLevel(world, unit, level);
      return `is level ${level}`;
    },
  ),
  order(
    "changeentry",
    Level.ADMINISTRATOR,
    "Turns it into another kind of creature.",
    { entry: rowOf(Catalogues.creature) },
    ({ world }, unit, { entry: { entry, name } }) => {
      changeTemplate(world, unit, entry);
      return `is now ${name}`;
    },
  ),
  order("flag", Level.GAME_MASTER, "Sets its NPC flags.", { flags: whole() }, (_, unit, { flags }) => {
    unit.fields.set(UnitField.NPC_FLAGS, flags);
    return `has the NPC flags ${flags}`;
  }),
];
