/** What the scratchpad and a program's files have in common. */
import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { UserError } from "../lib/errors.ts";

export interface Edit {
  readonly old: string;
  readonly new: string;
  readonly replaceAll: boolean;
}

/** A text that an agent keeps, as a refusal speaks of it. */
export interface Holder {
  readonly name: string;
  readonly limitChars: number;
}

/** A crash leaves the old text or the new. */
export async function replaceFile(path: string, text: string): Promise<void> {
  const draft = `${path}.new`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(draft, text, { flush: true });
  await rename(draft, path);
}

/** For `catch`: gives `value` where the file or folder does not exist. */
export function ifAbsent<T>(value: T): (error: unknown) => T {
  return (error) => {
    if ((error as { code?: string }).code === "ENOENT") return value;
    throw error;
  };
}

export function edited(text: string, edit: Edit, holder: Holder): string {
  if (edit.old === "") throw new UserError("`old` is empty. Give the exact text to replace.");
  const parts = text.split(edit.old), matches = parts.length - 1;
  if (matches === 0) {
    throw new UserError(`\`old\` is not in ${holder.name}. It must match exactly, spaces included.`);
  }
  if (matches > 1 && !edit.replaceAll) {
    throw new UserError(
      `\`old\` occurs ${matches} times. Give more of the text around it, or set replaceAll.`,
    );
  }
  requireRoom(text.length + matches * (edit.new.length - edit.old.length), holder);
  return parts.join(edit.new);
}

export function requireRoom(length: number, { name, limitChars }: Holder): void {
  if (length <= limitChars) return;
  throw new UserError(
    `That would make ${length} characters, and ${name} holds ${limitChars}. Nothing was changed.`,
  );
}
