import { UserError } from "../../lib/errors.ts";
import { type CompiledFile, MAIN } from "../sandbox/child/program/messages.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { compileFile } from "./compile.ts";
import type { Workspace } from "./workspace.ts";

interface Source {
  readonly text: string;
  readonly compiled: CompiledFile;
}

/** Keeps the sandbox's copy of the code the same as the workspace's, and knows which version it has loaded. */
export class Loader {
  #sources: Map<string, Source> | undefined;
  #loadedVersion: string | undefined;

  constructor(readonly workspace: Workspace, readonly sandbox: Promise<Sandbox>) {}

  /** Whether `main.ts` and what it imports are loaded as they are now. */
  get isCurrent(): boolean {
    return this.#loadedVersion === this.#version();
  }

  get hasMain(): boolean {
    return this.#sources?.has(MAIN) ?? false;
  }

  /** Compiles what has changed, and tells the sandbox. */
  async refresh(): Promise<void> {
    const known = this.#sources, sources = new Map<string, Source>();
    for (const [path, text] of await this.workspace.all()) {
      const old = known?.get(path);
      sources.set(path, old?.text === text ? old : { text, compiled: compileFile(path, text) });
    }
    if (known?.size === sources.size && [...sources].every(([path, source]) => known.get(path) === source)) {
      return;
    }
    this.#sources = sources;
    const files = Object.fromEntries([...sources].map(([path, { compiled }]) => [path, compiled]));
    (await this.sandbox).keepTold("files", { type: "files", files });
  }

  syntaxErrorIn(path: string): string | undefined {
    const compiled = this.#sources?.get(path)?.compiled;
    return compiled && "syntaxError" in compiled ? compiled.syntaxError : undefined;
  }

  /** `order` has the sandbox load it. */
  async load(order: () => Promise<string>): Promise<string> {
    if (!this.hasMain) throw new UserError(`There is no ${MAIN}, whose async functions are the routines.`);
    const routines = await order();
    this.#loadedVersion = this.#version();
    return routines;
  }

  /** The process that had it loaded is gone. */
  forget(): void {
    this.#loadedVersion = undefined;
  }

  #version(): string {
    const reached = new Set([MAIN]);
    for (const path of reached) {
      const compiled = this.#sources?.get(path)?.compiled;
      if (compiled && "imports" in compiled) compiled.imports.forEach(({ from }) => reached.add(from));
    }
    return JSON.stringify([...reached].map((path) => this.#sources?.get(path)?.text));
  }
}
