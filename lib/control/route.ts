/** A route of a control plane. Its one declaration gives the server its checks, and the client its types. */
import type { z } from "zod";
import { UserError } from "../errors.ts";

export interface Caller {
  /** An account's name, or {@link OPERATOR}'s. */
  readonly name: string;
  readonly level: number;
}

/** What the audit keeps of a request. Never a secret. */
export interface Change {
  readonly targets: readonly string[];
  readonly detail?: string;
}

export interface Route<Input extends z.ZodType = z.ZodType, Answer = unknown> {
  /** A GET only looks, and takes its input from the query. A POST takes it as JSON. */
  readonly method: "GET" | "POST";
  readonly path: string;
  /** The least that may call it. */
  readonly level: number;
  readonly summary: string;
  readonly input: Input;
  /** Only its type counts: write `answer<T>()`. */
  readonly answer: Answer;
  readonly maxBodyBytes?: number;
  /** Every POST has one, but for a GM command, which audits itself. */
  audit?(input: z.output<Input>): Change;
}

export interface Handled {
  readonly route: Route;
  run(input: unknown, caller: Caller): unknown;
}

export function route<Input extends z.ZodType, Answer>(declared: Route<Input, Answer>): Route<Input, Answer> {
  return declared;
}

export function answer<Answer>(): Answer {
  return undefined as Answer;
}

/** To refuse, `run` throws a `UserError` or a {@link Refusal}. */
export function handle<Input extends z.ZodType, Answer>(
  route: Route<Input, Answer>,
  run: (input: z.output<Input>, caller: Caller) => NoInfer<Answer> | Promise<NoInfer<Answer>>,
): Handled {
  return { route, run };
}

/** A `UserError` that has another status than 400. */
export class Refusal extends UserError {
  constructor(readonly status: 401 | 403 | 404 | 409 | 413 | 429 | 503, message: string) {
    super(message);
  }
}

/** A schema's own message is a sentence that names its subject. Any other gets the field's name in front. */
export function checkInput<Input extends z.ZodType>(
  { input }: Route<Input>,
  given: unknown,
): z.output<Input> {
  const { data, error } = input.safeParse(given);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new UserError(message.endsWith(".") ? message : `${[...path, message].join(": ").slice(0, 200)}.`);
}
