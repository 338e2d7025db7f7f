import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { UserError } from "./errors.ts";
import { causeOf } from "./file_faults.ts";

/** A file that a user wrote, as text, without its byte-order mark. Every failure is a {@link UserError}. */
export async function readTextFile(path: string, maxBytes: number): Promise<string> {
  const refusal = (cause: string): UserError => new UserError(`Cannot read ${resolve(path)}: ${cause}.`);
  // `end` is inclusive, so one byte past the limit is read, and no more.
  const bytes = await buffer(createReadStream(path, { end: maxBytes })).catch((error: unknown) => {
    throw refusal(causeOf(error));
  });
  if (bytes.length > maxBytes) {
    throw refusal(`it is larger than the limit of ${maxBytes.toLocaleString("en")} bytes`);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw refusal(
      'it is not UTF-8 text. Save it with the encoding "UTF-8" (in a spreadsheet, as "CSV UTF-8")',
    );
  }
}
