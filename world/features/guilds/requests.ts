/** The checks that every request of a member goes through, and how it is answered. */
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import type { ClientMessage } from "../../protocol/message.ts";
import {
  GuildCommand,
  GuildResult,
  SMSG_GUILD_COMMAND_RESULT,
  SMSG_GUILD_EVENT,
} from "../../protocol/messages/guilds.ts";
import { Allowance, echoOf, notify } from "../chat/api.ts";
import { type Guild, guildOf, hasRight, MASTER_RANK, type Member, memberOf, presentIn } from "./state.ts";

export interface Asker {
  readonly player: Player;
  readonly guild: Guild;
  readonly member: Member;
}

/** A `GuildRight`, or being a member at all, or the guild master. */
type Needs = number | "member" | "master";

/** A roster is costly to make, and most other requests are told to the whole guild. */
export const requests = new Allowance(50);

/** Where it is not, the player is told so. */
export function isWithinRate(world: World, player: Player): boolean {
  if (requests.take(world, player)) return true;
  notify(world, player, "That is too much to ask of a guild at once. Wait a few seconds.");
  return false;
}

export function handleFor<T>(
  world: World,
  needs: Needs,
  message: ClientMessage<T>,
  deed: (asker: Asker, body: T) => void,
): void {
  world.handle(message, "any", (player, body) => {
    if (!isWithinRate(world, player)) return;
    const { id } = player.session.character, member = memberOf(world, id), guild = guildOf(world, id);
    if (!member || !guild) answer(world, player, GuildResult.NOT_IN_GUILD, "", GuildCommand.CREATE);
    else if (meets(guild, member, needs)) deed({ player, guild, member }, body);
    else answer(world, player, GuildResult.NOT_ALLOWED);
  });
}

/** For a request that names a member, who may be away. */
export function handleAbout<T extends { name: string }>(
  world: World,
  needs: Needs,
  message: ClientMessage<T>,
  deed: (asker: Asker, other: Member, body: T) => void,
): void {
  handleFor(world, needs, message, (asker, body) => {
    const other = memberOf(world, world.roster.named(body.name)?.id ?? 0);
    if (other?.guild === asker.guild.id) deed(asker, other, body);
    else answer(world, asker.player, GuildResult.NOT_A_MEMBER, body.name);
  });
}

export function answer(
  world: World,
  player: Player,
  result: number,
  name: string = "",
  command: number = GuildCommand.INVITE,
): void {
  world.send(player, SMSG_GUILD_COMMAND_RESULT, { command, name: echoOf(name), result });
}

export function announce(
  world: World,
  guild: Guild,
  event: number,
  words: readonly string[],
  characterId: number = 0,
): void {
  world.sendToAll(presentIn(world, guild), SMSG_GUILD_EVENT, { event, words, member: BigInt(characterId) });
}

function meets(guild: Guild, member: Member, needs: Needs): boolean {
  if (needs === "member") return true;
  return needs === "master" ? member.rank === MASTER_RANK : hasRight(guild, member, needs);
}
