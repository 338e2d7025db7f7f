/** Arithmetic in the SRP6 group that the 1.12.1 client uses. Numbers travel little-endian. */

export const PRIME = 0x894B645E89E1535BBDAD5B8B290650530801B18EBFBF5E8FAB3C82872A3E9BB7n;
export const GENERATOR = 7;
export const KEY_BYTES = 32;

export function toNumber(bytes: Uint8Array): bigint {
  return BigInt(`0x${bytes.toReversed().toHex()}`);
}

/** Always 32 bytes: a key that is cut short hashes differently, which fails one logon in 256. */
export function toKey(number: bigint): Uint8Array {
  return Uint8Array.fromHex(number.toString(16).padStart(2 * KEY_BYTES, "0")).reverse();
}

/** The first 16 powers of `base`, one for each hex digit. */
function digitPowers(base: bigint): bigint[] {
  const powers = [1n];
  while (powers.length < 16) powers.push(powers[powers.length - 1] * base % PRIME);
  return powers;
}

export function power(base: bigint, exponent: bigint): bigint {
  const powers = digitPowers(base);
  let result = 1n;
  for (const digit of exponent.toString(16)) {
    for (let i = 0; i < 4; i++) result = result * result % PRIME;
    result = result * powers[parseInt(digit, 16)] % PRIME;
  }
  return result;
}

/** Row `place` holds the generator to the power of each digit at that hex place. */
const generatorRows = [digitPowers(BigInt(GENERATOR))];

/** Five times quicker than {@link power}, since the squarings are done once and kept. */
export function generatorPower(exponent: bigint): bigint {
  const digits = exponent.toString(16);
  let result = 1n;
  for (let place = 0; place < digits.length; place++) {
    generatorRows[place] ??= digitPowers(power(generatorRows[place - 1][1], 16n));
    result = result * generatorRows[place][parseInt(digits[digits.length - 1 - place], 16)] % PRIME;
  }
  return result;
}
