/** The ways in which the benchmark's clients misbehave. Each keeps under the rate that would disconnect it at once. */
import type { Socket } from "node:net";
import { ITEMS } from "../../../data/starter/ids.ts";
import { utf8 } from "../../../lib/bytes.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { Entered } from "./entering.ts";

export const CHANNEL = "Bench";
export const HONEST = 2, BYSTANDERS = 180, FLOODERS = 20;
/** The last founds the crowd's guild. */
export const ACCOUNTS = HONEST + FLOODERS + BYSTANDERS + 1;
/** A flooder sends `PER_BEAT` packets in each, and a trickler one byte. */
export const BEAT_MS = 20, PER_BEAT = 5;

export type Port = "auth" | "world" | "portal";

export interface Abuse {
  /** Connections that prove no account, to each port. */
  readonly strangers?: number;
  trickle?(socket: Socket, port: Port, beat: number): void;
  flood?(player: Entered, count: number): void;
  readonly neverReads?: boolean;
}

/** Each announces more than will ever come. */
const OPENINGS: Readonly<Record<Port, Uint8Array>> = {
  auth: Uint8Array.of(0, 3, 0x1d, 0x01),
  world: Uint8Array.of(0x27, 0x10, 0xed, 0x01, 0, 0),
  portal: utf8("GET / HTTP/1.1\r\nHost: bench\r\nX: "),
};
const EVERYONE = {
  minLevel: 0,
  maxLevel: 100,
  name: "",
  guild: "",
  raceMask: 0xffff,
  classMask: 0xffff,
  zones: [],
  words: [],
};
const LINES = [
  { type: m.ChatType.CHANNEL, language: m.Language.COMMON, to: CHANNEL },
  { type: m.ChatType.YELL, language: m.Language.COMMON },
  { type: m.ChatType.GUILD, language: m.Language.ADDON },
];

function query({ connection }: Entered, count: number): void {
  [
    () => connection.send(m.CMSG_WHO, EVERYONE),
    () => connection.send(m.CMSG_GUILD_ROSTER, {}),
    () => connection.send(m.CMSG_CHANNEL_LIST, { channel: CHANNEL }),
    () => connection.send(m.CMSG_ITEM_QUERY_SINGLE, { entry: ITEMS.hearthstone, guid: 0n }),
    () => connection.send(m.CMSG_NAME_QUERY, { guid: 1n }),
  ][count % PER_BEAT]();
}

export const ABUSES: Readonly<Record<string, Abuse>> = {
  "No abuse": {},
  "Idle connections": { strangers: 1900 },
  "A byte at a time": {
    strangers: 100,
    trickle: (socket, port, beat) => void socket.write(beat === 0 ? OPENINGS[port] : "a"),
  },
  "Clients that never read": {
    neverReads: true,
    flood: ({ connection }) => connection.send(m.CMSG_CHANNEL_LIST, { channel: CHANNEL }),
  },
  "A flood of queries": { flood: query },
  "A flood of moves": {
    flood: ({ connection, pose }, time) =>
      connection.send(m.MOVE_REPORTS.SET_FACING, { info: { flags: 0, time, pose, fallTime: 0 } }),
  },
  "A flood of chat": {
    flood: ({ connection }, count) =>
      connection.send(m.CMSG_MESSAGECHAT, { ...LINES[count % LINES.length], text: "spam ".repeat(46) }),
  },
};
