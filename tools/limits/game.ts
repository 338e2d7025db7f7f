/** The limits that a game client meets. */
import * as logon from "../../auth/logon/connection.ts";
import * as lockout from "../../auth/logon/lockout.ts";
import * as auth from "../../auth/server.ts";
import { BETWEEN_SEARCHES_MS } from "../../world/features/auctions/mod.ts";
import { MAX_JOINED } from "../../world/features/channels/membership.ts";
import * as channels from "../../world/features/channels/mod.ts";
import { MAX_BANS } from "../../world/features/channels/moderation.ts";
import * as chat from "../../world/features/chat/limits.ts";
import { addonLines } from "../../world/features/chat/mod.ts";
import { MAX_FRIENDS, MAX_IGNORED } from "../../world/features/friends/mod.ts";
import { commandLines } from "../../world/features/gm/mod.ts";
import * as guilds from "../../world/features/guilds/requests.ts";
import * as speed from "../../world/features/movement/speed_check.ts";
import * as tickets from "../../world/features/tickets/state.ts";
import { searches } from "../../world/features/who/mod.ts";
import * as effort from "../../world/kernel/effort.ts";
import { COMMANDS_PER_TICK } from "../../world/kernel/simulation.ts";
import * as channel from "../../world/net/channel.ts";
import * as lobby from "../../world/net/connection.ts";
import { MAX_CLIENT_PACKET_BYTES } from "../../world/protocol/message.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import * as names from "../../world/rules/names.ts";
import * as world from "../../world/server.ts";
import { CHARACTERS_PER_ACCOUNT } from "../../world/store/store.ts";
import { n, type Row, size, time } from "./units.ts";

const rate = ({ limit }: chat.Allowance): string => `${n(limit)} in ${time(chat.WINDOW_MS)}`;
const texts = m.GUILD_TEXT_LIMITS, who = m.WHO_LIMITS;

export const LOGON: readonly Row[] = [
  [
    "Connections",
    `${n(auth.MAX_CONNECTIONS)}, and ${n(auth.MAX_CONNECTIONS_PER_HOST)} from one address`,
    "Closed",
  ],
  ["From connecting to a proved password", time(logon.LOGON_TIMEOUT_MS), "Closed"],
  ["Silence after that", time(logon.IDLE_TIMEOUT_MS), "Closed"],
  ["Input not yet answered", size(logon.MAX_UNANSWERED_BYTES), "Closed"],
  ["Output not read", size(logon.MAX_BACKLOG_BYTES), "Closed"],
  [
    "Wrong passwords",
    `${lockout.WRONG_PASSWORD_LIMIT} in ${time(lockout.WINDOW_MS)}, for an account from one address`,
    `Locked for ${lockout.LOCK_MINUTES} minutes`,
  ],
];

export const CONNECTION: readonly Row[] = [
  [
    "Connections",
    `${n(world.MAX_CONNECTIONS)}; from one address, ${
      n(world.MAX_STRANGERS_PER_HOST)
    } that have proved no account`,
    "Closed",
  ],
  [
    "No whole packet",
    `${time(lobby.HANDSHAKE_MS)} before the handshake, ${time(lobby.SILENCE_MS)} after`,
    "Disconnected",
  ],
  [
    "A packet",
    `${
      n(MAX_CLIENT_PACKET_BYTES)
    } bytes, and it must fit its layout. Bytes after the last field are ignored.`,
    "Disconnected",
  ],
  [
    "Packets",
    `${
      n(channel.PACKET_BURST)
    } at once, then ${channel.PACKETS_PER_SECOND} a second. Each ${channel.BYTES_PER_PACKET} bytes count as one more, and so does each further piece.`,
    "Disconnected",
  ],
  ["Input not yet answered", size(channel.MAX_UNREAD_BYTES), "Disconnected"],
  ["Output not read, or held for a commit", size(channel.MAX_BACKLOG_BYTES), "Disconnected"],
  [
    "Requests at the character screen",
    `${lobby.SCREEN_REQUEST_BURST} at once, then ${lobby.SCREEN_REQUESTS_PER_SECOND} a second`,
    "Disconnected",
  ],
  ["Requests in the world", `${COMMANDS_PER_TICK} a tick`, "They wait"],
  [
    "[Effort](#effort)",
    `${n(effort.EFFORT_PER_TICK)} a tick, and ${
      n(effort.EFFORT_IN_ADVANCE)
    } in advance. A byte encoded counts ${effort.EFFORT_OF.encoding}, and a row looked through ${effort.EFFORT_OF.row}.`,
    "They wait",
  ],
  ["Requests waiting, with no break", time(effort.MAX_BEHIND_MS), "Disconnected"],
];

export const PLAY: readonly Row[] = [
  [
    "Characters",
    `${CHARACTERS_PER_ACCOUNT} for an account; names of ${names.MIN_LETTERS} to ${names.MAX_LETTERS} letters in one script`,
    "Refused",
  ],
  [
    "Running",
    `Its speed plus ${
      Math.round(100 * (speed.TOLERANCE - 1))
    }%, with ${speed.BURST_SECONDS} s in hand for late reports`,
    "Put back",
  ],
  ["Coordinates", "Within a map's tiles", "Disconnected"],
  [
    "A line of chat",
    `${size(m.MAX_CHAT_BYTES)}; whole links to things that exist, no control characters`,
    "Refused",
  ],
  ["Lines and emotes", rate(chat.lines), `Muted for ${time(chat.FLOOD_MUTE_MS)}`],
  [
    "Add-on messages",
    `${size(m.MAX_CHAT_BYTES)} of any kind; ${rate(addonLines)}; to a group, a guild or one player`,
    "Refused",
  ],
  ["Dot-commands", rate(commandLines), "Refused"],
  [
    "Channels",
    `${MAX_JOINED} at once; ${m.MAX_CHANNEL_TEXT} characters for a name or password; ${n(MAX_BANS)} bans`,
    "Refused",
  ],
  ["Joining and inviting to channels", rate(channels.approaches), "Refused"],
  ["Members of a channel listed", n(channels.MAX_LISTED), "Cut short"],
  ["Friends, and those ignored", `${MAX_FRIENDS}, and ${MAX_IGNORED}`, "Refused"],
  ["Searches for players", `${rate(searches)}, with ${who.zones} zones and ${who.words} words`, "Refused"],
  ["Players found", n(who.rows), "Cut short"],
  ["Searches of auctions", `One in ${time(BETWEEN_SEARCHES_MS)}`, "The last waits"],
  ["A member's requests to its guild", rate(guilds.requests), "Refused"],
  [
    "A guild's name; its ranks",
    `${texts.name} letters, digits and single spaces; ${m.MAX_GUILD_RANKS}, with names of ${texts.rank} characters`,
    "Refused",
  ],
  [
    "Message of the day, information, note",
    `${texts.motd}, ${texts.info} and ${texts.note} characters`,
    "Refused",
  ],
  ["The help window", `${size(m.MAX_TICKET_BYTES)}; ${rate(tickets.queries)}`, "Refused"],
];
