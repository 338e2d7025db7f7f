import assert from "node:assert/strict";
import { concatBytes, WireError } from "../../lib/bytes.ts";
import { needsShared, readSharedJson } from "../../tests/support/needs.ts";
import { challengeFor, encodeClientMessage, encodeServerMessage } from "./messages.ts";
import { LogonStream } from "./stream.ts";

function samples(pattern: RegExp) {
  const all = readSharedJson("protocol/sample-messages.json") as { message: string; hex: string }[];
  return all.filter(({ message }) => pattern.test(message)).map(({ hex }) => Uint8Array.fromHex(hex));
}

function readInPieces<T>(
  stream: { push(bytes: Uint8Array): void; next(): T | undefined },
  data: Uint8Array,
  size: number,
) {
  const messages: T[] = [];
  for (let at = 0; at < data.length; at += size) {
    stream.push(data.slice(at, at + size));
    for (let message; (message = stream.next());) messages.push(message);
  }
  return messages;
}

Deno.test(
  "sample client messages decode and encode to the same bytes, however they are split",
  needsShared,
  () => {
    const sent = samples(/^CMD_.*_Client$/);
    for (const size of [1, 2, 7, 100, 10_000]) {
      const messages = readInPieces(LogonStream.fromClient(), concatBytes(...sent), size);
      assert.deepEqual(messages.map(encodeClientMessage), sent);
      assert.deepEqual(messages[0], {
        kind: "challenge",
        protocolVersion: 3,
        client: {
          ...{ major: 1, minor: 12, patch: 1, build: 5875, platform: "x86", os: "Win", locale: "enGB" },
          ...{ utcOffsetMinutes: 60, address: Uint8Array.of(127, 0, 0, 1), accountName: "A" },
        },
      });
    }
  },
);

Deno.test(
  "sample server messages decode and encode to the same bytes, however they are split",
  needsShared,
  () => {
    // The samples end a realm list with 0, where working servers send 2.
    const sent = samples(/^CMD_.*_Server$/).map((data) => data[0] === 16 ? data.with(-2, 2) : data);
    for (const size of [1, 2, 7, 100, 10_000]) {
      const messages = readInPieces(LogonStream.fromServer(), concatBytes(...sent), size);
      assert.deepEqual(messages.map(encodeServerMessage), sent);
      assert.deepEqual(messages.at(-1), {
        kind: "realmList",
        realms: [{
          type: 0,
          flags: 3,
          name: "A",
          address: "A",
          population: 400,
          characterCount: 1,
          category: 0,
          id: 2,
        }],
      });
    }
  },
);

Deno.test("unknown opcodes, oversized challenges and lying lengths are refused", () => {
  const lyingName = encodeClientMessage(challengeFor("ann")).with(33, 2);
  for (
    const data of [Uint8Array.of(99), Uint8Array.of(0, 3, 255, 255), Uint8Array.of(0, 3, 0, 0), lyingName]
  ) {
    assert.throws(() => readInPieces(LogonStream.fromClient(), data, 1), WireError);
  }
});
