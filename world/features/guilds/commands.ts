import type { CharacterIdentity } from "../../kernel/saved.ts";
import { World } from "../../kernel/world.ts";
import { GUILD_TEXT_LIMITS, GuildEvent } from "../../protocol/messages/guilds.ts";
import { LISTING } from "../characters/api.ts";
import {
  Absentee,
  actOn,
  type Arg,
  Call,
  character,
  type Command,
  command,
  echo,
  Level,
  player,
  refuse,
  whole,
  withAccountOf,
  word,
} from "../gm/api.ts";
import { disband, enrol, forget, found, isSoundName, saveMember } from "./membership.ts";
import { announce } from "./requests.ts";
import {
  type Guild,
  guildOf,
  GUILDS,
  isNameTaken,
  MASTER_RANK,
  type Member,
  memberOf,
  membersOf,
  OFFICER_RANK,
  type Sighting,
  sightingOf,
} from "./state.ts";

const guildName: Arg<string> = { ...word, label: '"GUILD"' };

function guildNamed(world: World, name: string): Guild {
  return world.records.of(GUILDS).values().find((each) => each.name.toLowerCase() === name.toLowerCase()) ??
    refuse(`There is no guild named ${echo(name)}.`);
}

/** Its guild may have changed while its account was looked up, so all is checked after that. */
function withMember(
  call: Call,
  character: CharacterIdentity,
  act: (member: Member, guild: Guild) => string,
): void {
  withAccountOf(call, character, () => {
    const { id, name } = character, member = memberOf(call.world, id) ?? refuse(`${name} is in no guild.`);
    call.say(act(member, guildOf(call.world, id)!));
  });
}

function checkUnattached(world: World, { id, name }: CharacterIdentity): void {
  if (memberOf(world, id)) refuse(`${name} is in a guild already.`);
}

export const GUILD_COMMANDS: readonly Command[] = [
  command({
    name: "guild create",
    level: Level.GAME_MASTER,
    args: { player, name: guildName },
    help: "Founds a guild, with a player as its master.",
    run(call, { player, name }): void {
      const { world } = call;
      checkUnattached(world, player.session.character);
      if (!isSoundName(name)) {
        refuse(`A guild's name is 2 to ${GUILD_TEXT_LIMITS.name} letters, digits and single spaces.`);
      }
      if (isNameTaken(world, name)) refuse(`There is a guild named ${echo(name)} already.`);
      found(world, player, name, []);
      call.say(`${name} is founded.`);
    },
  }),
  command({
    name: "guild delete",
    level: Level.GAME_MASTER,
    args: { name: guildName },
    help: "Disbands a guild.",
    run(call, { name }): void {
      disband(call.world, guildNamed(call.world, name));
      call.say(`${name} is disbanded.`);
    },
  }),
  command({
    name: "guild invite",
    level: Level.GAME_MASTER,
    args: { character, name: guildName },
    help: "Puts a character in a guild, at the lowest rank.",
    run(call, { character, name }): void {
      const { world } = call;
      const join = (who: Sighting): string => {
        const guild = guildNamed(world, name);
        checkUnattached(world, character);
        enrol(world, guild, who);
        announce(world, guild, GuildEvent.JOINED, [character.name]);
        return `${character.name} is in ${guild.name}.`;
      };
      actOn(call, character, {
        present: (player) => join(sightingOf(world, player)),
        absent(absentee: Absentee): string {
          const { level = 1, zone = 0 } = absentee.read(LISTING) ?? {};
          return join({ id: character.id, level, zone, seenAt: world.unixMs });
        },
      });
    },
  }),
  command({
    name: "guild uninvite",
    level: Level.GAME_MASTER,
    args: { character },
    help: "Takes a character out of its guild. A master is followed by the next in rank.",
    run: (call, { character }) =>
      withMember(call, character, (_, guild) => {
        announce(call.world, guild, GuildEvent.LEFT, [character.name]);
        forget(call.world, character.id);
        return `${character.name} is out of ${guild.name}.`;
      }),
  }),
  command({
    name: "guild rank",
    level: Level.GAME_MASTER,
    args: { character, rank: whole() },
    help: "Sets a member's rank. 0 makes it the master, and the master an officer.",
    run: (call, { character, rank }) =>
      withMember(call, character, (member, guild) => {
        const { world } = call, master = membersOf(world, guild).find((each) => each.rank === MASTER_RANK);
        if (rank >= guild.ranks.length) refuse(`${guild.name} has the ranks 0 to ${guild.ranks.length - 1}.`);
        if (member === master) refuse(`${character.name} is the master. Give rank 0 to another member.`);
        if (rank === MASTER_RANK && master) saveMember(world, { ...master, rank: OFFICER_RANK });
        saveMember(world, { ...member, rank });
        return `${character.name} is ${guild.ranks[rank].name}.`;
      }),
  }),
];
