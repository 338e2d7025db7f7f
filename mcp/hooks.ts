import type { z } from "zod";
import type { BridgeEvent } from "../bridge/contract/events.ts";
import type { Sdk, State } from "../bridge/sdk/mod.ts";

export interface Reply {
  readonly text: string;
  readonly isError?: boolean;
  /** Further blocks of text, after the first. Empty ones are left out. */
  readonly more?: readonly string[];
}

export interface ToolContext {
  /** Aborts when the client cancels the call. */
  readonly signal: AbortSignal;
  /** Whom the call is for, where the agent plays several. */
  readonly character?: string;
  /** The MCP server's own SDK, once the character stands in the world. */
  sdk(): Promise<Sdk>;
}

export interface Tool<Shape extends z.ZodRawShape = z.ZodRawShape> {
  readonly name: string;
  readonly description: string;
  readonly parameters: Shape;
  readonly readOnly?: boolean;
  /** What it throws becomes an error result. */
  run(args: z.output<z.ZodObject<Shape>>, context: ToolContext): Promise<Reply>;
}

/** Gives `run` the types of its arguments. */
export function tool<Shape extends z.ZodRawShape>(definition: Tool<Shape>): Tool {
  return definition as Tool;
}

export interface Call {
  readonly tool: string;
  readonly args: unknown;
  /** The blocks that the agent was sent. */
  readonly texts: readonly string[];
  readonly isError: boolean;
  readonly ms: number;
}

/** How a harness shapes and watches play. An observer that throws is logged, and the call goes on. */
export interface Hooks {
  /** Served after the five. Their results carry hints and warnings too. */
  readonly tools?: readonly Tool[];
  /** `usual` is what would be shown without the hook. */
  renderEvent?(event: BridgeEvent, usual: string, state: State): string;
  renderSummary?(state: State, usual: string): string;
  onCall?(call: Call): void;
  /** What a snippet or a routine prints, as it does so. */
  onPrint?(line: string): void;
  onHint?(hint: string): void;
  onEvent?(event: BridgeEvent): void;
}
