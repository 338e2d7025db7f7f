import { readdirSync, statSync } from "node:fs";
import { unreadableAsTyped } from "./file_faults.ts";

/** For a path from the command line. False for a file; what is missing or cannot be read is a `UserError`. */
export function isFolder(path: string): boolean {
  try {
    if (!statSync(path).isDirectory()) return false;
    readdirSync(path);
    return true;
  } catch (error) {
    throw unreadableAsTyped(path, error);
  }
}
