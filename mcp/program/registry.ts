/** The routines that were started: those that should be running, which are kept on disk, and the last that ended. */
import { readFile } from "node:fs/promises";
import { z } from "zod";
import { UserError } from "../../lib/errors.ts";
import { Turns } from "../../lib/turns.ts";
import { ifAbsent, replaceFile } from "../kept_text.ts";
import { labelOf } from "../sandbox/child/messages.ts";
import type { RoutineEnd } from "../sandbox/child/program/messages.ts";

const VERSION = 1;
const ENDED_KEPT = 10;

const stored = z.object({
  version: z.literal(VERSION),
  routines: z.array(z.object({ name: z.string(), character: z.string(), args: z.unknown().optional() })),
});

export interface Routine {
  readonly name: string;
  readonly character: string;
  readonly args?: unknown;
  /** One waits for its character, for a program that loads, or for a new snippet process. */
  state: "waiting" | "running" | RoutineEnd["how"];
  /** The number of its last start. */
  run?: number;
  /** The value or the error that it ended with. */
  outcome?: string;
}

export function isWanted({ state }: Routine): boolean {
  return state === "waiting" || state === "running";
}

export class Registry {
  readonly #routines = new Map<string, Routine>();
  readonly #writes = new Turns();
  #isOpen = false;

  constructor(readonly path: string) {}

  /** Oldest first. */
  get all(): Routine[] {
    return [...this.#routines.values()];
  }

  /** Rejects where the file cannot be understood, which then stays as it is. */
  async open(): Promise<void> {
    if (this.#isOpen) return;
    const text = await readFile(this.path, "utf8").catch(ifAbsent(undefined));
    for (const routine of text === undefined ? [] : await this.#parse(text)) {
      this.add({ ...routine, state: "waiting" });
    }
    this.#isOpen = true;
  }

  find(label: string): Routine | undefined {
    return this.#routines.get(label);
  }

  /** In place of an earlier run of that name and character. */
  add(routine: Routine): void {
    this.remove(routine);
    this.#routines.set(labelOf(routine), routine);
    for (const old of this.all.filter((each) => !isWanted(each)).slice(0, -ENDED_KEPT)) this.remove(old);
  }

  remove(routine: Routine): void {
    this.#routines.delete(labelOf(routine));
  }

  save(): Promise<void> {
    return this.#writes.take(() => {
      const routines = this.all.filter(isWanted).map(({ name, character, args }) => ({
        name,
        character,
        args,
      }));
      return replaceFile(this.path, `${JSON.stringify({ version: VERSION, routines }, null, 2)}\n`);
    });
  }

  settled(): Promise<void> {
    return this.#writes.settled();
  }

  async #parse(text: string): Promise<z.infer<typeof stored>["routines"]> {
    const record = await Promise.try(() => JSON.parse(text)).catch(() => undefined);
    if (record?.version > VERSION) {
      throw new UserError(`${this.path} is from a newer Mangosaur. Update this one.`);
    }
    const { data } = stored.safeParse(record);
    if (!data) throw new UserError(`${this.path} is damaged. Restore it, or delete it to start no routines.`);
    return data.routines;
  }
}
