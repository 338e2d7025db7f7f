/** What several of auth's routes take. */
import { z } from "zod";
import { whole } from "../../lib/control/fields.ts";
import { brokenNameRule, brokenPasswordRule } from "../accounts/rules.ts";
import { clientUpperCase } from "../protocol/srp6.ts";
import { MAX_REALM_ID } from "../realms/store.ts";

function following(brokenRule: (text: string) => string | undefined): z.ZodString {
  return z.string().superRefine((text, context) => {
    const broken = brokenRule(text);
    if (broken) context.addIssue(broken);
  });
}

export const accountName: z.ZodString = following(brokenNameRule).overwrite(clientUpperCase);
export const password: z.ZodString = following(brokenPasswordRule);
export const realmId: ReturnType<typeof whole> = whole("A realm's id", 1, MAX_REALM_ID);
