import { join } from "node:path";
import { makeFolder, readRecord, writeRecord } from "../../realm/files.ts";

const FILE = "console.json";
const VERSION = 1;
const MAX_LINES = 500;

/** The lines of earlier commands, kept in the state folder. A file that cannot be used costs only them. */
export class History {
  readonly #file: string;
  readonly #lines: string[];
  /** How far back the arrows have gone, and what was typed before they did. */
  #back = 0;
  #draft = "";

  constructor(private readonly stateDir: string) {
    this.#file = join(stateDir, FILE);
    try {
      const isWhole = ({ history }: { history: string[] }): boolean => Array.isArray(history);
      this.#lines = readRecord(this.#file, VERSION, isWhole)?.history.map(String) ?? [];
    } catch {
      this.#lines = [];
    }
  }

  add(line: string): void {
    this.#back = 0;
    if (line === this.#lines.at(-1)) return;
    if (this.#lines.push(line) > MAX_LINES) this.#lines.shift();
    try {
      makeFolder(this.stateDir);
      writeRecord(this.#file, VERSION, { history: this.#lines });
    } catch {
      // It still serves until the console is closed.
    }
  }

  /** 1 goes to an older line, and -1 to a newer. */
  step(direction: 1 | -1, typed: string): string {
    if (this.#back === 0) this.#draft = typed;
    this.#back = Math.max(0, Math.min(this.#lines.length, this.#back + direction));
    return this.#back === 0 ? this.#draft : this.#lines.at(-this.#back)!;
  }
}

/** Without the password of a command that takes one, even where the command is mistyped. */
export function withoutPassword(line: string): string {
  const isGm = /^(\.|gm\s)/.test(line), words = line.split(/\s+/);
  const at = words.findIndex((word, i) =>
    (i === 0 || /^(gm|-.*)$/.test(words[0])) &&
    (/^\.?ac/i.test(word) || /^(create|password)$/i.test(words[i + 1] ?? ""))
  );
  if (at < 0 || /^(list|show|level|ban|unban|delete|import|help)$/.test(words[at + 1] ?? "")) return line;
  // The GM command `account password` has passwords where the others have the account's name.
  return words.slice(0, at + (isGm ? 2 : 3)).join(" ");
}
