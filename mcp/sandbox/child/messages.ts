/** What the MCP server and a snippet's process say to each other, one line of JSON each. */
import type { Lease } from "../../../bridge/sdk/link.ts";
import type { CompiledFiles, ProgramOrder, RoutineEnd } from "./program/messages.ts";

export const LOOP_GUARD = "$$mayGoOn";
/** The most that one message carries of a value, a line of output or an error. */
export const MAX_TEXT_CHARS = 40_000;

export interface Compiled {
  readonly body: string;
  /** What it declares at the top level. */
  readonly names: readonly string[];
  readonly keepsLines: boolean;
}

export type ScratchpadRequest =
  | { readonly verb: "read" }
  | { readonly verb: "write" | "append"; readonly content: string }
  | { readonly verb: "edit"; readonly old: string; readonly new: string; readonly replaceAll: boolean };

export interface Run {
  readonly type: "run";
  readonly id: number;
  readonly work: Compiled | ProgramOrder;
  readonly limitMs: number;
  /** Whose it is, where the agent plays several. */
  readonly character?: string;
}

/** How a routine is listed, since each character may run one of that name. */
export function labelOf({ name, character }: { readonly name: string; readonly character?: string }): string {
  return character === undefined ? name : `${name}@${character}`;
}

export type ToChild =
  | { readonly type: "lease"; readonly lease: Lease }
  /** With no lease, it names the character of the process's own. */
  | { readonly type: "seat"; readonly character: string; readonly lease?: Lease }
  | { readonly type: "unseat"; readonly character: string }
  | { readonly type: "files"; readonly files: CompiledFiles }
  | Run
  | { readonly type: "cancel" | "ping"; readonly id: number }
  | { readonly type: "answer"; readonly id: number; readonly text: string; readonly isError: boolean };

/** `length` is that of the text before it was cut to fit the message. */
export type FromChild =
  | { readonly type: "confinement"; readonly holes: readonly string[] }
  | { readonly type: "output"; readonly text: string; readonly length: number }
  | { readonly type: "hint" | "notice"; readonly text: string }
  | { readonly type: "pong"; readonly id: number }
  | RoutineEnd
  | { readonly type: "scratchpad"; readonly id: number; readonly request: ScratchpadRequest }
  | {
    readonly type: "result";
    readonly id: number;
    readonly isError: boolean;
    readonly text: string;
    readonly length: number;
    readonly routines: readonly string[];
  };
