/** Shows the world server that we hold the session key, and keeps the connection alive. */
import { clientUpperCase } from "../../../auth/protocol/srp6.ts";
import { ByteReader } from "../../../lib/bytes.ts";
import { type Clock, every } from "../../../lib/clock.ts";
import { randomBytes } from "../../../lib/crypto.ts";
import { worldProof } from "../../../world/protocol/cipher.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { Refusal } from "../../contract/errors.ts";
import type { Connection } from "../connection.ts";
import { CLIENT_BUILD } from "../options.ts";
import { reasonFor } from "../reasons.ts";

/** CMaNGOS takes pings under 27 s apart for a speed hack. */
const PING_EVERY_MS = 30_000;
const SEED_BYTES = 4;
const PLACE_BYTES = 4;
/** CMaNGOS throws out a client that lists no addons. This is one of the twelve that come with the game. */
const STOCK_ADDON = { name: "Blizzard_AuctionUI", isSigned: true, checksum: 0x4C1C_776D, urlChecksum: 0 };

/** Call it before the connection opens, since the server speaks first. It lasts as long as the realm's queue. */
export async function shakeHands(
  connection: Connection,
  name: string,
  sessionKey: Uint8Array,
  onQueued: (place: number) => void = () => {},
): Promise<void> {
  const challenge = await connection.next(m.SMSG_AUTH_CHALLENGE);
  const account = clientUpperCase(name), seed = new ByteReader(randomBytes(SEED_BYTES)).u32();
  const proof = worldProof(account, seed, challenge.seed, sessionKey);
  connection.send(m.CMSG_AUTH_SESSION, {
    build: CLIENT_BUILD,
    serverId: 0,
    account,
    seed,
    proof,
    addons: [STOCK_ADDON],
  });
  connection.startCipher(sessionKey);
  const { result } = await connection.next(
    m.SMSG_AUTH_RESPONSE,
    ({ result, details }) => {
      const isQueued = result === m.AuthResult.WAIT_QUEUE;
      if (isQueued) onQueued(new ByteReader(details.subarray(-PLACE_BYTES)).u32());
      return !isQueued;
    },
  );
  if (result === m.AuthResult.OK) return;
  throw new Refusal(
    "login_failed",
    `The world server refused the account: ${reasonFor(m.AuthResult, result)}.`,
  );
}

/** A server that has not answered one ping by the time of the next is taken to be gone. */
export function keepAlive(connection: Connection, clock: Clock): void {
  let sequence = 0, sentAt: number | undefined, latencyMs = 0;
  connection.on(m.SMSG_PONG, () => {
    latencyMs = Math.round(clock.now() - (sentAt ?? clock.now()));
    sentAt = undefined;
  });
  const pings = every(clock, PING_EVERY_MS, () => {
    if (sentAt !== undefined) return connection.close();
    sentAt = clock.now();
    connection.send(m.CMSG_PING, { sequence: ++sequence, latencyMs });
  });
  connection.onClose(() => pings.cancel());
}
