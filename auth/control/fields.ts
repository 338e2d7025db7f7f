/** What several routes take. */
import { z } from "zod";
import { brokenNameRule, brokenPasswordRule } from "../accounts/rules.ts";
import { clientUpperCase } from "../protocol/srp6.ts";

const MAX_ROWS = 1000;
const MAX_ID = 2 ** 31 - 1;

function following(brokenRule: (text: string) => string | undefined): z.ZodString {
  return z.string().superRefine((text, context) => {
    const broken = brokenRule(text);
    if (broken) context.addIssue(broken);
  });
}

export const accountName: z.ZodString = following(brokenNameRule).overwrite(clientUpperCase);
export const password: z.ZodString = following(brokenPasswordRule);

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

export const limit = whole("The limit", 1, MAX_ROWS).default(100);
