import type { Clock } from "../../../lib/clock.ts";
import { messageOf } from "../../../lib/errors.ts";
import type { Address, Attach, Link, Network } from "../../../lib/net/network.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Refusal } from "../../contract/errors.ts";

/** The time that a login has. Once it runs out or is called off, every step of the login fails at once. */
export class Deadline {
  readonly #passed = Promise.withResolvers<never>();
  readonly cancel: () => void;
  /** Gives the whole time anew. */
  readonly restart: () => void;
  #timer: Timer | undefined;

  constructor(clock: Clock, ms: number, signal?: AbortSignal) {
    signal?.throwIfAborted();
    const { promise, reject } = this.#passed, abort = (): void => reject(signal?.reason);
    const expire = (): void => {
      const hint = `The realm did not let us in within ${ms / 1000} s. It may still be holding a character ` +
        "that was in a fight. Try again.";
      reject(new Refusal("timeout", hint));
    };
    this.restart = () => {
      this.pause();
      this.#timer = clock.after(ms, expire);
    };
    this.restart();
    promise.catch(() => {});
    signal?.addEventListener("abort", abort);
    this.cancel = () => {
      this.pause();
      signal?.removeEventListener("abort", abort);
    };
  }

  /** Until `restart`, it can only be called off. */
  pause(): void {
    this.#timer?.cancel();
  }

  race<T>(step: Promise<T>): Promise<T> {
    return Promise.race([this.#passed.promise, step]);
  }

  /** A connection that opens too late is closed. */
  connect(network: Network, server: string, address: Address, attach: Attach): Promise<Link> {
    const opening = network.connect(address, attach).catch((error: unknown): never => {
      const where = `${address.host}:${address.port}`;
      throw new Refusal(
        "realm_unreachable",
        `The ${server} at ${where} cannot be reached: ${messageOf(error)}`,
      );
    });
    this.#passed.promise.catch(() => opening).then((link) => link.close(), () => {});
    return this.race(opening);
  }
}
