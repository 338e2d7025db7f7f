/** The logon server and the bridge's client hold a true logon, in which one message is spoilt on its way. */
import assert from "node:assert/strict";
import { MemoryAccounts } from "../../../auth/accounts/memory.ts";
import { createAccount } from "../../../auth/accounts/rules.ts";
import {
  challengeFor,
  clientLayouts,
  encodeClientMessage,
  encodeServerMessage,
  type LogonKind,
  LogonOpcode,
  serverLayouts,
} from "../../../auth/protocol/messages.ts";
import { LogonStream } from "../../../auth/protocol/stream.ts";
import { MemoryRealms } from "../../../auth/realms/memory.ts";
import { startAuthServer } from "../../../auth/server.ts";
import { Deadline } from "../../../bridge/client/login/deadline.ts";
import { logOn } from "../../../bridge/client/login/logon.ts";
import type { ClientOptions } from "../../../bridge/client/options.ts";
import { Refusal } from "../../../bridge/contract/errors.ts";
import { concatBytes, WireError } from "../../../lib/bytes.ts";
import type { Layout } from "../../../lib/layout.ts";
import { MemoryNetwork } from "../../../lib/net/memory.ts";
import type { Link } from "../../../lib/net/network.ts";
import type { Random } from "../../../lib/random.ts";
import { VirtualClock } from "../../../lib/virtual_clock.ts";
import { inPieces, spoilt } from "../inputs/bytes.ts";
import { drawn } from "../inputs/layouts.ts";
import { oddText, several } from "../inputs/values.ts";
import { REFUSED, type Target, type Trial } from "../trial.ts";

type Sender = "fromClient" | "fromServer";

const KINDS = Object.keys(LogonOpcode) as LogonKind[];
const SERVER = { host: "127.0.0.1", port: 3724 }, GO_BETWEEN = { host: "127.0.0.1", port: 3725 };
const MESSAGES_IN_A_LOGON = 6;

export const target: Target = {
  quickCases: 500,
  play: (trial) => trial.random.chance(10) ? spoiltLogon(trial) : stream(trial),
};

function anyMessage(random: Random, sender: Sender): Uint8Array {
  const kind = random.pick(KINDS), text = (): string => oddText(random).replaceAll("\0", "").slice(0, 80);
  if (sender === "fromClient" && (kind === "challenge" || kind === "reconnectChallenge")) {
    return encodeClientMessage(challengeFor(random.chance(50) ? "ann" : text(), kind));
  }
  if (sender === "fromServer" && kind === "realmList") {
    const realm = { type: 0, flags: 0, population: 1, characterCount: 0, category: 1, id: 1 };
    const realms = several(random, 0, 3, () => ({ ...realm, name: text(), address: `${text()}:${text()}` }));
    return encodeServerMessage({ kind, realms });
  }
  const layout: Layout<unknown> = (sender === "fromClient" ? clientLayouts : serverLayouts)[kind];
  return concatBytes(Uint8Array.of(LogonOpcode[kind]), drawn(random, layout)?.bytes ?? new Uint8Array());
}

/** Where the bytes were split must change nothing. */
async function stream(trial: Trial): Promise<void> {
  const { random } = trial, sender = random.pick(["fromClient", "fromServer"] as const);
  const sound = concatBytes(...several(random, 1, 4, () => anyMessage(random, sender)));
  const bytes = random.chance(85) ? spoilt(random, sound) : sound;
  function read(pieces: Uint8Array[]): unknown[] {
    const stream = LogonStream[sender](), messages: unknown[] = [];
    try {
      for (const piece of pieces) {
        stream.push(piece);
        for (let message; (message = stream.next());) messages.push(message);
      }
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
      messages.push(REFUSED);
    }
    return messages;
  }
  await trial.feed(bytes, () => {
    const messages = read([bytes]);
    assert.deepEqual(read(inPieces(random, bytes)), messages);
    return messages.at(-1);
  });
}

async function spoiltLogon(trial: Trial): Promise<void> {
  const { random } = trial, clock = new VirtualClock(), network = new MemoryNetwork();
  const accounts = new MemoryAccounts(clock), realms = new MemoryRealms(), said: string[] = [];
  await createAccount(accounts, "ann", "secret");
  await realms.registerRealm({ id: 1, name: "Valley", port: 8085 });
  const warn = (_: string, { reason }: Record<string, unknown>): void => void said.push(String(reason));
  const server = await startAuthServer({ network, clock, accounts, realms, warn, address: SERVER });

  let untilSpoilt = random.int(0, MESSAGES_IN_A_LOGON - 1), toClient: Link;
  function pass(to: Link, bytes: Uint8Array, sender: Sender): void {
    if (untilSpoilt-- === 0) bytes = random.chance(70) ? spoilt(random, bytes) : anyMessage(random, sender);
    said.push(`${sender} ${bytes.toHex()}`);
    for (const piece of inPieces(random, bytes)) to.write(piece);
  }
  const toServer = await network.connect(SERVER, () => ({
    received: (bytes) => pass(toClient, bytes, "fromServer"),
    closed: () => toClient.close(),
  }));
  await network.listen(GO_BETWEEN, (link) => {
    toClient = link;
    return { received: (bytes) => pass(toServer, bytes, "fromClient"), closed: () => toServer.close() };
  });

  const options = { network, clock, auth: GO_BETWEEN } as unknown as ClientOptions;
  const account = { account: "ann", password: "secret" };
  await trial.feed(said, () => clock.run(logOn(options, account, new Deadline(clock, 1000))), Refusal);
  // It answers so to whatever its own code throws.
  assert.equal(server.counts().logons.busy, 0);
}
