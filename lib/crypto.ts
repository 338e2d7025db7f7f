/** The project's only use of a crypto library, so that replacing it is a one-file change. */
import { createHash, createHmac, timingSafeEqual } from "node:crypto";

type Hashable = Uint8Array | string;

function digest(algorithm: string, parts: readonly Hashable[]): Uint8Array {
  const hash = createHash(algorithm);
  for (const part of parts) hash.update(part);
  return new Uint8Array(hash.digest());
}

/** Only where the game's protocol asks for it. */
export function md5(...parts: readonly Hashable[]): Uint8Array {
  return digest("md5", parts);
}

export function sha1(...parts: readonly Hashable[]): Uint8Array {
  return digest("sha1", parts);
}

export function sha256(...parts: readonly Hashable[]): Uint8Array {
  return digest("sha256", parts);
}

export function hmacSha256(key: Hashable, message: Hashable): Uint8Array {
  return new Uint8Array(createHmac("sha256", key).update(message).digest());
}

/** Compares in constant time. Hashing first hides the lengths too. */
export function secretsMatch(one: Hashable, other: Hashable): boolean {
  return timingSafeEqual(sha256(one), sha256(other));
}

export function randomBytes(count: number): Uint8Array {
  return crypto.getRandomValues(new Uint8Array(count));
}

/** 256 random bits as 64 hex digits. */
export function randomSecret(): string {
  return randomBytes(32).toHex();
}
