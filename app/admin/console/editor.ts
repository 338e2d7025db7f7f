import type { Key } from "ink";

const MAX_LENGTH = 2000;

export type Keys = Partial<Key>;

/** The line that is being typed, with the usual keys of a shell. */
export class Editor {
  /** On either side of the cursor. */
  before = "";
  after = "";

  get text(): string {
    return this.before + this.after;
  }

  set(text: string): void {
    [this.before, this.after] = [text, ""];
  }

  press(input: string, key: Keys): void {
    const { before, after, text } = this, control = key.ctrl ? input : undefined;
    const last = [...before].at(-1) ?? "", next = [...after][0] ?? "";
    const butLast = before.slice(0, before.length - last.length), butNext = after.slice(next.length);
    if (key.leftArrow) [this.before, this.after] = [butLast, last + after];
    else if (key.rightArrow) [this.before, this.after] = [before + next, butNext];
    else if (key.home || control === "a") [this.before, this.after] = ["", text];
    else if (key.end || control === "e") this.set(text);
    else if (key.backspace) this.before = butLast;
    else if (key.delete || control === "d") this.after = butNext;
    else if (control === "u") this.before = "";
    else if (control === "k") this.after = "";
    else if (control === "w") this.before = before.replace(/\S*\s*$/, "");
    else if (!key.ctrl && !key.meta) {
      this.before += input.replace(/\p{Cc}/gu, " ").slice(0, Math.max(0, MAX_LENGTH - text.length));
    }
  }
}
