/** What many routes take. Each refuses with a sentence. */
import { z } from "zod";

export const MAX_ROWS = 1000;
/** Fewer, since a world gathers them between its ticks. */
export const MAX_INSPECTED_ROWS = 200;
const MAX_ID = 2 ** 31 - 1;

export function line(what: string, maxLength: number): z.ZodString {
  return z.string(`${what} is one line of at most ${maxLength} characters.`).max(maxLength).regex(
    /^\P{Cc}*$/u,
  );
}

/** It may come as text, as all of a query does. */
export function whole(what: string, min: number, max: number = MAX_ID): z.ZodCoercedNumber<number | string> {
  return z.coerce.number<number | string>(`${what} is a whole number from ${min} to ${max}.`).int().min(min)
    .max(max);
}

export const limit: z.ZodDefault<ReturnType<typeof whole>> = whole("The limit", 1, MAX_ROWS).default(100);
