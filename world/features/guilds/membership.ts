/** Founding, joining, leaving and disbanding. A guild always has one master. */
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerField } from "../../protocol/fields.ts";
import {
  GUILD_TEXT_LIMITS,
  GuildCommand,
  GuildEvent,
  GuildResult,
  GuildRight,
} from "../../protocol/messages/guilds.ts";
import { announce, answer } from "./requests.ts";
import {
  CHARTERS,
  type Guild,
  guildOf,
  GUILDS,
  isNameTaken,
  MASTER_RANK,
  type Member,
  memberOf,
  MEMBERS,
  membersOf,
  nameOf,
  type Rank,
  type Sighting,
  sightingOf,
} from "./state.ts";

/** The client expects this bit in every rank's rights. */
export const BASE_RIGHTS = 0x40;
export const ALL_RIGHTS = 0xf_f1ff;
export const PLAIN_RIGHTS = BASE_RIGHTS | GuildRight.HEAR_CHAT | GuildRight.CHAT;
export const FIRST_RANKS: readonly Rank[] = [
  { name: "Guild Master", rights: ALL_RIGHTS },
  { name: "Officer", rights: ALL_RIGHTS },
  { name: "Veteran", rights: PLAIN_RIGHTS },
  { name: "Member", rights: PLAIN_RIGHTS },
  { name: "Initiate", rights: PLAIN_RIGHTS },
];
const MIN_NAME_LENGTH = 2;
const WORDS = /^[\p{L}\d]+( [\p{L}\d]+)*$/u;

export function isSoundName(name: string): boolean {
  return name.length >= MIN_NAME_LENGTH && name.length <= GUILD_TEXT_LIMITS.name && WORDS.test(name);
}

/** Where it is not, the player is told why. */
export function isNameFree(world: World, player: Player, name: string): boolean {
  const isSound = isSoundName(name);
  if (isSound && !isNameTaken(world, name)) return true;
  answer(
    world,
    player,
    isSound ? GuildResult.NAME_TAKEN : GuildResult.INVALID_NAME,
    name,
    GuildCommand.CREATE,
  );
  return false;
}

/** Where it is not, it is told so. */
export function isUnattached(world: World, player: Player): boolean {
  if (!memberOf(world, player.session.character.id)) return true;
  answer(world, player, GuildResult.YOU_ARE_IN_A_GUILD, "", GuildCommand.CREATE);
  return false;
}

export function found(world: World, master: Player, name: string, founders: readonly Sighting[]): void {
  const guild: Guild = {
    id: world.nextNumber("guild"),
    name,
    foundedAt: world.unixMs,
    motd: "No message set.",
    information: "",
    ranks: FIRST_RANKS,
    emblem: { style: 0, colour: 0, borderStyle: 0, borderColour: 0, background: 0 },
  };
  world.records.of(GUILDS).set(guild.id, guild);
  enrol(world, guild, sightingOf(world, master), MASTER_RANK);
  world.saving.commit(master);
  answer(world, master, GuildResult.OK, name, GuildCommand.CREATE);
  for (const founder of founders) {
    enrol(world, guild, founder);
    const player = world.players.get(founder.id);
    if (player) answer(world, player, GuildResult.OK, name, GuildCommand.FOUND);
  }
}

export function enrol(
  world: World,
  guild: Guild,
  who: Sighting,
  rank: number = guild.ranks.length - 1,
): void {
  withdrawFromCharters(world, who.id);
  saveMember(world, { ...who, guild: guild.id, rank, note: "", officerNote: "" });
}

export function saveMember(world: World, member: Member): void {
  world.records.of(MEMBERS).set(member.id, member);
  showMembership(world, world.players.get(member.id));
}

export function strikeOff(world: World, { id }: Member): void {
  world.records.of(MEMBERS).delete(id);
  showMembership(world, world.players.get(id));
}

export function disband(world: World, guild: Guild): void {
  announce(world, guild, GuildEvent.DISBANDED, []);
  for (const member of membersOf(world, guild)) strikeOff(world, member);
  world.records.of(GUILDS).delete(guild.id);
}

export function showMembership(world: World, player: Player | undefined): void {
  if (!player) return;
  const member = memberOf(world, player.session.character.id);
  player.fields.set(PlayerField.GUILD_ID, member?.guild ?? 0);
  player.fields.set(PlayerField.GUILD_RANK, member?.rank ?? 0);
}

/** A master cannot be deleted, but may be made one while its deletion is under way. */
export function forget(world: World, characterId: number): void {
  withdrawFromCharters(world, characterId);
  const member = memberOf(world, characterId), guild = guildOf(world, characterId);
  if (!member || !guild) return;
  strikeOff(world, member);
  if (member.rank !== MASTER_RANK) return;
  const [heir] = membersOf(world, guild).sort((one, other) => one.rank - other.rank);
  if (!heir) return disband(world, guild);
  saveMember(world, { ...heir, rank: MASTER_RANK });
  announce(world, guild, GuildEvent.LEADER_CHANGED, [nameOf(world, member), nameOf(world, heir)]);
}

/** Its own charter is void, and so are its signatures. */
function withdrawFromCharters(world: World, characterId: number): void {
  const charters = world.records.of(CHARTERS);
  charters.delete(characterId);
  for (const charter of charters.values()) {
    const signers = charter.signers.filter(({ id }) => id !== characterId);
    if (signers.length < charter.signers.length) charters.set(charter.owner, { ...charter, signers });
  }
}
