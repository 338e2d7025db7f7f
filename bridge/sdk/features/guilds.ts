/** Guilds. Any of these can fail with `not_in_guild`, or with `not_allowed` where your rank lacks the right. */
import type { GuildRightName, GuildRoster } from "../../contract/social.ts";
import type { Game } from "../game.ts";
import { type Target, unitInReach } from "../names.ts";
import { failure, type Outcome } from "../outcome.ts";
import { demand, guildRequest } from "../requests.ts";

const DONE = { ok: true, status: "done" } as const;

/** Members, ranks and the guild's texts. */
export async function guildRoster(game: Game): Promise<Outcome<"listed", GuildRoster>> {
  const roster = (await guildRequest(game, "guild_roster", {})).first("SMSG_GUILD_ROSTER");
  return roster ? { ok: true, status: "listed", ...roster } : failure("not_in_guild", "You are in no guild.");
}

/** Speaks to the guild, or to its officers. */
export async function guildSay(
  game: Game,
  text: string,
  options?: { officers?: boolean },
): Promise<Outcome<"said">> {
  await guildRequest(game, "guild_say", { ...options, text });
  return { ok: true, status: "said" };
}

/** Answers `state.self.guildInvite`. */
export async function answerGuildInvite(
  game: Game,
  accept: boolean,
): Promise<Outcome<"joined" | "declined">> {
  if (!game.state.self.guildInvite) return failure("no_offer", "Nobody has invited you to a guild.");
  const heard = await guildRequest(game, "guild_invite_response", { accept });
  if (!accept) return { ok: true, status: "declined" };
  const hasJoined = heard.first("SMSG_GUILD_EVENT", ({ reason }) => reason === "joined");
  return hasJoined ? { ok: true, status: "joined" } : failure("no_offer", "The invitation has lapsed.");
}

/** A guild master must first hand over, unless it is the last member. */
export async function leaveGuild(game: Game): Promise<Outcome<"left">> {
  await guildRequest(game, "guild_leave", {}, {
    not_allowed: 'A guild master must first hand over: sdk.manageGuild("leader", name).',
  });
  return { ok: true, status: "left" };
}

/** Ends the guild for good. */
export async function disbandGuild(game: Game): Promise<Outcome<"done">> {
  await guildRequest(game, "guild_disband", {});
  return DONE;
}

/**
 * `name` is a player's; `leader` hands the guild over. For `add_rank` it is the new lowest rank's, and for
 * `create`, on a realm that asks for no charter, the guild's.
 */
export async function manageGuild(
  game: Game,
  command: "invite" | "remove" | "promote" | "demote" | "leader" | "add_rank" | "create",
  name: string,
): Promise<Outcome<"done">> {
  const noCharter = { not_allowed: "On this realm a guild takes a charter. See sdk.buyCharter." };
  await guildRequest(game, "guild_manage", { command, name }, command === "create" ? noCharter : {});
  return DONE;
}

/** The message of the day holds 128 characters, and the information 500. */
export async function setGuildText(
  game: Game,
  which: "motd" | "information",
  text: string,
): Promise<Outcome<"done">> {
  await guildRequest(game, "guild_set_text", { which, text });
  return DONE;
}

/** A note holds 31 characters. */
export async function setGuildNote(
  game: Game,
  name: string,
  note: string,
  options?: { officers?: boolean },
): Promise<Outcome<"done">> {
  await guildRequest(game, "guild_set_note", { ...options, name, note });
  return DONE;
}

/** Gives a rank its name and all of its rights. */
export async function setGuildRank(
  game: Game,
  rank: number,
  name: string,
  rights: GuildRightName[],
): Promise<Outcome<"done">> {
  await guildRequest(game, "guild_set_rank", { rank, name, rights }, {
    internal_error: `The guild has no rank ${rank}. See sdk.guildRoster().`,
  });
  return DONE;
}

/** Removes the lowest. Fails with `rank_in_use`, or with `ranks_locked` at five. */
export async function removeGuildRank(game: Game): Promise<Outcome<"done">> {
  await guildRequest(game, "guild_remove_rank", {});
  return DONE;
}

/** Costs 10 gold, at a tabard designer. */
export async function setGuildEmblem(
  game: Game,
  designer: Target,
  emblem: { style: number; colour: number; borderStyle: number; borderColour: number; background: number },
): Promise<Outcome<"done">> {
  const heard = await guildRequest(game, "guild_set_emblem", {
    ...emblem,
    guid: unitInReach(game, designer).guid,
  });
  demand(heard.first("MSG_SAVE_GUILD_EMBLEM"));
  return DONE;
}
