/** Lines that are kept up to a limit, and counted past it, so that a reader learns what was cut. */
export class CappedText {
  #text = "";
  #cut = 0;

  constructor(readonly limit: number) {}

  /** `length` is the line's true length, where it was shortened on its way here. */
  add(line: string, length: number = line.length): this {
    const room = this.#cut > 0 ? 0 : Math.max(0, this.limit - this.#text.length);
    const kept = line.slice(0, room);
    if (room > 0) this.#text += `${kept}\n`;
    this.#cut += length - kept.length;
    return this;
  }

  /** Gives what was kept, with a note of the rest, and starts afresh. */
  take(): string {
    const note = this.#cut > 0 ? `[${this.#cut} more characters were cut; the limit is ${this.limit}]\n` : "";
    const text = (this.#text + note).slice(0, -1);
    this.#text = "";
    this.#cut = 0;
    return text.toWellFormed();
  }
}
