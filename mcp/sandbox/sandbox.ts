import type { Lease } from "../../bridge/sdk/link.ts";
import { systemClock, type Timer } from "../../lib/clock.ts";
import { messageOf } from "../../lib/errors.ts";
import { Turns } from "../../lib/turns.ts";
import { CappedText } from "../capped_text.ts";
import type { Compiled, FromChild, Run, ScratchpadRequest, ToChild } from "./child/messages.ts";
import type { ProgramOrder, RoutineEnd } from "./child/program/messages.ts";
import { compileSnippet } from "./compile.ts";
import { findWrappers, hostAndPort, snippetCommand, type Wrapper } from "./confinement.ts";
import { SnippetProcess } from "./snippet_process.ts";
import { SnippetSyntaxError } from "./syntax.ts";

const TIME_LIMIT_MS = 30_000;
const VALUE_LIMIT_CHARS = 12_000;
const OUTPUT_LIMIT_CHARS = 8_000;
/** How long past its limit a process has to answer before it is killed. */
const GRACE_MS = 2_000;
const LOSS = "Its bindings and routines are gone, and the next snippet gets a new one. " +
  "The character and the scratchpad are as they were.";

export interface SandboxOptions {
  readonly timeLimitMs?: number;
  /** All that this system has, unless given. */
  readonly wrappers?: readonly Wrapper[];
  onPrint?(line: string): void;
  onHint(hint: string): void;
  onNotice(notice: string): void;
  onScratchpad(request: ScratchpadRequest): Promise<string>;
  /** A process died, and could not stop the walk that it may have begun. */
  onCrash(): void;
  /** In place of `compileSnippet`. */
  compile?(code: string): Compiled;
  onRoutineEnd?(end: RoutineEnd): void;
  /** The process of the bindings and routines is gone, though the sandbox is open. */
  onLoss?(): void;
}

export interface RunOptions {
  /** Gives the snippet a process of its own, which ends with it. */
  readonly fresh?: boolean;
  /** One that has a seat. */
  readonly character?: string;
  readonly signal?: AbortSignal;
}

export interface SnippetResult {
  readonly isError: boolean;
  /** The last expression's value, or the error. */
  readonly text: string;
  /** What was printed since the last result, by routines too. */
  readonly output: string;
  readonly routines: readonly string[];
}

type Result = Extract<FromChild, { type: "result" }>;

interface Running {
  readonly process: SnippetProcess;
  settle(result: Result): void;
  /** Its process has shown that it is not stuck. */
  reprieve(): void;
}

/** Runs snippets, one at a time, in a process that reaches the bridge and nothing else. */
export class Sandbox {
  readonly #output = new CappedText(OUTPUT_LIMIT_CHARS);
  readonly #processes = new Set<SnippetProcess>();
  readonly #standing = new Map<string, ToChild>();
  #kept: { process: SnippetProcess; lease: Lease } | undefined;
  /** By id: a snippet, an order, or one of each. */
  readonly #running = new Map<number, Running>();
  readonly #turns = new Turns();
  readonly #spawns = new Turns();
  #lastId = 0;
  #isClosed = false;

  private constructor(readonly wrappers: readonly Wrapper[], readonly options: SandboxOptions) {}

  /** Rejects with a `UserError` where a trial process cannot show that it is confined. */
  static async start(options: SandboxOptions): Promise<Sandbox> {
    const sandbox = new Sandbox(options.wrappers ?? (await findWrappers()).present, options);
    await (await sandbox.#spawn()).kill("was a trial");
    return sandbox;
  }

  run(lease: Lease, code: string, options: RunOptions = {}): Promise<SnippetResult> {
    return this.#turns.take(() => this.#run(lease, code, options));
  }

  /** An order has a snippet's time limit, but waits for none: that may be waiting for a routine. */
  async order(
    lease: Lease,
    order: ProgramOrder,
    character?: string,
  ): Promise<Pick<SnippetResult, "isError" | "text">> {
    const process = await this.#keptProcess(lease);
    const { isError, text, length } = await this.#runIn(process, lease, order, { character });
    return { isError, text: new CappedText(VALUE_LIMIT_CHARS).add(text, length).take() };
  }

  /** Hands a new lease to the running routines. Their process may reach only the address that it began with. */
  async useLease(lease: Lease): Promise<void> {
    const kept = this.#kept;
    if (!kept || kept.lease === lease) return;
    if (kept.lease.url !== lease.url) return void await kept.process.kill("was ended, as the bridge moved");
    kept.lease = lease;
    kept.process.send({ type: "lease", lease });
  }

  /** Tells the processes of now, and each later one until there is other news on that topic. */
  keepTold(topic: string, message: ToChild): void {
    this.#standing.set(topic, message);
    for (const process of this.#processes) process.send(message);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#kept = undefined;
    await Promise.all([...this.#processes].map((process) => process.kill("was closed")));
    await this.#turns.settled();
  }

  async #run(lease: Lease, code: string, options: RunOptions): Promise<SnippetResult> {
    const { fresh } = options;
    let snippet: Compiled;
    try {
      snippet = (this.options.compile ?? compileSnippet)(code);
    } catch (error) {
      if (!(error instanceof SnippetSyntaxError)) throw error;
      return { isError: true, text: String(error), output: "", routines: [] };
    }
    const process = fresh ? await this.#spawn(lease) : await this.#keptProcess(lease);
    const { isError, text, length, routines } = await this.#runIn(process, lease, snippet, options);
    if (fresh) await process.kill("had run its snippet");
    if (fresh && routines.length > 0) {
      this.options.onNotice("That snippet's routines ended with its process.");
    }
    return {
      isError,
      text: new CappedText(VALUE_LIMIT_CHARS).add(text, length).take(),
      output: this.#output.take(),
      routines: fresh ? [] : routines,
    };
  }

  async #runIn(
    process: SnippetProcess,
    { lab }: Lease,
    work: Run["work"],
    { signal, character }: RunOptions,
  ): Promise<Result> {
    signal?.throwIfAborted();
    const id = ++this.#lastId, limitMs = this.options.timeLimitMs ?? TIME_LIMIT_MS;
    const { promise, resolve: settle } = Promise.withResolvers<Result>();
    const cancel = (): void => void process.send({ type: "cancel", id });
    let backstop: Timer | undefined;
    const kill = (): unknown =>
      process.kill(`was stuck past the limit of ${limitMs / 1000} s, and was ended`);
    const reprieve = (): void => {
      backstop?.cancel();
      backstop = systemClock.after(limitMs, () => {
        // The limit counts game time, which stands still while another agent thinks.
        if (lab?.isShared) process.send({ type: "ping", id });
        backstop = systemClock.after(GRACE_MS, kill);
      });
    };
    reprieve();
    this.#running.set(id, { process, settle, reprieve: () => lab?.isShared && reprieve() });
    signal?.addEventListener("abort", cancel);
    process.send({ type: "run", id, work, limitMs, character });
    const result = await promise;
    signal?.removeEventListener("abort", cancel);
    backstop?.cancel();
    this.#running.delete(id);
    return result;
  }

  #keptProcess(lease: Lease): Promise<SnippetProcess> {
    return this.#spawns.take(async () => {
      await this.useLease(lease);
      this.#kept ??= { process: await this.#spawn(lease), lease };
      return this.#kept.process;
    });
  }

  async #spawn(lease?: Lease): Promise<SnippetProcess> {
    if (this.#isClosed) throw new Error("The sandbox is closed.");
    const command = snippetCommand(this.wrappers, lease && hostAndPort(lease.url));
    const process: SnippetProcess = new SnippetProcess(command, (message) => this.#hear(process, message));
    this.#processes.add(process);
    process.ended.then((cause) => this.#mourn(process, cause));
    await process.confirmConfinement();
    if (!lease) return process;
    process.send({ type: "lease", lease });
    for (const message of this.#standing.values()) process.send(message);
    return process;
  }

  #mourn(process: SnippetProcess, cause: string): void {
    const wasKept = this.#kept?.process === process;
    const running = [...this.#running].filter(([, run]) => run.process === process);
    const text = `The snippet process ${cause}.${wasKept ? ` ${LOSS}` : ""}`;
    this.#processes.delete(process);
    if (wasKept) this.#kept = undefined;
    if (running.length === 0 && !wasKept) return;
    if (running.length === 0) this.options.onNotice(text);
    for (const [id, { settle }] of running) {
      settle({ type: "result", id, isError: true, text, length: text.length, routines: [] });
    }
    if (!this.#isClosed) this.options.onCrash();
    if (wasKept) this.options.onLoss?.();
  }

  #hear(process: SnippetProcess, message: FromChild): void {
    if (message.type === "output") {
      this.#output.add(message.text, message.length);
      this.options.onPrint?.(message.text);
    } else if (message.type === "hint") this.options.onHint(message.text);
    else if (message.type === "notice") this.options.onNotice(message.text);
    else if (message.type === "routineEnd") this.options.onRoutineEnd?.(message);
    else if (message.type === "pong") this.#running.get(message.id)?.reprieve();
    else if (message.type === "result") this.#running.get(message.id)?.settle(message);
    else if (message.type === "scratchpad") {
      const { id } = message;
      this.options.onScratchpad(message.request).then(
        (text) => process.send({ type: "answer", id, text, isError: false }),
        (error) => process.send({ type: "answer", id, text: messageOf(error), isError: true }),
      );
    }
  }
}
