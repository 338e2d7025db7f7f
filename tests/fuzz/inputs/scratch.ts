import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

let folder: string | undefined;

/** For a parser that takes a path. The next call overwrites the file. */
export function asFile(bytes: Uint8Array | string): string {
  if (!folder) {
    folder = Deno.makeTempDirSync();
    addEventListener("unload", () => rmSync(folder!, { recursive: true, force: true }));
  }
  const path = join(folder, "input");
  // Some file systems wait for the disk when a file is cut to nothing and written again.
  rmSync(path, { force: true });
  writeFileSync(path, bytes);
  return path;
}
