/** Makes a sound input of any layout, by letting the layout read from what invents each field as it is asked for. */
import { ByteReader, ByteWriter, floatToBits, utf8, WireError } from "../../../lib/bytes.ts";
import type { Layout } from "../../../lib/layout.ts";
import type { Random } from "../../../lib/random.ts";
import { oddText, oddWord } from "./values.ts";

const TRIES = 40;
/** What is said to remain, even past the end, so that a fixed or a short list can always be read. */
const LONGEST_LIST = 160;

/** Values that mean something where the input goes. */
export interface Vocabulary {
  readonly words: readonly number[];
  readonly guids: readonly bigint[];
  readonly texts: readonly string[];
}

const PLAIN: Vocabulary = { words: [1], guids: [1n], texts: ["Ann"] };

/** Undefined for a layout that checks its bytes as a whole, as one that is compressed does. */
export function drawn<T>(
  random: Random,
  layout: Layout<T>,
  vocabulary: Vocabulary = PLAIN,
): { value: T; bytes: Uint8Array } | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    // Most failures are counts that are too high, so each try is tamer than the last.
    const reader = new InventingReader(random, vocabulary, 45 / (1 + tries));
    try {
      return { value: layout.read(reader), bytes: reader.writer.written() };
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
    }
  }
}

class InventingReader extends ByteReader {
  readonly writer = new ByteWriter();
  readonly #wantedBytes: number;

  constructor(
    private readonly random: Random,
    private readonly vocabulary: Vocabulary,
    private readonly wildPercent: number,
  ) {
    super(new Uint8Array());
    this.#wantedBytes = random.pick([0, 16, 64, 400]);
  }

  override get remaining(): number {
    return this.writer.length < this.#wantedBytes || this.random.chance(80) ? LONGEST_LIST : 0;
  }

  override u8(): number {
    const { random } = this, value = this.#number(() => random.pick([255, random.int(15, 40), random.u32()]));
    this.writer.u8(value);
    return value & 0xFF;
  }

  override u16(): number {
    const value = this.#number(() => this.#word());
    this.writer.u16(value);
    return value & 0xFFFF;
  }

  override i32(): number {
    const value = this.#number(() => this.#word());
    this.writer.u32(value);
    return value | 0;
  }

  override u64(): bigint {
    const { random } = this;
    if (random.chance(15)) return super.u64();
    const value = random.pick(this.vocabulary.guids);
    this.writer.u64(value);
    return value;
  }

  override f32(): number {
    const { random } = this;
    const value = Math.fround(
      random.pick([0, -1, 3e38, 1e-40, random.float(-9, 9), random.float(-500, 500)]),
    );
    this.writer.u32(floatToBits(value));
    return value;
  }

  override bytes(count: number): Uint8Array {
    if (count < 0 || count > 4 * LONGEST_LIST) throw new WireError("is too long to invent");
    const bytes = new Uint8Array(count).map(() => this.random.u32());
    this.writer.bytes(bytes);
    return bytes;
  }

  override text(byteCount: number): string {
    if (byteCount < 0 || byteCount > LONGEST_LIST) throw new WireError("is too long to invent");
    this.writer.bytes(utf8("x".repeat(byteCount)));
    return "x".repeat(byteCount);
  }

  override cString(): string {
    const { random } = this, text = random.chance(65) ? random.pick(this.vocabulary.texts) : oddText(random);
    const value = text.replaceAll("\0", "").toWellFormed();
    this.writer.cString(value);
    return value;
  }

  #number(wild: () => number): number {
    return this.random.chance(this.wildPercent) ? wild() : this.random.pick([0, 0, 0, 1, 1, 2, 3, 4, 6, 7]);
  }

  #word(): number {
    const { random } = this;
    return random.pick([random.pick(this.vocabulary.words), random.int(0, 80), oddWord(random)]);
  }
}
