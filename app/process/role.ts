/** The child's side: take the job from stdin, and save and exit when stdin closes. */
import { messageOf, UserError } from "../../lib/errors.ts";
import { logger, startLogging } from "../../lib/log.ts";
import { adoptRevision } from "../../lib/revision.ts";
import { ownUsage } from "../../lib/usage.ts";
import type { Jobs, Role } from "../jobs.ts";
import { Channel, type ToChild, type ToParent } from "./channel.ts";
import { Questions } from "./questions.ts";
import { onStopSignal } from "./stop_request.ts";

const STOP_DEADLINE_SECONDS = 30;

export type Stop = () => Promise<void>;

export class Parent<R extends Role> {
  /** Resolves once stdin has closed, or a signal asks for the same. */
  readonly stopped: Promise<unknown>;
  /** Resolves once what this process depends on is there. */
  readonly turn: Promise<void>;
  readonly job: Promise<Jobs[R]>;
  readonly questions: Questions = new Questions((message) => this.send(message));
  readonly #channel: Channel<ToChild, ToParent>;

  constructor(readonly role: R, onMessage?: (message: ToChild) => void) {
    const job = Promise.withResolvers<Jobs[R]>(), turn = Promise.withResolvers<void>();
    this.job = job.promise;
    this.turn = turn.promise;
    this.questions.answerers.set("usage", ownUsage);
    this.#channel = new Channel(Deno.stdin.readable, Deno.stdout.writable, (message) => {
      if (message.type === "go") turn.resolve();
      if (message.type === "question" || message.type === "answer") return void this.questions.hear(message);
      if (message.type !== "job") return onMessage?.(message);
      startLogging(message.logLevel, message.logFormat);
      adoptRevision(message.revision);
      job.resolve(message.job as Jobs[R]);
    });
    this.stopped = Promise.race([this.#channel.ended, new Promise<void>(onStopSignal)]);
    // A socket that may not be opened throws where no caller can catch it.
    addEventListener("error", (event) => {
      if (!isPastCompiledGrant(event.error)) return;
      event.preventDefault();
      void this.fail(event.error);
    });
  }

  send(message: ToParent): Promise<void> {
    return this.#channel.send(message);
  }

  /** Ends the process once `work` has settled. */
  async run(work: (job: Jobs[R]) => Promise<void>): Promise<never> {
    await this.unlessStopped(this.job).then(work).catch((error: unknown) => this.fail(error));
    Deno.exit(0);
  }

  /** Ends the process, and the parent tells the user why. */
  async fail(error: unknown): Promise<never> {
    if (isPastCompiledGrant(error)) error = notCompiledFor(this.role, error);
    const isOurs = !(error instanceof UserError);
    if (isOurs) logger(this.role).error("{error}", { error });
    const message = isOurs ? `The ${this.role} process failed: ${messageOf(error)}` : messageOf(error);
    await this.send({ type: "failed", message });
    Deno.exit(1);
  }

  /** For work that leaves nothing to save where it is cut short. */
  async unlessStopped<T>(work: Promise<T>): Promise<T> {
    const finished = await Promise.race([
      work.then((value) => ({ value })),
      this.stopped.then(() => undefined),
    ]);
    return finished ? finished.value : Deno.exit(0);
  }
}

function isPastCompiledGrant(error: unknown): error is Error {
  return Deno.build.standalone && error instanceof Deno.errors.NotCapable;
}

function notCompiledFor(role: Role, { message }: Error): UserError {
  return new UserError(
    `The ${role} binary was compiled for other ports or folders. ${message.split(", ")[0]}. ` +
      "Compile it again with these settings, as with `deno task compile --config FILE`.",
  );
}

/** A process that does one thing, reports its result and ends. */
export function runTask<R extends Role>(
  role: R,
  task: (job: Jobs[R], parent: Parent<R>) => Promise<unknown>,
): Promise<never> {
  const parent = new Parent(role);
  return parent.run(async (job) => {
    await parent.send({ type: "done", result: await parent.unlessStopped(task(job, parent)) });
  });
}

/** A process that serves until it is stopped. `start` awaits its turn before it needs another. */
export function runService<R extends Role>(
  role: R,
  start: (job: Jobs[R], parent: Parent<R>) => Promise<Stop>,
): Promise<never> {
  const parent = new Parent(role);
  return parent.run(async (job) => {
    const stop = await parent.unlessStopped(start(job, parent).catch(explainPort));
    await parent.send({ type: "done" });
    await parent.stopped;
    const late = `The ${role} process could not finish within ${STOP_DEADLINE_SECONDS} s.`;
    setTimeout(() => parent.fail(new UserError(late)), STOP_DEADLINE_SECONDS * 1000);
    await stop();
  });

  function explainPort(error: unknown): never {
    if (!(error instanceof Deno.errors.AddrInUse)) throw error;
    throw new UserError(`Another program has taken the port of the setting ${role}.port.`);
  }
}
