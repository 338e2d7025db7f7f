/** SRP6 as the 1.12.1 client speaks it, both halves. All bytes are in wire order and of fixed width. */
import { randomBytes, secretsMatch, sha1 } from "../../lib/crypto.ts";
import { GENERATOR, generatorPower, KEY_BYTES, power, PRIME, toKey, toNumber } from "./group.ts";

const MULTIPLIER = 3n;
const PRIVATE_KEY_BYTES = 19;
const SESSION_KEY_BYTES = 40;
const GENERATOR_HASH = sha1(Uint8Array.of(GENERATOR));
const GROUP_HASH = sha1(toKey(PRIME)).map((byte, index) => byte ^ GENERATOR_HASH[index]);

/** What a server keeps in place of a password. */
export interface Credentials {
  readonly salt: Uint8Array;
  readonly verifier: Uint8Array;
}

/** What a client learns from the server's challenge. */
export interface ServerOffer {
  readonly salt: Uint8Array;
  readonly serverPublicKey: Uint8Array;
}

/** What both sides know once the password is proved. */
export interface Agreement {
  readonly sessionKey: Uint8Array;
  readonly serverProof: Uint8Array;
}

export interface ClientAnswer {
  readonly clientPublicKey: Uint8Array;
  readonly clientProof: Uint8Array;
}

/** Names and passwords are hashed in upper case, which the client applies to a-z alone. */
export function clientUpperCase(text: string): string {
  return text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

export function makeCredentials(
  name: string,
  password: string,
  salt: Uint8Array = randomBytes(KEY_BYTES),
): Credentials {
  return { salt, verifier: toKey(generatorPower(passwordKey(name, password, salt))) };
}

/** The server's half of one logon. */
export class ServerHandshake implements ServerOffer {
  readonly salt: Uint8Array;
  readonly serverPublicKey: Uint8Array;
  readonly #name: string;
  readonly #verifier: bigint;
  readonly #privateKey: bigint;

  constructor(
    name: string,
    credentials: Credentials,
    privateKey: Uint8Array = randomBytes(PRIVATE_KEY_BYTES),
  ) {
    this.#name = name;
    this.#verifier = toNumber(credentials.verifier);
    this.#privateKey = toNumber(privateKey);
    this.salt = credentials.salt;
    this.serverPublicKey = toKey((MULTIPLIER * this.#verifier + generatorPower(this.#privateKey)) % PRIME);
  }

  /** Undefined unless the client knows the password. */
  verify({ clientPublicKey, clientProof }: ClientAnswer): Agreement | undefined {
    // With a key of 0 or N the secret is 0, whatever the password.
    if (toNumber(clientPublicKey) % PRIME === 0n) return undefined;
    const scrambler = sha1(clientPublicKey, this.serverPublicKey);
    const sessionKey = sessionKeyOf(this.sharedSecret(clientPublicKey, scrambler));
    const expected = clientProofOf(this.#name, this, clientPublicKey, sessionKey);
    if (!secretsMatch(expected, clientProof)) return undefined;
    return { sessionKey, serverProof: serverProofOf({ clientPublicKey, clientProof }, sessionKey) };
  }

  sharedSecret(clientPublicKey: Uint8Array, scrambler: Uint8Array): Uint8Array {
    const base = toNumber(clientPublicKey) * power(this.#verifier, toNumber(scrambler)) % PRIME;
    return toKey(power(base, this.#privateKey));
  }
}

/** The client's half: what to send, and the session key and server's proof to expect. */
export function answerChallenge(
  name: string,
  password: string,
  offer: ServerOffer,
  privateKey: Uint8Array = randomBytes(PRIVATE_KEY_BYTES),
): ClientAnswer & Agreement {
  const ownKey = toNumber(privateKey), secretKey = passwordKey(name, password, offer.salt);
  const clientPublicKey = toKey(generatorPower(ownKey));
  const scrambler = toNumber(sha1(clientPublicKey, offer.serverPublicKey));
  const base = (toNumber(offer.serverPublicKey) + MULTIPLIER * (PRIME - generatorPower(secretKey))) % PRIME;
  const sessionKey = sessionKeyOf(toKey(power(base, ownKey + scrambler * secretKey)));
  const answer = { clientPublicKey, clientProof: clientProofOf(name, offer, clientPublicKey, sessionKey) };
  return { ...answer, sessionKey, serverProof: serverProofOf(answer, sessionKey) };
}

/** Hashes the secret's even and odd bytes apart. Leading zero bytes are dropped in pairs. */
export function sessionKeyOf(sharedSecret: Uint8Array): Uint8Array {
  let secret = sharedSecret;
  while (secret[0] === 0) secret = secret.subarray(2);
  const halves = [0, 1].map((parity) => sha1(secret.filter((_, index) => index % 2 === parity)));
  return new Uint8Array(SESSION_KEY_BYTES).map((_, index) => halves[index % 2][index >> 1]);
}

export function clientProofOf(
  name: string,
  { salt, serverPublicKey }: ServerOffer,
  clientPublicKey: Uint8Array,
  sessionKey: Uint8Array,
): Uint8Array {
  return sha1(GROUP_HASH, sha1(clientUpperCase(name)), salt, clientPublicKey, serverPublicKey, sessionKey);
}

export function serverProofOf(answer: ClientAnswer, sessionKey: Uint8Array): Uint8Array {
  return sha1(answer.clientPublicKey, answer.clientProof, sessionKey);
}

export function reconnectProofOf(
  name: string,
  clientData: Uint8Array,
  serverData: Uint8Array,
  sessionKey: Uint8Array,
): Uint8Array {
  return sha1(clientUpperCase(name), clientData, serverData, sessionKey);
}

function passwordKey(name: string, password: string, salt: Uint8Array): bigint {
  return toNumber(sha1(salt, sha1(clientUpperCase(`${name}:${password}`))));
}
