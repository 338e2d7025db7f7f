/** What the arguments of many actions are made of. */
import { z } from "zod";
import { utf8 } from "../../lib/bytes.ts";
import { LIMITS } from "./constants.ts";

const MAX_GUID = 2n ** 64n - 1n;

export const guid = z.string().refine(
  (text) => /^\d{1,20}$/.test(text) && BigInt(text) <= MAX_GUID,
  "a guid is a string of decimal digits that fits 64 bits",
);
export const byte = z.int().min(0).max(0xFF);
export const characterName = z.string().regex(/^\p{L}{2,12}$/u, "a name is 2 to 12 letters");
const chatText = z.string().min(1)
  .refine((text) => utf8(text).length <= LIMITS.chatBytes, `a line holds at most ${LIMITS.chatBytes} bytes`)
  .refine((text) => !/\p{Cc}/u.test(text), "a line holds no line breaks or other control characters");

export const nothing = z.strictObject({});
export const target = z.strictObject({ guid });
export const line = z.strictObject({ text: chatText });

export function textOf(maxBytes: number): z.ZodString {
  return z.string().refine((text) => utf8(text).length <= maxBytes, `it holds at most ${maxBytes} bytes`)
    .refine((text) => !/[^\P{Cc}\r\n]/u.test(text), "it holds no control characters");
}
