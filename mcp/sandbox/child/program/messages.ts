/** What the MCP server and a snippet's process say to each other of an agent's program. */

export const MAIN = "main.ts";
/** What a compiled snippet calls for an import, and a compiled file for its imports and exports. */
export const IMPORT = "$$import";
export const LINK = "$$link";
/** In place of an export's name, as in `import * as`. */
export const WHOLE = "*";

export interface Import {
  readonly from: string;
  /** The export that each local name stands for. */
  readonly names: Readonly<Record<string, string>>;
  /** As by `export * from`. */
  readonly isPassedOn?: boolean;
}

export type CompiledFile =
  | { readonly body: string; readonly keepsLines: boolean; readonly imports: readonly Import[] }
  | { readonly syntaxError: string };

/** By path. */
export type CompiledFiles = Readonly<Record<string, CompiledFile>>;

/** `load` is answered with the names of the routines. `run` numbers a start, for the report of its end. */
export type ProgramOrder =
  | { readonly verb: "load" }
  | { readonly verb: "start"; readonly name: string; readonly args?: unknown; readonly run: number }
  | { readonly verb: "stop"; readonly name: string };

export const ENDINGS = ["returned", "failed", "stopped"] as const;

export interface RoutineEnd {
  readonly type: "routineEnd";
  readonly run: number;
  readonly how: typeof ENDINGS[number];
  /** Its value or its error. */
  readonly text: string;
}
