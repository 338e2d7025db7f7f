/** What the system says of a file, in words for the person who named it. */
import { messageOf, UserError } from "./errors.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "a file stands where a folder should",
  EISDIR: "it is a folder",
  EACCES: "this user is not allowed to",
  EPERM: "this user is not allowed to",
  EBUSY: "another program has it open",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

export function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
}

/** Whether the system refused, as opposed to this program being at fault. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

export function unreadable(path: string, error: unknown): UserError {
  return new UserError(`Cannot read ${path}: ${causeOf(error)}.`);
}

export function unwritable(path: string, error: unknown): UserError {
  return new UserError(`Cannot write ${path}: ${causeOf(error)}.`);
}

/** For a path from the command line, which the shell may have cut or left as it was. */
export function unreadableAsTyped(path: string, error: unknown): UserError {
  return new UserError(`${unreadable(path, error).message} ${typingHint(path)}`);
}

function typingHint(path: string): string {
  // Windows takes \" for a quote within the argument, and PowerShell completes a folder's name with \.
  if (path.includes('"')) return "Leave out the backslash at the end of the path.";
  if (/[\\/]~([\\/]|$)/.test(path)) return "Write your home folder out in place of ~.";
  if (path.includes("*")) return "Name each file, since your shell has not filled in the *.";
  return "Check its spelling. A path with spaces needs quotes.";
}
