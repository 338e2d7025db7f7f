/** The crowd and those who misbehave in it, on a thread of their own so that they delay no measurement. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { LOOPBACK } from "../../../app/addresses.ts";
import type { Link, Network } from "../../../lib/net/network.ts";
import { tcp } from "../../../lib/net/tcp.ts";
import { VirtualClock } from "../../../lib/virtual_clock.ts";
import { optionsOverTcp } from "../../../tests/support/tcp_player.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { enter, type Entered } from "./entering.ts";
import {
  type Abuse,
  ABUSES,
  ACCOUNTS,
  BEAT_MS,
  BYSTANDERS,
  CHANNEL,
  FLOODERS,
  HONEST,
  PER_BEAT,
  type Port,
} from "./kinds.ts";

export interface Order {
  readonly name: string;
  readonly ms: number;
}

type Player = Entered & { readonly socket: Socket };

/** Within what a guild lets one member ask. */
const INVITE_EVERY_MS = 105;
const AT_ONCE = 20;

const ports: Record<Port, number> = workerData;
// Its clock stands still, so that no client pings and then misses the answer.
const options = { ...await optionsOverTcp({ host: LOOPBACK, port: ports.auth }), clock: new VirtualClock() };

function dial(port: number): Socket {
  return connect({ host: LOOPBACK, port, noDelay: true }).on("error", () => {});
}

/** With its socket, which the usual network keeps to itself. */
async function enterBare(index: number): Promise<Player> {
  const socket = dial(ports.world).pause();
  const link: Link = {
    remoteHost: LOOPBACK,
    localHost: LOOPBACK,
    backlog: 0,
    write: (bytes) => void socket.write(bytes),
    close: () => void socket.destroy(),
  };
  const network: Network = {
    ...tcp,
    connect(address, attach): Promise<Link> {
      if (address.port !== ports.world) return tcp.connect(address, attach);
      const peer = attach(link);
      socket.on("data", (bytes: Uint8Array) => peer.received(new Uint8Array(bytes))).on(
        "close",
        () => peer.closed(),
      ).resume();
      return Promise.resolve(link);
    },
  };
  const player = await enter({ ...options, network }, index);
  player.connection.send(m.CMSG_JOIN_CHANNEL, { channel: CHANNEL, password: "" });
  // From here on it takes what it is sent, and looks at none of it.
  socket.removeAllListeners("data").on("data", () => {});
  return { ...player, socket };
}

async function inBatches<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  const all: T[] = [];
  while (all.length < count) {
    all.push(
      ...await Promise.all(
        Array.from({ length: Math.min(AT_ONCE, count - all.length) }, (_, i) => make(all.length + i)),
      ),
    );
  }
  return all;
}

/** All join one channel and one guild, whose master then leaves. */
async function gatherCrowd(): Promise<void> {
  const crowd = await inBatches(FLOODERS + BYSTANDERS, (i) => enterBare(HONEST + i));
  const { connection: master } = await enter(options, ACCOUNTS - 1);
  master.send(m.CMSG_GUILD_CREATE, { name: "Bench" });
  for (const { connection, name } of crowd) {
    await delay(INVITE_EVERY_MS);
    master.send(m.CMSG_GUILD_INVITE, { name });
    master.send(m.CMSG_QUERY_TIME, {});
    await master.next(m.SMSG_QUERY_TIME_RESPONSE);
    connection.send(m.CMSG_GUILD_ACCEPT, {});
  }
  await delay(INVITE_EVERY_MS);
  master.send(m.CMSG_GUILD_INFO, {});
  assert.equal((await master.next(m.SMSG_GUILD_INFO)).characters, crowd.length + 1);
  master.close();
}

async function misbehave({ strangers = 0, trickle, flood, neverReads }: Abuse, ms: number): Promise<void> {
  // They log in anew, since the last abuse may have cost them their connections.
  const flooders = flood ? await inBatches(FLOODERS, (i) => enterBare(HONEST + i)) : [];
  const open: [Socket, Port][] = [];
  for (const port of ["auth", "world", "portal"] as const) {
    await inBatches(strangers, (): Promise<unknown> => {
      const socket = dial(ports[port]).resume();
      open.push([socket, port]);
      return once(socket, "connect").catch(() => {});
    });
  }
  if (neverReads) flooders.forEach(({ socket }) => socket.pause());
  parentPort!.postMessage("begun");
  for (let beat = 0, end = performance.now() + ms; performance.now() < end; beat++, await delay(BEAT_MS)) {
    if (trickle) { for (const [socket, port] of open) trickle(socket, port, beat); }
    for (const player of flooders) {
      player.socket.cork();
      for (let i = 0; i < PER_BEAT; i++) flood!(player, beat * PER_BEAT + i);
      player.socket.uncork();
    }
  }
  for (const [socket] of open) socket.destroy();
}

await gatherCrowd();
parentPort!.on("message", async ({ name, ms }: Order) => {
  await misbehave(ABUSES[name], ms);
  parentPort!.postMessage("ended");
});
parentPort!.postMessage("gathered");
