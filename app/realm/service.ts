/** A process that is started again whenever it ends. */
import { sleep, systemClock } from "../../lib/clock.ts";
import { logger } from "../../lib/log.ts";
import type { Usage } from "../../lib/usage.ts";
import type { Child } from "../process/child.ts";
import type { Supervised } from "./supervised.ts";

const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 30_000;
/** One that ran this long is not in a loop of crashes. */
const STEADY_MS = 60_000;
const ANSWER_MS = 2000;
const log = logger("supervisor");

export class Service {
  readonly #stopping = new AbortController();
  #child: Child;
  /** The child that has been asked to make way for a new one. */
  #replaced: Child | undefined;
  #crashes = 0;

  constructor(private readonly spawn: () => Child) {
    this.#child = spawn();
  }

  get pid(): number {
    return this.#child.pid;
  }

  /** Rejects where the first start fails, since another would fail alike. */
  async start(): Promise<void> {
    await this.#child.go();
    void this.#keepRunning();
  }

  /** Has it save and exit, and starts another. */
  restart(): void {
    void (this.#replaced = this.#child).stop();
  }

  /** Resolves with what went wrong, if it could not finish its work. */
  async stop(): Promise<string | undefined> {
    this.#stopping.abort();
    return await this.#child.stop();
  }

  /** Undefined where it is not running, or does not answer soon. */
  async ask<Answer>(topic: string): Promise<Answer | undefined> {
    if (!this.#child.isUp) return undefined;
    return await this.#child.questions.ask<Answer>(topic, undefined, ANSWER_MS).catch(() => undefined);
  }

  async look(): Promise<Supervised> {
    const usage = await this.ask<Usage>("usage");
    return { isUp: usage !== undefined, crashes: this.#crashes, usage };
  }

  async #keepRunning(): Promise<void> {
    const { signal } = this.#stopping, { role } = this.#child;
    for (let delayMs = FIRST_DELAY_MS;; delayMs = Math.min(2 * delayMs, LONGEST_DELAY_MS)) {
      const since = performance.now(), fault = await this.#child.ended;
      if (signal.aborted) return;
      const wasAsked = this.#replaced === this.#child && !fault;
      if (wasAsked || performance.now() - since >= STEADY_MS) delayMs = FIRST_DELAY_MS;
      if (!wasAsked) {
        this.#crashes++;
        const cause = fault ?? `The ${role} process was told to stop.`;
        log.error("{cause} It starts again in {seconds} s.", { cause, seconds: delayMs / 1000 });
      }
      await sleep(systemClock, delayMs, signal).catch(() => {});
      if (signal.aborted) return;
      this.#child = this.spawn();
      this.#child.go().then(
        () => log.info("The {role} process is back, as {pid}", { role, pid: this.pid }),
        () => {},
      );
    }
  }
}
