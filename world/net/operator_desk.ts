import { type Actor, type CommandResult, REPLY_TO_OPERATOR } from "../kernel/operators.ts";
import type { Input } from "../kernel/simulation.ts";
import { type Doer, doer } from "./errand_runner.ts";

const STOPPED: CommandResult = { ok: false, lines: ["The world is stopping."] };

/** Hands operators' commands to the simulation, and each result to whoever waits for it. */
export class OperatorDesk {
  readonly #waiting = new Map<number, (result: CommandResult) => void>();
  #lastId = 0;
  #isClosed = false;

  readonly replies: Doer = doer(REPLY_TO_OPERATOR, ({ id, ...result }) => {
    this.#waiting.get(id)?.(result);
    this.#waiting.delete(id);
  });

  constructor(private readonly submit: (input: Input) => void) {}

  command(line: string, actor: Actor): Promise<CommandResult> {
    if (this.#isClosed) return Promise.resolve(STOPPED);
    const id = ++this.#lastId;
    this.submit({ kind: "command", id, line, actor });
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  close(): void {
    this.#isClosed = true;
    for (const resolve of this.#waiting.values()) resolve(STOPPED);
  }
}
