/** Runs an agent's program. Which routines should be running is for the MCP server to know. */
import { fitted, send } from "../channel.ts";
import type { Evaluator } from "../evaluator.ts";
import { currentOwner, isStop, Owner } from "../owners.ts";
import * as routines from "../routines.ts";
import { show } from "../show.ts";
import { sleep } from "../timers.ts";
import { type CompiledFiles, IMPORT, MAIN, type ProgramOrder, type RoutineEnd } from "./messages.ts";
import { exportOf, type Exports, Modules } from "./modules.ts";

/** So that the halt of the old run's walk does not fall on the new run's first step. */
const HANDOVER_MS = 250;

type Routine = (args: unknown) => unknown;

export class ProgramRuntime {
  #modules: Modules;
  /** `owner` has the timers and listeners that the files' top level left. */
  #loaded: { readonly exports: Exports; readonly owner: Owner } | undefined;

  constructor(readonly evaluator: Evaluator) {
    this.#modules = new Modules({}, evaluator);
  }

  /** Snippets import these from now on. Routines keep their code until they are started again. */
  useFiles(files: CompiledFiles): void {
    this.#modules = new Modules(files, this.evaluator);
    this.evaluator.offer(IMPORT, () => async (path: string, names: string[]) => {
      const exports = await this.#modules.import(path, "The snippet");
      return names.map((name) => exportOf(exports, name, path));
    });
  }

  async obey(order: ProgramOrder): Promise<unknown> {
    if (order.verb === "load") return await this.#load();
    return order.verb === "start" ? this.#start(order) : routines.stop(order.name);
  }

  async #load(): Promise<string> {
    const owner = new Owner(MAIN), giveUp = (): void => owner.stop("The program did not load.");
    currentOwner()?.signal.addEventListener("abort", giveUp);
    this.useFiles(this.#modules.files);
    try {
      const exports = await owner.run(() => this.#modules.import(MAIN, "The program"));
      owner.signal.throwIfAborted();
      this.#loaded?.owner.stop("The program was loaded again.");
      this.#loaded = { exports, owner };
      return this.#names().join(", ") || "none";
    } catch (error) {
      giveUp();
      throw error;
    }
  }

  #names(): string[] {
    const exports = Object.entries(this.#loaded?.exports ?? {});
    return exports.filter(([name, value]) => name !== "default" && isAsyncFunction(value)).map(([name]) =>
      name
    );
  }

  #start({ name, args, run }: Extract<ProgramOrder, { verb: "start" }>): void {
    const wasRunning = routines.stop(name), names = this.#names();
    if (!names.includes(name)) {
      throw new ReferenceError(
        `${MAIN} exports no async function ${name}. It has: ${names.join(", ") || "none"}.`,
      );
    }
    const routine = this.#loaded!.exports[name] as Routine, owner = routines.claim(name);
    const end = (how: RoutineEnd["how"], value?: unknown): void => {
      if (owner.signal.aborted) return;
      owner.signal.onabort = null;
      send({ type: "routineEnd", run, how, text: value === undefined ? "" : fitted(show(value)).text });
      owner.stop(`Routine "${name}" has ended.`);
    };
    owner.hold();
    owner.signal.onabort = () => send({ type: "routineEnd", run, how: "stopped", text: "" });
    owner.run(async () => {
      if (wasRunning) await sleep(HANDOVER_MS);
      return await routine(args);
    }).then((value) => end("returned", value), (error) => end(isStop(error) ? "stopped" : "failed", error));
  }
}

function isAsyncFunction(value: unknown): boolean {
  return Object.prototype.toString.call(value) === "[object AsyncFunction]";
}
