/** A guild is a record, and so is each membership and each charter. */
import type { Player } from "../../kernel/entity.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import type { Emblem } from "../../protocol/messages/guilds.ts";
import { zoneOf } from "../../rules/places.ts";

export interface Rank {
  readonly name: string;
  /** `GuildRight`s. */
  readonly rights: number;
}

export interface Guild {
  readonly id: number;
  readonly name: string;
  /** In milliseconds since 1970. */
  readonly foundedAt: number;
  readonly motd: string;
  readonly information: string;
  /** From the guild master's down. */
  readonly ranks: readonly Rank[];
  readonly emblem: Emblem;
}

/** A character as it was last seen, which is what the roster shows while it is away. */
export interface Sighting {
  /** The character's. */
  readonly id: number;
  readonly level: number;
  readonly zone: number;
  /** In milliseconds since 1970. */
  readonly seenAt: number;
}

export interface Member extends Sighting {
  readonly guild: number;
  readonly rank: number;
  readonly note: string;
  readonly officerNote: string;
}

/** It is kept under its owner's id, as a character has one at most. */
export interface Charter {
  readonly owner: number;
  /** The id of the item that stands for it. */
  readonly item: number;
  readonly name: string;
  readonly signers: readonly Sighting[];
}

export const GUILDS: PartFormat<Guild> = {
  name: "guild",
  version: 1,
  shape: {
    id: Number,
    name: String,
    foundedAt: Number,
    motd: String,
    information: String,
    ranks: [{ name: String, rights: Number }],
    emblem: { style: Number, colour: Number, borderStyle: Number, borderColour: Number, background: Number },
  },
};
export const MEMBERS: PartFormat<Member> = {
  name: "guild member",
  version: 1,
  shape: {
    guild: Number,
    rank: Number,
    note: String,
    officerNote: String,
    id: Number,
    level: Number,
    zone: Number,
    seenAt: Number,
  },
};
export const CHARTERS: PartFormat<Charter> = {
  name: "charter",
  version: 1,
  shape: {
    owner: Number,
    item: Number,
    name: String,
    signers: [{ id: Number, level: Number, zone: Number, seenAt: Number }],
  },
};

export const MASTER_RANK = 0;
export const OFFICER_RANK = 1;

const guildIdOf = ({ guild }: Member): number => guild;
const nameKeyOf = ({ name }: Pick<Guild, "name">): string => name.normalize("NFC").toLowerCase();

export function memberOf(world: World, characterId: number): Member | undefined {
  return world.records.of(MEMBERS).get(characterId);
}

export function guildOf(world: World, characterId: number): Guild | undefined {
  const member = memberOf(world, characterId);
  return member && world.records.of(GUILDS).get(member.guild);
}

export function isGuildMaster(world: World, characterId: number): boolean {
  return memberOf(world, characterId)?.rank === MASTER_RANK;
}

export function isNameTaken(world: World, name: string): boolean {
  return world.records.of(GUILDS).groupedBy(nameKeyOf).has(nameKeyOf({ name }));
}

export function membersOf(world: World, { id }: Guild): Member[] {
  return world.records.of(MEMBERS).withKey(guildIdOf, id);
}

/** A saved rank that the guild lacks counts as its lowest. */
export function hasRight({ ranks }: Guild, { rank }: Member, right: number): boolean {
  return (((ranks[rank] ?? ranks.at(-1))?.rights ?? 0) & right) === right;
}

/** The members who are in the world, or those of them who have a right. */
export function presentIn(world: World, guild: Guild, right: number = 0): Player[] {
  return membersOf(world, guild).filter((member) => hasRight(guild, member, right))
    .flatMap(({ id }) => world.players.get(id) ?? []);
}

export function nameOf(world: World, { id }: Sighting): string {
  return world.roster.get(id)?.name ?? "";
}

export function sightingOf(world: World, player: Player): Sighting {
  return {
    id: player.session.character.id,
    level: levelOf(player),
    zone: zoneOf(world, player),
    seenAt: world.unixMs,
  };
}

export function amendGuild(world: World, guild: Guild, change: Partial<Guild>): Guild {
  const amended = { ...guild, ...change };
  world.records.of(GUILDS).set(guild.id, amended);
  return amended;
}
