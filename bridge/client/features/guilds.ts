/** One's guild, and the names of other people's. */
import { ObjectType, PlayerField } from "../../../world/protocol/fields.ts";
import type { BodyOf } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { ActionName } from "../../contract/actions.ts";
import type { GuildRightName } from "../../contract/social.ts";
import type { SocialView } from "../../contract/social_view.ts";
import type { Actions, Game } from "../game.ts";
import { flagNames, verdict } from "../reasons.ts";
import { Lookup } from "../view/lookup.ts";
import type { SeenObject } from "../view/seen_object.ts";
import { lineSender } from "./chat.ts";

type Guild = BodyOf<typeof m.SMSG_GUILD_QUERY_RESPONSE>;

const INVITATION_MS = 60_000;
const ABOUT_A_NAME = {
  create: m.CMSG_GUILD_CREATE,
  invite: m.CMSG_GUILD_INVITE,
  remove: m.CMSG_GUILD_REMOVE,
  promote: m.CMSG_GUILD_PROMOTE,
  demote: m.CMSG_GUILD_DEMOTE,
  leader: m.CMSG_GUILD_LEADER,
  add_rank: m.CMSG_GUILD_ADD_RANK,
} as const;

export function guilds(game: Game): Actions<Extract<ActionName, `guild_${string}`>> {
  const guildOf = knowGuilds(game);
  let guildInvite: SocialView["guildInvite"], lapse: { cancel(): void } | undefined;
  game.connection.onClose(() => lapse?.cancel());
  const dropInvite = (): void => {
    guildInvite = undefined;
    game.touchSelf();
  };
  game.track(m.SMSG_GUILD_INVITE, ({ host, guild }) => {
    guildInvite = { from: host, guild };
    lapse?.cancel();
    lapse = game.clock.after(INVITATION_MS, dropInvite);
  });
  game.unitDetails.push((unit) => ({ guildName: guildOf(unit)?.name }));
  game.selfDetails.push(() => {
    const guild = guildOf(game.self), rank = game.self.fields[PlayerField.GUILD_RANK];
    return { guildInvite, guild: guild && { name: guild.name, rank, rankName: guild.rankNames[rank] } };
  });
  relayNews(game, () => guildOf(game.self)?.rankNames ?? []);

  return {
    guild_roster: () => game.send(m.CMSG_GUILD_ROSTER, {}),
    guild_leave: () => game.send(m.CMSG_GUILD_LEAVE, {}),
    guild_disband: () => game.send(m.CMSG_GUILD_DISBAND, {}),
    guild_remove_rank: () => game.send(m.CMSG_GUILD_DEL_RANK, {}),
    guild_manage: ({ command, name }) => game.send(ABOUT_A_NAME[command], { name }),
    guild_say: ({ text, officers }) =>
      lineSender(game, officers ? m.ChatType.OFFICER : m.ChatType.GUILD)({ text }),
    guild_set_text: ({ which, text }) =>
      game.send<{ text?: string }>(which === "motd" ? m.CMSG_GUILD_MOTD : m.CMSG_GUILD_INFO_TEXT, { text }),
    guild_set_note: ({ officers, ...request }) =>
      game.send(officers ? m.CMSG_GUILD_SET_OFFICER_NOTE : m.CMSG_GUILD_SET_PUBLIC_NOTE, request),
    guild_set_emblem: ({ guid, ...emblem }) =>
      game.send(m.MSG_SAVE_GUILD_EMBLEM_CLIENT, { designer: BigInt(guid), emblem }),
    guild_set_rank({ rank, name, rights }): void {
      const bits = rights.map((right) => m.GuildRight[right.toUpperCase() as Uppercase<GuildRightName>]);
      game.send(m.CMSG_GUILD_RANK, { rank, name, rights: bits.reduce<number>((all, bit) => all | bit, 0) });
    },
    guild_invite_response({ accept }): void {
      game.send(accept ? m.CMSG_GUILD_ACCEPT : m.CMSG_GUILD_DECLINE, {});
      dropInvite();
    },
  };
}

function knowGuilds(game: Game): (unit: SeenObject) => Guild | undefined {
  const known = new Lookup<number, Guild>(game.feed, (id) => game.send(m.CMSG_GUILD_QUERY, { id }));
  game.on(m.SMSG_GUILD_QUERY_RESPONSE, (guild) => known.answer(guild.id, guild));
  return ({ type, fields }) => {
    const id = type === ObjectType.PLAYER ? fields[PlayerField.GUILD_ID] : 0;
    return id ? known.get(id) : undefined;
  };
}

function relayNews(game: Game, rankNames: () => readonly string[]): void {
  game.relay("SMSG_GUILD_INVITE", ({ host, guild }) => ({ from: host, guild }));
  game.relay("SMSG_GUILD_DECLINE", (body) => body);
  game.relay(
    "SMSG_GUILD_COMMAND_RESULT",
    ({ name, result }) => ({ name, ...verdict(m.GuildResult, result) }),
  );
  game.relay("SMSG_GUILD_EVENT", ({ event, words }) => ({ words, ...verdict(m.GuildEvent, event) }));
  game.on(
    m.MSG_SAVE_GUILD_EMBLEM_SERVER,
    ({ result }) => game.feed.emit("MSG_SAVE_GUILD_EMBLEM", () => verdict(m.EmblemResult, result)),
  );
  game.relay("SMSG_GUILD_ROSTER", ({ motd, information, rights, members }) => ({
    motd,
    information,
    ranks: rights.map((bits, rank) => ({ name: rankNames()[rank], rights: flagNames(m.GuildRight, bits) })),
    members: members.map(({ guid: _, isOnline, ...row }) => ({
      ...row,
      online: isOnline,
      class: game.tables.classes.get(row.class)?.name,
      zone: game.tables.areas.get(row.zone)?.name,
    })),
  }));
}
