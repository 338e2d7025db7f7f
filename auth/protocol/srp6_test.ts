import assert from "node:assert/strict";
import { needsShared, readSharedJson } from "../../tests/support/needs.ts";
import { PRIME, toKey } from "./group.ts";
import * as srp from "./srp6.ts";

type Vector = Record<string, string>;
const hex = (text: string) => Uint8Array.fromHex(text);
const handshake = (v: Vector) =>
  new srp.ServerHandshake("A", { salt: new Uint8Array(32), verifier: hex(v.v) }, hex(v.b));

const VECTORS: [group: string, result: string, compute: (v: Vector) => Uint8Array][] = [
  ["verifier", "v", (v) => srp.makeCredentials(v.account, v.password, hex(v.salt)).verifier],
  ["server_public_key", "B", (v) => handshake(v).serverPublicKey],
  ["server_secret", "S", (v) => handshake(v).sharedSecret(hex(v.A), hex(v.u))],
  ["session_key", "K", (v) => srp.sessionKeyOf(hex(v.S))],
  [
    "client_proof",
    "M1",
    (v) => srp.clientProofOf(v.account, { salt: hex(v.salt), serverPublicKey: hex(v.B) }, hex(v.A), hex(v.K)),
  ],
  [
    "server_proof",
    "M2",
    (v) => srp.serverProofOf({ clientPublicKey: hex(v.A), clientProof: hex(v.M1) }, hex(v.K)),
  ],
  [
    "reconnect_proof",
    "proof",
    (v) => srp.reconnectProofOf(v.account, hex(v.client_data), hex(v.server_data), hex(v.K)),
  ],
];

for (const [group, result, compute] of VECTORS) {
  Deno.test(`SRP6 vectors: ${group}`, needsShared, () => {
    const vectors = (readSharedJson("protocol/srp-vectors.json") as Record<string, Vector[]>)[group];
    assert.ok(vectors.length > 100);
    for (const vector of vectors) assert.equal(compute(vector).toHex(), vector[result]);
  });
}

Deno.test("both halves agree in any letter case, also where a key starts or ends with a zero byte", () => {
  const credentials = srp.makeCredentials("Ann", "secret", new Uint8Array(32));
  const server = new srp.ServerHandshake("ANN", credentials, new Uint8Array(19).fill(9));
  let keysWithZero = 0;
  for (let seed = 0; seed < 600; seed++) {
    const answer = srp.answerChallenge("ann", "SECRET", server, Uint8Array.of(seed, seed >> 8, 1));
    assert.deepEqual(server.verify(answer), {
      sessionKey: answer.sessionKey,
      serverProof: answer.serverProof,
    });
    if (answer.clientPublicKey[0] === 0 || answer.clientPublicKey[31] === 0) keysWithZero++;
  }
  assert.ok(keysWithZero > 0);
  assert.equal(server.verify(srp.answerChallenge("ann", "wrong", server)), undefined);
});

Deno.test("a public key of 0 or N proves nothing", () => {
  const server = new srp.ServerHandshake("ANN", srp.makeCredentials("ANN", "secret"));
  for (const clientPublicKey of [toKey(0n), toKey(PRIME)]) {
    const clientProof = srp.clientProofOf("ANN", server, clientPublicKey, srp.sessionKeyOf(toKey(0n)));
    assert.equal(server.verify({ clientPublicKey, clientProof }), undefined);
  }
});
