/** A guild's chat, and the texts that it keeps. */
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { ChatType } from "../../protocol/messages/chat.ts";
import * as m from "../../protocol/messages/guilds.ts";
import { type Audience, audiences, isSafeText, notify } from "../chat/api.ts";
import { isIgnoring } from "../friends/api.ts";
import { saveMember } from "./membership.ts";
import { announce, answer, handleAbout, handleFor } from "./requests.ts";
import { sendRoster } from "./roster.ts";
import { amendGuild, guildOf, hasRight, memberOf, presentIn } from "./state.ts";

const { GuildResult, GuildRight, GUILD_TEXT_LIMITS: LIMITS } = m;

export function words(world: World): void {
  audiences.of(world)
    .set(ChatType.GUILD, audienceOf(world, GuildRight.CHAT, GuildRight.HEAR_CHAT))
    .set(ChatType.OFFICER, audienceOf(world, GuildRight.OFFICER_CHAT, GuildRight.HEAR_OFFICERS));

  handleFor(world, GuildRight.SET_MOTD, m.CMSG_GUILD_MOTD, ({ player, guild }, { text = "" }) => {
    if (!accepts(world, player, text, LIMITS.motd)) return;
    announce(world, amendGuild(world, guild, { motd: text }), m.GuildEvent.MOTD, [text]);
  });
  handleFor(world, GuildRight.EDIT_INFO, m.CMSG_GUILD_INFO_TEXT, ({ player, guild }, { text }) => {
    // Only this text may have several lines.
    if (accepts(world, player, text.replace(/[\r\n]/g, " "), LIMITS.info)) {
      amendGuild(world, guild, { information: text });
    }
  });
  const notes = [
    [m.CMSG_GUILD_SET_PUBLIC_NOTE, GuildRight.EDIT_NOTES, "note"],
    [m.CMSG_GUILD_SET_OFFICER_NOTE, GuildRight.EDIT_OFFICER_NOTES, "officerNote"],
  ] as const;
  for (const [message, right, field] of notes) {
    handleAbout(world, right, message, ({ player, guild }, other, { note }) => {
      if (!accepts(world, player, note, LIMITS.note)) return;
      saveMember(world, { ...other, [field]: note });
      sendRoster(world, guild, [player]);
    });
  }
}

function audienceOf(world: World, toSpeak: number, toHear: number): Audience {
  return (speaker) => {
    const { id } = speaker.session.character, guild = guildOf(world, id);
    if (guild && hasRight(guild, memberOf(world, id)!, toSpeak)) {
      return presentIn(world, guild, toHear).filter((hearer) => !isIgnoring(hearer, speaker));
    }
    answer(world, speaker, guild ? GuildResult.NOT_ALLOWED : GuildResult.NOT_IN_GUILD);
    return [];
  };
}

function accepts(world: World, player: Player, text: string, limit: number): boolean {
  if (text.length <= limit && isSafeText(world.content, text)) return true;
  notify(
    world,
    player,
    `That text holds ${limit} characters at most, and no broken link or control character.`,
  );
  return false;
}
