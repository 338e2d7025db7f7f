import { bitsToFloat, floatToBits } from "../../lib/bytes.ts";
import { type Guid, highWord, joinGuid, lowWord } from "../protocol/guid.ts";

/** An object's update fields, and which of them its viewers have yet to be told. */
export class Fields {
  readonly words: Uint32Array;
  readonly dirtyMask: Uint32Array;
  #isDirty = false;

  /** `onDirty` is called at the first change after each `markClean`. */
  constructor(count: number, private readonly onDirty: () => void) {
    this.words = new Uint32Array(count);
    this.dirtyMask = new Uint32Array(Math.ceil(count / 32));
  }

  get(index: number): number {
    return this.words[index];
  }

  /** Takes negative values too, and drops any fraction. */
  set(index: number, value: number): void {
    if (this.words[index] === value >>> 0) return;
    this.words[index] = value;
    this.touch(index);
  }

  signed(index: number): number {
    return this.words[index] | 0;
  }

  float(index: number): number {
    return bitsToFloat(this.words[index]);
  }

  setFloat(index: number, value: number): void {
    this.set(index, floatToBits(value));
  }

  guid(index: number): Guid {
    return joinGuid(this.words[index], this.words[index + 1]);
  }

  setGuid(index: number, value: Guid): void {
    this.set(index, lowWord(value));
    this.set(index + 1, highWord(value));
  }

  /** A byte past the fourth lies in the words that follow. */
  byte(index: number, byte: number): number {
    return this.words[index + (byte >> 2)] >>> 8 * (byte & 3) & 0xff;
  }

  setByte(index: number, byte: number, value: number): void {
    const word = index + (byte >> 2), shift = 8 * (byte & 3);
    this.set(word, this.words[word] & ~(0xff << shift) | (value & 0xff) << shift);
  }

  setBytes(index: number, bytes: readonly number[]): void {
    bytes.forEach((value, byte) => this.setByte(index, byte, value));
  }

  hasFlag(index: number, mask: number): boolean {
    return (this.words[index] & mask) !== 0;
  }

  setFlag(index: number, mask: number, isOn: boolean): void {
    this.set(index, isOn ? this.words[index] | mask : this.words[index] & ~mask);
  }

  /** Has a field sent again, as when what it shows to some viewer has changed. */
  touch(index: number): void {
    this.dirtyMask[index >> 5] |= 1 << (index & 31);
    if (this.#isDirty) return;
    this.#isDirty = true;
    this.onDirty();
  }

  isDirty(index: number): boolean {
    return (this.dirtyMask[index >> 5] & 1 << (index & 31)) !== 0;
  }

  markClean(): void {
    this.dirtyMask.fill(0);
    this.#isDirty = false;
  }
}
