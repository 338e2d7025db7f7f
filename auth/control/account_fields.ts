import { z } from "zod";
import { brokenNameRule, brokenPasswordRule } from "../accounts/rules.ts";
import { clientUpperCase } from "../protocol/srp6.ts";

function following(brokenRule: (text: string) => string | undefined): z.ZodString {
  return z.string().superRefine((text, context) => {
    const broken = brokenRule(text);
    if (broken) context.addIssue(broken);
  });
}

export const accountName: z.ZodString = following(brokenNameRule).overwrite(clientUpperCase);
export const password: z.ZodString = following(brokenPasswordRule);
