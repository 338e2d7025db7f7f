import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import * as fc from "fast-check";
import { concatBytes, WireError } from "../../lib/bytes.ts";
import { decode, encode } from "../../lib/layout.ts";
import { needsShared, readSharedJson, sharedPath } from "../../tests/support/needs.ts";
import { CLIENT_MESSAGES, SERVER_MESSAGES } from "./catalogue.ts";
import { HeaderCipher, worldProof } from "./cipher.ts";
import { PacketReader } from "./framing.ts";
import { CLIENT_HEADER_BYTES, decodeBody, encodePacket } from "./message.ts";
import * as m from "./messages/mod.ts";

const hex = Uint8Array.fromHex;
const isCompressed = (name) => /COMPRESSED|AUTH_SESSION/.test(name);

const unbundle = ([low, high, ...body]) =>
  decodeBody(SERVER_MESSAGES.get(low | high << 8), Uint8Array.from(body));

/** Every number and text in a value, whatever its fields are called. */
function leaves(value) {
  if (value instanceof Uint8Array) return [...value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(leaves) : [value];
}

Deno.test("the world proof and the header cipher match the vectors", needsShared, () => {
  const vectors = readSharedJson("protocol/srp-vectors.json");
  const seed = (text) => new DataView(hex(text).buffer).getUint32(0, true);
  for (const v of vectors.world_proof) {
    assert.equal(worldProof(v.account, seed(v.client_seed), seed(v.server_seed), hex(v.K)).toHex(), v.proof);
  }
  for (const v of vectors.header_encrypt) {
    const data = hex(v.plain);
    new HeaderCipher(hex(v.K)).encrypt(data);
    assert.equal(data.toHex(), v.cipher);
    new HeaderCipher(hex(v.K)).decrypt(data);
    assert.equal(data.toHex(), v.plain);
  }
});

Deno.test("the sample messages decode to their values and encode to their bytes", needsShared, () => {
  const samples = readSharedJson("protocol/sample-messages.json").filter((s) => s.protocol !== "login");
  for (const sample of samples) {
    const isClient = /^CMSG|_Client$/.test(sample.message);
    const reader = new PacketReader(isClient ? "client" : "server");
    reader.push(hex(sample.hex));
    const { opcode, body } = reader.next();
    const message = (isClient ? CLIENT_MESSAGES : SERVER_MESSAGES).get(opcode);
    assert.ok(message, `${sample.message} is not declared`);
    assert.equal(message.name, sample.message.replace(/_(Client|Server)$/, ""));
    const value = decode(message.layout, body);
    if (isCompressed(message.name)) {
      assert.deepEqual(decode(message.layout, encode(message.layout, value)), value);
    } else assert.equal(encodePacket(message, value).toHex(), sample.hex, sample.message);

    // The reference names its enumerators and fields otherwise, so only its plain floats and lower-case texts compare.
    const ours = leaves(value.packets?.map(unbundle) ?? value);
    for (const theirs of leaves(sample.values)) {
      if (typeof theirs === "number" && !Number.isInteger(theirs)) {
        assert.ok(
          ours.some((n) => typeof n === "number" && Math.abs(n - theirs) < 0.01),
          `${sample.message}: ${theirs}`,
        );
      } else if (typeof theirs === "string" && /^[A-Z][a-z]/.test(theirs)) {
        assert.ok(ours.includes(theirs), `${sample.message}: ${theirs}`);
      }
    }
  }
});

Deno.test("every packet of a CMaNGOS capture decodes to its last byte and encodes back", needsShared, () => {
  const lines = gunzipSync(readFileSync(sharedPath("protocol/cmangos-capture.jsonl.gz"))).toString().trim()
    .split("\n");
  assert.equal(lines.length, 2359);
  for (const packet of lines.map((line) => JSON.parse(line))) {
    const message = (packet.from === "client" ? CLIENT_MESSAGES : SERVER_MESSAGES).get(packet.opcode);
    assert.ok(message, `${packet.name} is not declared`);
    const value = decode(message.layout, hex(packet.body));
    if (!isCompressed(packet.name)) {
      assert.equal(encode(message.layout, value).toHex(), packet.body, packet.name);
    }
  }
});

Deno.test("a stream gives the same packets wherever it is split", () => {
  const key = Uint8Array.from({ length: 40 }, (_, i) => 7 * i + 1);
  const texts = ["", "hello", "x".repeat(300), "Grüße"];
  const stream = concatBytes(
    ...texts.map((text) => encodePacket(m.CMSG_MESSAGECHAT, { type: 0, language: 7, text })),
  );
  new HeaderCipher(key).sealPackets(stream, CLIENT_HEADER_BYTES);
  fc.assert(
    fc.property(fc.array(fc.nat(stream.length)), (cuts) => {
      const reader = new PacketReader("client"), heard = [];
      reader.cipher = new HeaderCipher(key);
      const ends = [...cuts.toSorted((a, b) => a - b), stream.length];
      ends.forEach((end, i) => {
        reader.push(stream.slice(ends[i - 1] ?? 0, end));
        for (let packet; (packet = reader.next());) {
          heard.push(decodeBody(m.CMSG_MESSAGECHAT, packet.body).text);
        }
      });
      assert.deepEqual(heard, texts);
    }),
    { seed: 1 },
  );
});

Deno.test("random bytes decode or raise a wire error, and nothing else", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 96, size: "max" }), (body) => {
      for (const message of [...CLIENT_MESSAGES.values(), ...SERVER_MESSAGES.values()]) {
        try {
          decodeBody(message, body);
        } catch (error) {
          assert.ok(error instanceof WireError, `${message.name}: ${error}`);
        }
      }
    }),
    { seed: 2, numRuns: 60 },
  );
});

Deno.test("a path leaves out points that would freeze the client", () => {
  const points = [{ x: 0, y: -20, z: 3 }, { x: 9.9, y: 0, z: 0 }, { x: 10, y: 0, z: 0 }];
  const move = {
    guid: 1n,
    start: points[0],
    splineId: 1,
    type: 0,
    path: { flags: 0x100, durationMs: 1, points },
  };
  const { layout } = m.SMSG_MONSTER_MOVE;
  assert.deepEqual(decode(layout, encode(layout, move)).path.points, [points[0], points[2]]);
});
