/** What a client is told of a guild. */
import { ByteWriter, utf8 } from "../../../lib/bytes.ts";
import type { ValueOf } from "../../../lib/layout.ts";
import { DAY_MS } from "../../../lib/time.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { MAX_SERVER_PACKET_BYTES } from "../../protocol/message.ts";
import * as m from "../../protocol/messages/guilds.ts";
import { type Guild, hasRight, type Member, memberOf, membersOf, sightingOf } from "./state.ts";

type Row = ValueOf<typeof m.rosterRow>;

/** The opcode, two counts, two terminators and every rank's rights. */
const ROSTER_HEAD_BYTES = 12 + 4 * m.MAX_GUILD_RANKS;

export function describeGuild(world: World, guild: Guild, to: readonly Player[]): void {
  world.sendToAll(to, m.SMSG_GUILD_QUERY_RESPONSE, {
    ...guild,
    rankNames: guild.ranks.map(({ name }) => name),
  });
}

export function sendCensus(world: World, guild: Guild, player: Player): void {
  const date = new Date(guild.foundedAt), members = membersOf(world, guild);
  world.effort.noteRows(members.length);
  world.send(player, m.SMSG_GUILD_INFO, {
    name: guild.name,
    founded: { day: date.getUTCDate(), month: date.getUTCMonth() + 1, year: date.getUTCFullYear() },
    characters: members.length,
    accounts: new Set(members.map(({ id }) => world.roster.get(id)?.accountId)).size,
  });
}

export function sendRoster(world: World, guild: Guild, to: readonly Player[]): void {
  const readers = Map.groupBy(
    to,
    ({ session }) => hasRight(guild, memberOf(world, session.character.id)!, m.GuildRight.READ_OFFICER_NOTES),
  );
  for (const [areOfficers, players] of readers) {
    const members = rowsThatFit(world, guild, areOfficers), rights = guild.ranks.map((rank) => rank.rights);
    world.sendToAll(players, m.SMSG_GUILD_ROSTER, { ...guild, listed: members.length, rights, members });
  }
}

/** A packet that is too long crashes the client, so those longest away are left out. */
function rowsThatFit(world: World, guild: Guild, hasOfficerNotes: boolean): Row[] {
  const rows = membersOf(world, guild).map((member) => rowOf(world, member, hasOfficerNotes));
  world.effort.noteRows(rows.length);
  rows.sort((one, other) => (one.daysAway ?? -1) - (other.daysAway ?? -1));
  const room = MAX_SERVER_PACKET_BYTES - ROSTER_HEAD_BYTES - utf8(guild.motd + guild.information).length;
  const trial = new ByteWriter();
  const firstLeftOut = rows.findIndex((row) => {
    m.rosterRow.write(trial, row);
    return trial.length > room;
  });
  return firstLeftOut < 0 ? rows : rows.slice(0, firstLeftOut);
}

function rowOf(world: World, member: Member, hasOfficerNotes: boolean): Row {
  const player = world.players.get(member.id), character = world.roster.get(member.id)!;
  const { level, zone, seenAt } = player ? sightingOf(world, player) : member;
  return {
    guid: BigInt(member.id),
    isOnline: player !== undefined,
    name: character.name,
    class: character.class,
    rank: member.rank,
    level,
    zone,
    daysAway: player ? undefined : Math.max(0, world.unixMs - seenAt) / DAY_MS,
    note: member.note,
    officerNote: hasOfficerNotes ? member.officerNote : "",
  };
}
