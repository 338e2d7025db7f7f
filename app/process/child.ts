/** One role's process, as its parent sees it. */
import { UserError } from "../../lib/errors.ts";
import { logFormat, type LogLevel } from "../../lib/log.ts";
import { revision } from "../../lib/revision.ts";
import type { Jobs, Role } from "../jobs.ts";
import { Channel, type ToChild, type ToParent } from "./channel.ts";
import { spawnRole } from "./program.ts";
import { Questions } from "./questions.ts";

/** Longer than a role gives itself. */
const STOP_PATIENCE_MS = 35_000;

export interface ChildOptions {
  readonly logLevel: LogLevel;
  /** An open file for its log, in place of this process's stderr. */
  readonly logFile?: number;
  onMessage?(message: ToParent): void;
}

/** It loads at once, so that several load side by side, and waits for {@link go} before it needs another. */
export class Child<R extends Role = Role> {
  /** Resolves once the process is gone: with undefined after a clean end, or else with what went wrong. */
  readonly ended: Promise<string | undefined>;
  readonly questions: Questions = new Questions((message) => this.send(message));
  readonly #process: Deno.ChildProcess;
  readonly #channel: Channel<ToParent, ToChild>;
  readonly #done = Promise.withResolvers<unknown>();
  #isDone = false;
  #isGone = false;
  #failure: string | undefined;

  constructor(readonly role: R, job: Jobs[R], { logLevel, logFile, onMessage }: ChildOptions) {
    this.#process = spawnRole(role, job, {
      env: { ...blankedSettings(), DENO_NO_UPDATE_CHECK: "1" },
      // Or Ctrl-C would reach all processes at once, and none would stop in order.
      detached: true,
      stdin: "piped",
      stdout: "piped",
      // Deno takes a file descriptor here too, though its types do not say so.
      stderr: (logFile ?? "inherit") as "inherit",
    });
    this.#channel = new Channel(this.#process.stdout, this.#process.stdin, (message) => {
      this.#hear(message);
      onMessage?.(message);
    });
    this.#done.promise.catch(() => {});
    this.ended = this.#watch();
    void this.send({ type: "job", job, logLevel, logFormat: logFormat(), revision: revision() });
  }

  get pid(): number {
    return this.#process.pid;
  }

  get isUp(): boolean {
    return this.#isDone && !this.#isGone;
  }

  /** Resolves once a service accepts connections, or with a task's result. */
  go(): Promise<unknown> {
    void this.send({ type: "go" });
    return this.#done.promise;
  }

  /** A task's result, once its process is gone and so has let go of the database. */
  async result<Result>(): Promise<Result> {
    return await this.go().finally(() => this.ended) as Result;
  }

  send(message: ToChild): Promise<void> {
    return this.#channel.send(message);
  }

  /**
   * Has it save and exit, and resolves with what went wrong, if it had work to lose. One that is still starting
   * has none, and may be too busy to listen.
   */
  async stop(): Promise<string | undefined> {
    const wasDone = this.#isDone, timer = setTimeout(() => this.#kill(), wasDone ? STOP_PATIENCE_MS : 0);
    this.#channel.close();
    const fault = await this.ended;
    clearTimeout(timer);
    return wasDone ? fault : undefined;
  }

  #hear(message: ToParent): void {
    if (message.type === "question" || message.type === "answer") void this.questions.hear(message);
    if (message.type === "failed") this.#failure = message.message;
    if (message.type !== "done") return;
    this.#isDone = true;
    this.#done.resolve(message.result);
  }

  #kill(): void {
    try {
      this.#process.kill("SIGKILL");
    } catch {
      // It is gone.
    }
  }

  async #watch(): Promise<string | undefined> {
    const [{ success, code, signal }] = await Promise.all([this.#process.status, this.#channel.ended]);
    this.#isGone = true;
    const cause = this.#failure ?? `The ${this.role} process ended with ${signal ?? `status ${code}`}.`;
    this.#channel.close();
    this.#done.reject(new UserError(cause));
    return success ? undefined : cause;
  }
}

/** Deno itself needs the rest of the environment, to find its cache. These may hold secrets. */
export function blankedSettings(): Record<string, string> {
  const names = Object.keys(Deno.env.toObject()).filter((name) => /^(MANGOSAUR_|DATABASE_URL$)/.test(name));
  return Object.fromEntries(names.map((name) => [name, ""]));
}
