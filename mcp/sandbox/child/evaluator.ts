import { notify } from "./channel.ts";
import { gameClock } from "./game_time.ts";
import { LoopGuard } from "./loop_guard.ts";
import { type Compiled, LOOP_GUARD, type Run } from "./messages.ts";
import { Owner } from "./owners.ts";

type Scope = Record<string, unknown>;
type Factory = (ambient: Scope, kept: Scope, own: Scope) => (guard: () => void) => Promise<unknown>;

/** Runs snippets one after another over the bindings that they have declared. */
export class Evaluator {
  /** Kept apart from the globals, so that `const self` or `const fetch` breaks nothing. */
  readonly #kept: Scope = Object.create(null);
  readonly #guard = new LoopGuard();
  readonly #running = new Map<number, Owner>();

  constructor(readonly ambient: Scope) {}

  /** Adds a built-in, which is read afresh at each use. */
  offer(name: string, get: () => unknown): void {
    Object.defineProperty(this.ambient, name, { get, configurable: true });
  }

  /** `start` is given the run's name. */
  async run(
    { id, work, limitMs, character }: Run,
    start: (name: string) => Promise<unknown>,
  ): Promise<unknown> {
    const owner = new Owner(`snippet-${id}`, character), { signal } = owner;
    const stopped = new Promise<never>((_, reject) => signal.onabort = () => reject(signal.reason));
    const timer = gameClock().after(limitMs, () => owner.stop(overtime(work, limitMs / 1000)));
    this.#guard.keepWithin(limitMs);
    this.#running.set(id, owner);
    try {
      return await Promise.race([stopped, owner.run(() => start(owner.name))]);
    } finally {
      timer.cancel();
      this.#running.delete(id);
    }
  }

  cancel(id: number): void {
    this.#running.get(id)?.stop("The call was cancelled.");
  }

  startSnippet(name: string, snippet: Compiled): Promise<unknown> {
    return this.evaluate(name, snippet, this.#kept, this.#declare(snippet.names));
  }

  /** Runs code that sees the built-ins, then `kept`, then `own`. */
  evaluate(
    name: string,
    { body, keepsLines }: Omit<Compiled, "names">,
    kept: Scope,
    own: Scope = Object.create(null),
  ): Promise<unknown> {
    const source = "(function () { with (arguments[0]) with (arguments[1]) with (arguments[2]) " +
      `return async (${LOOP_GUARD}) => {${body}\n}})${keepsLines ? `\n//# sourceURL=${name}` : ""}`;
    const factory: Factory = (0, eval)(source);
    return factory(this.ambient, kept, own)(this.#guard.check);
  }

  /** Makes room for each name, and returns those that would hide a built-in: they are this snippet's alone. */
  #declare(names: readonly string[]): Scope {
    const own: Scope = Object.create(null);
    for (const name of names) {
      if (Object.hasOwn(this.ambient, name)) {
        own[name] = this.ambient[name];
        notify(`"${name}" is built in, so your declaration of it was not kept for later snippets.`);
      } else if (!(name in this.#kept)) this.#kept[name] = undefined;
    }
    return own;
  }
}

function overtime(work: Run["work"], seconds: number): string {
  if ("verb" in work) return `The files took over ${seconds} s to load. Move what they await into a routine.`;
  return `The snippet ran past its ${seconds} s. Its waits and its walk were aborted; its bindings stay. ` +
    'Do less in one call, or run long work as routines.start("name", async () => { … }).';
}
