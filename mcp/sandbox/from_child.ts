import { z } from "zod";
import type { FromChild } from "./child/messages.ts";
import { ENDINGS } from "./child/program/messages.ts";

const text = z.string(), count = z.int().nonnegative();

const scratchpadRequest = z.union([
  z.object({ verb: z.literal("read") }),
  z.object({ verb: z.enum(["write", "append"]), content: text }),
  z.object({ verb: z.literal("edit"), old: text, new: text, replaceAll: z.boolean() }),
]);

const fromChild: z.ZodType<FromChild> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("confinement"), holes: z.array(text) }),
  z.object({ type: z.literal("output"), text, length: count }),
  z.object({ type: z.enum(["hint", "notice"]), text }),
  z.object({ type: z.literal("pong"), id: count }),
  z.object({ type: z.literal("routineEnd"), run: count, how: z.enum(ENDINGS), text }),
  z.object({ type: z.literal("scratchpad"), id: count, request: scratchpadRequest }),
  z.object({
    type: z.literal("result"),
    id: count,
    isError: z.boolean(),
    text,
    length: count,
    routines: z.array(text),
  }),
]);

/** A snippet can write anything to its stdout. What is not a message counts as its output. */
export function readChildLine(line: string): FromChild {
  try {
    return fromChild.parse(JSON.parse(line));
  } catch {
    return { type: "output", text: line, length: line.length };
  }
}
