/** Who holds which rank, and what each rank may do. A lower number is a higher rank. */
import type { World } from "../../kernel/world.ts";
import * as m from "../../protocol/messages/guilds.ts";
import { isLabel } from "../chat/api.ts";
import { ALL_RIGHTS, BASE_RIGHTS, FIRST_RANKS, PLAIN_RIGHTS, saveMember } from "./membership.ts";
import { announce, answer, type Asker, handleAbout, handleFor } from "./requests.ts";
import { describeGuild, sendRoster } from "./roster.ts";
import {
  amendGuild,
  type Guild,
  MASTER_RANK,
  type Member,
  membersOf,
  nameOf,
  OFFICER_RANK,
  presentIn,
  type Rank,
} from "./state.ts";

const { GuildEvent, GuildResult, GuildRight } = m;

export function ranks(world: World): void {
  handleAbout(
    world,
    GuildRight.PROMOTE,
    m.CMSG_GUILD_PROMOTE,
    (asker, other) => move(world, asker, other, other.rank - 1),
  );
  handleAbout(
    world,
    GuildRight.DEMOTE,
    m.CMSG_GUILD_DEMOTE,
    (asker, other) => move(world, asker, other, other.rank + 1),
  );
  handleAbout(world, "master", m.CMSG_GUILD_LEADER, ({ player, guild, member }, heir) => {
    if (heir === member) return answer(world, player, GuildResult.INVALID_NAME);
    saveMember(world, { ...member, rank: OFFICER_RANK });
    saveMember(world, { ...heir, rank: MASTER_RANK });
    announce(world, guild, GuildEvent.LEADER_CHANGED, [nameOf(world, member), nameOf(world, heir)]);
  });

  handleFor(world, "master", m.CMSG_GUILD_RANK, ({ player, guild }, { rank, rights: wanted, name }) => {
    if (rank >= guild.ranks.length) return answer(world, player, GuildResult.INTERNAL_ERROR);
    if (!isLabel(name, m.GUILD_TEXT_LIMITS.rank)) return answer(world, player, GuildResult.INVALID_NAME);
    const rights = rank === MASTER_RANK ? ALL_RIGHTS : wanted & ALL_RIGHTS | BASE_RIGHTS;
    setRanks(world, guild, guild.ranks.with(rank, { name, rights }));
  });
  handleFor(world, "master", m.CMSG_GUILD_ADD_RANK, ({ player, guild }, { name }) => {
    if (guild.ranks.length >= m.MAX_GUILD_RANKS) return answer(world, player, GuildResult.RANKS_LOCKED);
    if (!isLabel(name, m.GUILD_TEXT_LIMITS.rank)) return answer(world, player, GuildResult.INVALID_NAME);
    setRanks(world, guild, [...guild.ranks, { name, rights: PLAIN_RIGHTS }]);
  });
  handleFor(world, "master", m.CMSG_GUILD_DEL_RANK, ({ player, guild }) => {
    const lowest = guild.ranks.length - 1;
    if (lowest < FIRST_RANKS.length) return answer(world, player, GuildResult.RANKS_LOCKED);
    if (membersOf(world, guild).some(({ rank }) => rank === lowest)) {
      return answer(world, player, GuildResult.RANK_IN_USE);
    }
    setRanks(world, guild, guild.ranks.slice(0, lowest));
  });
}

/** Both the old rank and the new must be below the asker's own. */
function move(world: World, { player, guild, member }: Asker, other: Member, rank: number): void {
  const name = nameOf(world, other);
  if (other === member) return answer(world, player, GuildResult.INVALID_NAME);
  if (Math.min(rank, other.rank) <= member.rank) {
    return answer(world, player, GuildResult.RANK_TOO_HIGH, name);
  }
  if (rank >= guild.ranks.length) return answer(world, player, GuildResult.RANK_TOO_LOW, name);
  saveMember(world, { ...other, rank });
  const event = rank < other.rank ? GuildEvent.PROMOTED : GuildEvent.DEMOTED;
  announce(world, guild, event, [nameOf(world, member), name, guild.ranks[rank].name]);
}

function setRanks(world: World, before: Guild, ranks: readonly Rank[]): void {
  const guild = amendGuild(world, before, { ranks }), present = presentIn(world, guild);
  describeGuild(world, guild, present);
  sendRoster(world, guild, present);
}
