/** Channels. `General` stands for your zone's; any name that is not the game's own opens a private one. */
import type { ActionArguments } from "../../contract/actions.ts";
import type { ChannelCommand, ChannelMember } from "../../contract/social.ts";
import type { Game, Heard } from "../game.ts";
import { type Outcome, Refused } from "../outcome.ts";
import { inWords } from "../receipts.ts";
import { request } from "../requests.ts";

type Action = "channel_join" | "channel_leave" | "channel_list" | "channel_say" | "channel_manage";

const REFUSALS = /^(wrong_|not_|invalid_|invite_|player_not_|already_)|^(muted|banned|throttled)$/;

/** Fails with `wrong_password`, `banned` or `already_member`. Its lines come in `state.chat`. */
export async function joinChannel(
  game: Game,
  channel: string,
  password?: string,
): Promise<Outcome<"joined">> {
  await ask(game, "channel_join", { channel, password });
  return { ok: true, status: "joined" };
}

/** Fails with `not_member`. */
export async function leaveChannel(game: Game, channel: string): Promise<Outcome<"left">> {
  await ask(game, "channel_leave", { channel });
  return { ok: true, status: "left" };
}

/** Fails with `not_member`, `muted` or, where only moderators may speak, `not_moderator`. */
export async function channelSay(game: Game, channel: string, text: string): Promise<Outcome<"said">> {
  await ask(game, "channel_say", { channel, text });
  return { ok: true, status: "said" };
}

/** Who is in a channel that you are in. */
export async function channelMembers(
  game: Game,
  channel: string,
): Promise<Outcome<"listed", { members: ChannelMember[] }>> {
  const heard = await ask(game, "channel_list", { channel });
  return { ok: true, status: "listed", members: heard.first("SMSG_CHANNEL_LIST")?.members ?? [] };
}

/**
 * `value` is a player's name, or the password; `announcements` and `moderate` are switches. Any member may invite.
 * Fails with `not_moderator`, `not_owner` or `player_not_found`.
 */
export async function manageChannel(
  game: Game,
  channel: string,
  command: ChannelCommand,
  value?: string,
): Promise<Outcome<"done">> {
  await ask(game, "channel_manage", { channel, command, value });
  return { ok: true, status: "done" };
}

async function ask<Name extends Action>(
  game: Game,
  action: Name,
  args: ActionArguments<Name>,
): Promise<Heard> {
  const isZones = args.channel.toLowerCase() === "general";
  const heard = await request(game, action, {
    ...args,
    channel: isZones ? `General - ${game.state.self.zone.name}` : args.channel,
  });
  const refusal = heard.first("SMSG_CHANNEL_NOTIFY", ({ reason }) => REFUSALS.test(reason));
  if (refusal) throw new Refused(refusal.reason, inWords(refusal.reason));
  return heard;
}
