import type { z } from "zod";
import { Refusal } from "./errors.ts";

const ECHO_LIMIT = 64;

/** The request as its schema has it, or a {@link Refusal} that names the first bad parameter. */
export function check<Schema extends z.ZodType>(schema: Schema, request: unknown): z.output<Schema> {
  const result = schema.safeParse(request);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  if (issue.code === "unrecognized_keys") {
    const param = issue.keys[0].slice(0, ECHO_LIMIT),
      known = Object.keys((schema as unknown as z.ZodObject).shape);
    throw new Refusal("unknown_param", `The parameters here are: ${known.join(", ") || "none"}.`, param);
  }
  if (issue.path.length === 0) throw new Refusal("invalid_json", "The body must be a JSON object.");
  const param = String(issue.path[0]), name = param.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  if ((request as Record<string, unknown>)[param] === undefined) {
    throw new Refusal(`missing_${name}`, `${param} is required.`, param);
  }
  const code = param === "token" && issue.code === "too_small" ? "weak_token" : `invalid_${name}` as const;
  throw new Refusal(code, `${param}: ${issue.message}.`, param);
}
