/** Which steps are finished, from which input. A line is added after a step's files are in place. */
import { appendFileSync, statSync } from "node:fs";
import { utf8 } from "../../lib/bytes.ts";
import type { FolderFiles } from "../client/files.ts";
import { checkVersion } from "../client/tile_file.ts";
import { addGaps, type Gaps } from "./job.ts";

const JOURNAL_FILE = "extract.journal";
const VERSION = 1;

interface Entry {
  readonly version: number;
  readonly step: string;
  readonly input: string;
  /** The size of each file that it wrote. */
  readonly sizes: Readonly<Record<string, number>>;
  readonly missing: readonly string[];
  readonly faults: readonly string[];
}

export class Journal {
  readonly #entries = new Map<string, Entry>();

  constructor(private readonly files: FolderFiles) {
    for (const line of new TextDecoder().decode(files.read(JOURNAL_FILE)).split("\n")) {
      const entry = parsed(line);
      if (!entry?.sizes) continue;
      checkVersion(files.describe(JOURNAL_FILE), entry.version, VERSION);
      this.#entries.set(entry.step, entry);
    }
    files.write(JOURNAL_FILE, utf8([...this.#entries.values()].map(lineOf).join("")));
  }

  /** If so, what the step lacked is added to `gaps`, so that each run reports it. */
  isDone(step: string, input: string, gaps: Gaps): boolean {
    const entry = this.#entries.get(step);
    if (entry?.input !== input) return false;
    if (Object.entries(entry.sizes).some(([name, size]) => this.#sizeOf(name) !== size)) return false;
    addGaps(gaps, entry);
    return true;
  }

  /** Before a step touches its files, so that it is not taken for finished if it is cut short. */
  begin(step: string): void {
    const entry = this.#entries.get(step);
    if (entry) this.#add({ ...entry, input: "" });
  }

  finish(step: string, input: string, written: readonly string[], { missing, faults }: Gaps): void {
    const sizes = Object.fromEntries(written.map((name) => [name, this.#sizeOf(name)]));
    this.#add({ version: VERSION, step, input, sizes, missing: [...missing], faults: [...faults] });
  }

  #add(entry: Entry): void {
    this.#entries.set(entry.step, entry);
    appendFileSync(this.files.describe(JOURNAL_FILE), lineOf(entry));
  }

  #sizeOf(name: string): number {
    return statSync(this.files.describe(name), { throwIfNoEntry: false })?.size ?? -1;
  }
}

function lineOf(entry: Entry): string {
  return `${JSON.stringify(entry)}\n`;
}

/** A line that was cut short only means that its step is done again. */
function parsed(line: string): Entry | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
